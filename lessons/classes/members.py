"""Joining and leaving a class, and moving a place in it to another browser."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from lessons.learn.recording import record_step
from lessons.learn.review_sources import LESSON
from lessons.play import commands, seating
from lessons.play.models import LiveTable, Seat, new_secret
from lessons.play.room import Room
from lessons.progress.models import Learner
from lessons.progress.transfer import move_rows
from simulators.display.narration import name_key

from . import codes, limits
from .classrooms import delete_classes, oldest_kept
from .declining import declined
from .models import Classroom, HomeworkAnswer, Member, Vote


def live_members() -> QuerySet[Member]:
    return Member.objects.filter(classroom__last_used__gte=oldest_kept()).select_related(
        "classroom"
    )


def _check_name(others: QuerySet[Member], name: str) -> None:
    if others.filter(name_key=name_key(name)).exists():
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
            classroom.member_set.create(learner=learner, name=name, name_key=name_key(name))


def _at_own_seats(member: Member, operation: Callable[[Room, Seat], None]) -> None:
    def apply(room: Room) -> None:
        if seat := seating.seat_of(room, Learner(pk=member.learner_id)):
            operation(room, seat)

    of_class = LiveTable.objects.filter(classtable__seating__classroom=member.classroom_id)
    for row in of_class.filter(seat__learner=member.learner_id).distinct().order_by("pk"):
        commands.perform(Room(row), apply)


def _change_seat(room: Room, seat: Seat, **values: object) -> None:
    room.mark_changed(partial(Seat.objects.filter(pk=seat.pk).update, **values))


def rename(member: Member, name: str) -> None:
    _check_name(member.classroom.member_set.exclude(pk=member.pk), name)
    Member.objects.filter(pk=member.pk).update(name=name, name_key=name_key(name))
    _at_own_seats(member, partial(_change_seat, name=name))


def remove(member: Member) -> None:
    """Their name and answers go, and bots take their seats. Their own progress stays."""
    with transaction.atomic():
        _at_own_seats(member, lambda room, seat: seating.vacate(room, seat.number))
        member.delete()


def issue_return_code(member: Member) -> None:
    member.return_code = codes.new_code(codes.RETURN_DIGITS)
    member.return_until = timezone.now() + timedelta(days=limits.RETURN_DAYS)
    member.save(update_fields=["return_code", "return_until"])


def returning() -> QuerySet[Member]:
    return live_members().filter(return_until__gt=timezone.now())


def take_place_back(code: str, learner: Learner) -> None:
    """Only the place moves. The rest of the old browser's progress is not the teacher's to give."""
    with transaction.atomic():
        member = returning().select_for_update(of=("self",)).get(return_code=code)
        others = member.classroom.member_set.exclude(pk=member.pk)
        if double := others.filter(learner=learner).first():
            # The new phone has joined as somebody new, and keeps any seat that it has.
            _absorb(member, double)
        is_seated = Seat.objects.filter(
            learner=learner, live_table__classtable__seating__classroom=member.classroom
        )
        taken = set(is_seated.values_list("live_table__classtable__seating", flat=True))

        def hand_over(room: Room, seat: Seat) -> None:
            if room.row.classtable.seating_id not in taken:  # nobody sees two hands of one deal
                _change_seat(room, seat, learner=learner, secret=new_secret())

        _at_own_seats(member, hand_over)
        Member.objects.filter(pk=member.pk).update(
            learner=learner, return_code="", return_until=None
        )
        _restore_lessons(member, learner)


def _restore_lessons(member: Member, learner: Learner) -> None:
    done = member.homeworkanswer_set.filter(task__source=LESSON, is_done=True)
    for questions, index in done.order_by("pk").values_list("task__questions", "index"):
        record_step(learner, **questions[index], right=True)


def _absorb(member: Member, double: Member) -> None:
    """Of two first answers to one question, the earlier was the first."""
    answers = HomeworkAnswer.objects
    same = answers.filter(task=OuterRef("task"), index=OuterRef("index"))
    for one, other in ((member, double), (double, member)):
        answers.filter(Exists(same.filter(member=other, is_done=True)), member=one).update(
            is_done=True
        )
    answers.filter(
        Exists(same.filter(member=double, pk__lt=OuterRef("pk"))), member=member
    ).delete()
    move_rows(answers, ["task", "index"], double, member, by="member")
    move_rows(Vote.objects, ["slide"], double, member, by="member")
    double.delete()


def on_merging(source: Learner, target: Learner, **_: Any) -> None:
    """Where both devices were in a class, they become the one that made the link."""
    for double in Member.objects.filter(learner=source):
        if member := Member.objects.filter(learner=target, classroom=double.classroom_id).first():
            _absorb(member, double)
    Member.objects.filter(learner=source).update(learner=target)
    Classroom.objects.filter(teacher=source).update(teacher=target)


def on_forgetting(learner: Learner, **_: Any) -> None:
    delete_classes(Classroom.objects.filter(teacher=learner))
