"""How a hand ended, as fields. Seats are numbered from 0."""
