"""Deletes everything that has expired."""

from collections.abc import Iterator
from functools import partial

from lessons.classes import classrooms
from lessons.play import seating
from lessons.progress import retention

BATCH = 20


def batches() -> Iterator[int]:
    """Each step deletes a few classes, tables or learners, so none holds the database for long."""
    for remove in (classrooms.remove_expired, seating.remove_expired, retention.remove_unused):
        yield from iter(partial(remove, most=BATCH), 0)
