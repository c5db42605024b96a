"""Search over the book and the simulators."""
