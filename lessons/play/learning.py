"""Connects tables to progress: a finished hand, and a learner who is merged or deleted."""

from functools import partial
from typing import Any

from django.db.models import F

from lessons.learn.courses import finish_guided_hand
from lessons.progress import review_queue
from lessons.progress.models import Learner
from lessons.replay import stored
from lessons.replay.review import SOURCE, question_for_queue
from simulators.engine import coach

from . import seating
from .models import LiveTable, Placing, PlayedHand, Seat, oldest_kept
from .room import Room, change


def store_progress(room: Room) -> None:
    """Stored together with the move that ended the hand, and so just once."""
    if not room.hand_ended:
        return
    for seat_number, seat in room.people.items():
        learner = Learner(pk=seat.learner_id)
        if room.guided:
            room.mark_changed(partial(finish_guided_hand, learner, room.game.slug))
            continue
        assessment = coach.assess(room.table, seat_number, skip=room.stood_in)
        room.row.hand = stored.with_summary(room.row.hand, seat_number, assessment.summary)
        for decision in assessment.mistakes[: coach.REVIEWED]:
            key, payload = question_for_queue(room.table, decision)
            room.mark_changed(partial(review_queue.add, learner, SOURCE, key, payload))


def on_merging(source: Learner, target: Learner, **_: Any) -> None:
    LiveTable.objects.filter(seat__learner=source).update(version=F("version") + 1)
    for model in (Seat, PlayedHand, Placing):
        model.objects.filter(learner=source).update(learner=target)


def on_forgetting(learner: Learner, **_: Any) -> None:
    def leave(room: Room) -> None:
        while seat := seating.seat_of(room, learner):
            seating.vacate(room, seat.number)

    LiveTable.objects.filter(seat__learner=learner, moved__lt=oldest_kept()).delete()
    for row in LiveTable.objects.filter(seat__learner=learner).distinct().order_by("pk"):
        change(Room(row), leave)
