"""The rules engine: plain Python without Django, display text, a clock or global randomness."""

# Whichever module is asked for, the games are registered and the released names are in place.
from . import games, released  # noqa: F401
