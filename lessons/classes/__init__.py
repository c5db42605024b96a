"""A teacher and their learners: homework, a projector and practice tables."""
