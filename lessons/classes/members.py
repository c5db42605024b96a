"""Joining a class, changing one's name in it, and leaving it."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lessons.play import commands, seating
from lessons.play.models import LiveTable, Seat
from lessons.play.room import Room
from lessons.progress.models import Learner
from simulators.display.narration import name_key

from . import limits
from .classrooms import delete_classes, oldest_kept
from .declining import declined
from .models import Classroom, Member


def live_members() -> QuerySet[Member]:
    return Member.objects.filter(classroom__last_used__gte=oldest_kept()).select_related(
        "classroom"
    )


def _key_of(name: str) -> str:
    """With accents apart from their letters, Ömer is listed before Paul."""
    return unicodedata.normalize("NFD", name_key(name))


def _check_name(others: QuerySet[Member], name: str) -> None:
    if others.filter(name_key=_key_of(name)).exists():
        text = _("Somebody in this class has that name. Add an initial, for example.")
        raise declined(text, "name")


def check_room(classroom: Classroom) -> None:
    if not classroom.is_open:
        raise declined(_("This class is closed to new learners. Ask your teacher to open it."))
    if classroom.member_set.count() >= limits.MEMBERS:
        raise declined(
            _("This class is full. Most learners allowed: %(most)s."), most=limits.MEMBERS
        )


def join(classroom: Classroom, learner: Learner, name: str) -> None:
    with transaction.atomic():
        classroom = Classroom.objects.select_for_update().get(pk=classroom.pk)
        if not classroom.member_set.filter(learner=learner).exists():
            check_room(classroom)
            _check_name(classroom.member_set.all(), name)
            classroom.member_set.create(learner=learner, name=name, name_key=_key_of(name))


def at_own_seats(member: Member, operation: Callable[[Room, Seat], None]) -> None:
    def apply(room: Room) -> None:
        if seat := seating.seat_of(room, Learner(pk=member.learner_id)):
            operation(room, seat)

    of_class = LiveTable.objects.filter(classtable__seating__classroom=member.classroom_id)
    for row in of_class.filter(seat__learner=member.learner_id).distinct().order_by("pk"):
        commands.perform(Room(row), apply)


def change_seat(room: Room, seat: Seat, **values: object) -> None:
    room.mark_changed(partial(Seat.objects.filter(pk=seat.pk).update, **values))


def rename(member: Member, name: str) -> None:
    _check_name(member.classroom.member_set.exclude(pk=member.pk), name)
    Member.objects.filter(pk=member.pk).update(name=name, name_key=_key_of(name))
    at_own_seats(member, partial(change_seat, name=name))


def remove(member: Member) -> None:
    """Their name and answers go, and bots take their seats. Their own progress stays."""
    with transaction.atomic():
        at_own_seats(member, lambda room, seat: seating.vacate(room, seat.number))
        member.delete()


def on_forgetting(learner: Learner, **_: Any) -> None:
    delete_classes(Classroom.objects.filter(teacher=learner))
