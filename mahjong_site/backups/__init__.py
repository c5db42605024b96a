"""Copies of everything that is stored."""
