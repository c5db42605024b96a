"""Polls: whether there is news for a page, and who has stopped asking."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from .models import Seat
from .room import live_seats

# A visit is noted this seldom, so that nearly every poll only reads.
NOTED_EVERY_SECONDS = 10
ABSENT_AFTER_SECONDS = 25
# A table that stands still is drawn again this often, to show who is absent and what can be done.
STALL_SECONDS = 30


class PollStatus(NamedTuple):
    shown: int
    idle_seconds: float
    overdue: bool


def poll_status(secret: str) -> PollStatus:
    fields = ("live_table__shown", "live_table__clock", "live_table__moved", "last_seen")
    shown, clock, moved, last_seen = live_seats().values_list(*fields).get(secret=secret)
    note_visit(secret, last_seen)
    idle = _seconds_since(moved)
    return PollStatus(shown, idle, 0 < clock <= idle)


def note_visit(secret: str, last_seen: datetime) -> None:
    if _seconds_since(last_seen) >= NOTED_EVERY_SECONDS:
        Seat.objects.filter(secret=secret).update(last_seen=timezone.now())


def is_absent(seat: Seat) -> bool:
    return _seconds_since(seat.last_seen) >= ABSENT_AFTER_SECONDS


def next_look(idle_seconds: float) -> int:
    """After how many idle seconds a waiting page should be drawn again."""
    return (int(idle_seconds) // STALL_SECONDS + 1) * STALL_SECONDS


def _seconds_since(moment: datetime) -> float:
    return (timezone.now() - moment).total_seconds()
