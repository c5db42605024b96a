"""Search over the book, the simulators, the lessons and the drills."""
