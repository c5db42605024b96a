"""The rules engine: plain Python without Django, display text, a clock or global randomness."""
