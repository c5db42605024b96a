"""The questions that end a chapter."""
