"""What a learner has to do, for their class's page and for the home page."""

from typing import NamedTuple

from django.db.models import Prefetch
from django.utils import timezone

from lessons.progress.models import Learner

from .classrooms import live_classes
from .effort import Effort, counts_in, effort_in_task, together
from .homework import title_of
from .members import live_members
from .models import Classroom, Homework, Member, Task

MOST_LISTED = 12


class OwnHomework(NamedTuple):
    homework: Homework
    title: str
    tasks: list[tuple[Task, Effort]]

    @property
    def effort(self) -> Effort:
        return together(effort for _task, effort in self.tasks)

    @property
    def is_late(self) -> bool:
        due = self.homework.due
        return bool(due and due < timezone.localdate()) and not self.effort.is_finished


def homework_of(member: Member, *, with_hidden: bool = False) -> list[OwnHomework]:
    classroom, counts = member.classroom, counts_in(member.homeworkanswer_set.all())
    given = classroom.homework_set.prefetch_related(Prefetch("task_set", to_attr="tasks"))
    found = []
    for one in given if with_hidden else given.filter(is_hidden=False):
        tasks = [(t, effort_in_task(t.size, *counts.get((t.pk, member.pk), ()))) for t in one.tasks]
        found += [OwnHomework(one, title_of(one, classroom.game), tasks)] * bool(tasks)
    return found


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
