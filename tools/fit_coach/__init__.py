"""Makes the numbers of the coach and the bots from their own games."""
