"""What `mahjong-site serve` runs. docs/architecture.md follows one request through it."""
