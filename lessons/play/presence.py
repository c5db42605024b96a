"""Polls: whether there is news for a page, and who has stopped asking."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from .models import FORMAT, LiveTable, Seat, oldest_kept

# A visit is noted this seldom, so that nearly every poll only reads.
NOTED_EVERY_SECONDS = 10
ABSENT_AFTER_SECONDS = 25
HELD_SECONDS = 4  # the longest that a poll waits for news
# A table that stands still is drawn again this often, to show who is absent and what can be done.
STALL_SECONDS = 30
# Written out, because building this query took a fifth of a busy worker's time.
_STATUS = """
    SELECT game_id, shown, clock, moved, last_seen
    FROM play_seat JOIN play_game ON play_game.id = game_id
    WHERE secret = %s AND format = %s AND moved >= %s
"""


class PollStatus(NamedTuple):
    table: int
    shown: int
    idle_seconds: float
    clock: int


def poll_status(secret: str) -> PollStatus:
    since = connection.ops.adapt_datetimefield_value(oldest_kept())
    with connection.cursor() as cursor:
        found = cursor.execute(_STATUS, [secret, FORMAT, since]).fetchone()
    if not found:
        raise Seat.DoesNotExist
    table, shown, clock, *moments = found
    moved, last_seen = (moment.replace(tzinfo=UTC) for moment in moments)
    note_visit(secret, last_seen)
    return PollStatus(table, shown, _seconds_since(moved), clock)


def shown_at(tables: Collection[int]) -> dict[int, int]:
    return dict(LiveTable.objects.filter(pk__in=tables).values_list("pk", "shown"))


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
