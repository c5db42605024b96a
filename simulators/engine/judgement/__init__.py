"""How good each legal action is. The bots act on it and the coach explains it."""
