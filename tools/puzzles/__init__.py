"""Makes the puzzles from the bots' games, and checks their answers. See docs/puzzles.md."""
