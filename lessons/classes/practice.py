"""Seating a class at practice tables."""

from collections.abc import Sequence
from math import ceil
from random import SystemRandom
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lessons.play import seating as play_seating
from lessons.play.models import Seat, new_secret
from lessons.play.room import live_seats

from . import limits
from .classrooms import start_of_evening
from .declining import declined
from .models import Classroom, ClassTable, Member, Seating


class Participant(NamedTuple):
    learner: int
    name: str


def split_up(people: Sequence[Participant], most_at_one: int) -> list[list[Participant]]:
    """At random, over as few tables as will do, and as evenly as can be."""
    count = ceil(len(people) / most_at_one)
    if not people:
        raise declined(_("Tick at least one learner."), "members")
    if count > limits.TABLES:
        text = _(
            "That needs too many tables. Seat more people at each. Most tables allowed: %(most)s."
        )
        raise declined(text, "per_table", most=limits.TABLES)
    mixed = SystemRandom().sample(people, len(people))
    return [mixed[start::count] for start in range(count)]


def seat_class(
    classroom: Classroom,
    groups: Sequence[Sequence[Participant]],
    teacher: int | None,
    *,
    same_deal: bool,
    **settings: object,
) -> Seating:
    """`teacher` is the id of whoever among them teaches. `settings` are a `LiveTable`'s."""
    play_seating.remove_expired(play_seating.SWEEP)
    classroom.seating_set.filter(classtable=None).delete()
    seating = classroom.seating_set.create(same_deal=same_deal, teacher_plays=teacher is not None)
    settings |= {"watched": teacher is None, "deal_seed": new_secret() if same_deal else ""}
    settings["class_number"] = classroom.pk
    for number, people in enumerate(groups, 1):
        seats = play_seating.open_with_people(people, classroom.rules, **settings)
        ClassTable.objects.create(seating=seating, number=number, live_table=seats[0].live_table)
        for seat in (one for one in seats if one.learner_id == teacher):
            seating.teacher_seat = seat
            seating.save(update_fields=["teacher_seat"])
    return seating


def seats_tonight(member: Member) -> QuerySet[Seat]:
    """The first is the member's latest."""
    own = live_seats().filter(
        learner=member.learner_id,
        live_table__classtable__seating__classroom=member.classroom_id,
        live_table__moved__gte=start_of_evening(),
    )
    return own.select_related("live_table__classtable").order_by("-pk")
