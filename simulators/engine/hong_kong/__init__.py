"""Hong Kong mahjong."""
