"""Endless questions, each made from a number."""

from .catalogue import DRILLS, LAST_NUMBER, LEVELS, Drill, generate

__all__ = ["DRILLS", "LAST_NUMBER", "LEVELS", "Drill", "generate"]
