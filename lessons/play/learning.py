"""What a finished hand gives to its players' progress, and what follows a learner's data."""

from functools import partial
from hashlib import sha256
from typing import Any

from django.db.models import F

from lessons.learn.courses import finish_guided_hand
from lessons.progress import review
from lessons.progress.models import Learner
from lessons.replay import records
from simulators.engine import coach
from simulators.engine.table import Table

from . import seating
from .models import LiveTable, Seat, oldest_kept
from .room import Room, change

SOURCE = "play"


def costliest(table: Table, place: int, stood_in: list[int]) -> list[coach.Decision]:
    """A bot's move in a person's seat is not held against them."""
    return [one for one in coach.review(table, place) if one.index not in stood_in]


def credit(room: Room) -> None:
    """Stored together with the move that ended the hand, and so just once."""
    if not room.hand_ended:
        return
    for place, seat in room.people.items():
        learner = Learner(pk=seat.learner_id)
        if room.guided:
            room.touch(partial(finish_guided_hand, learner, room.variant))
            continue
        for decision in costliest(room.table, place, room.stood_in):
            # The whole position, since the question may outlive the table.
            so_far = room.table._replace(actions=room.table.actions[: decision.index + 1])
            hand = records.hand_record(so_far, [])
            key = sha256(f"{hand['wall']} {hand['actions']}".encode()).hexdigest()[:32]
            payload = {"rules": room.row.rules, "hand": hand}
            room.touch(partial(review.add, learner, SOURCE, key, payload))


def on_merging(source: Learner, target: Learner, **_: Any) -> None:
    LiveTable.objects.filter(seat__learner=source).update(version=F("version") + 1)
    Seat.objects.filter(learner=source).update(learner=target)


def on_forgetting(learner: Learner, **_: Any) -> None:
    def leave(room: Room) -> None:
        while seat := seating.seat_of(room, learner):
            seating.vacate(room, seat.place)

    LiveTable.objects.filter(seat__learner=learner, moved__lt=oldest_kept()).delete()
    for row in LiveTable.objects.filter(seat__learner=learner).distinct().order_by("pk"):
        change(Room(row), leave)
