"""Makers of data that is committed: artwork and fitted numbers. Not part of the wheel."""
