"""Moving a place in a class to another browser: by a personal code, or when two devices merge."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from lessons.learn.recording import record_step
from lessons.learn.review_sources import LESSON
from lessons.play import seating
from lessons.play.models import Seat, new_secret
from lessons.play.room import Room
from lessons.progress.models import Learner
from lessons.progress.transfer import move_rows

from . import codes, limits
from .members import at_own_seats, change_seat, live_members
from .models import Classroom, HomeworkAnswer, Member, Vote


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
            if room.row.classtable.seating_id not in taken:
                change_seat(room, seat, learner=learner, secret=new_secret())
            elif seat.learner_id != learner.pk:  # nobody may see two hands of one deal
                seating.vacate(room, seat.number)

        at_own_seats(member, hand_over)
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
