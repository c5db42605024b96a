"""Draws the tiles and icons and subsets the fonts. The site serves only the output."""
