"""What a learner has to do, for their class's page and for the home page."""

from typing import NamedTuple

from django.utils import timezone

from lessons.progress.models import Learner

from .classrooms import live_classes
from .effort import Effort, Efforts
from .grid import by_homework, tasks_of
from .members import live_members
from .models import Classroom, Homework, Member, Task

MOST_LISTED = 12


class OwnHomework(NamedTuple):
    homework: Homework
    title: str
    effort: Effort
    tasks: list[tuple[Task, Effort]]

    @property
    def is_late(self) -> bool:
        due = self.homework.due
        return bool(due and due < timezone.localdate()) and not self.effort.is_finished


def homework_of(member: Member, *, with_hidden: bool = False) -> list[OwnHomework]:
    """Those that have a task."""
    classroom, efforts = member.classroom, Efforts(member.homeworkanswer_set.all())
    given = (
        classroom.homework_set.all()
        if with_hidden
        else classroom.homework_set.filter(is_hidden=False)
    )
    return [
        OwnHomework(
            one.homework,
            str(one.title),
            efforts.of(member, one.tasks),
            [(task, efforts.of(member, [task])) for task in one.tasks],
        )
        for one in by_homework(tasks_of(list(given)), classroom.game)
    ]


def first_unfinished(homework: list[OwnHomework]) -> OwnHomework | None:
    return next((one for one in homework if not one.effort.is_finished), None)


class OwnClasses(NamedTuple):
    """`attended` has each class with the homework that comes next in it."""

    attended: list[tuple[Classroom, OwnHomework | None]]
    taught: list[Classroom]


def own_classes(learner: Learner, most: int = MOST_LISTED) -> OwnClasses:
    """Those used most lately."""
    places = live_members().filter(learner=learner).order_by("-classroom__last_used", "-pk")[:most]
    taught = live_classes().filter(teacher=learner).order_by("-last_used", "-pk")[:most]
    attended = [(one.classroom, first_unfinished(homework_of(one))) for one in places]
    return OwnClasses(attended, list(taught))
