"""Rated puzzles: one decision in a position from the bots' own games."""
