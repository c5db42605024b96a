"""The scorekeeper: a real table's whole game, kept in the page's address."""
