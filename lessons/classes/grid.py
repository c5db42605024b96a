"""Who has done what: every learner against every task."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .effort import Effort, counts_in, effort_in_task, together
from .homework import title_of
from .models import Classroom, Homework, HomeworkAnswer, Member, Task


class GridColumn(NamedTuple):
    """One task, or all those of one homework."""

    homework: Homework
    title: object
    tasks: Sequence[Task]


class GridRow(NamedTuple):
    member: Member
    cells: list[Effort]

    @property
    def total(self) -> Effort:
        return together(self.cells)


class Grid(NamedTuple):
    columns: list[GridColumn]
    rows: list[GridRow]


def tasks_of(homework: Sequence[Homework]) -> list[Task]:
    """In the order in which they are set."""
    by_id = {one.pk: one for one in homework}
    tasks = list(Task.objects.filter(homework__in=by_id))
    for task in tasks:
        task.homework = by_id[task.homework_id]
    return sorted(tasks, key=lambda task: homework.index(task.homework))


def by_task(tasks: Sequence[Task]) -> list[GridColumn]:
    return [GridColumn(task.homework, task.material.title, [task]) for task in tasks]


def by_homework(tasks: Sequence[Task], game: str) -> list[GridColumn]:
    groups = groupby(tasks, lambda task: task.homework)
    return [GridColumn(one, title_of(one, game), list(some)) for one, some in groups]


def grid_of(classroom: Classroom, columns: list[GridColumn]) -> Grid:
    tasks = [task.pk for column in columns for task in column.tasks]
    counts = counts_in(HomeworkAnswer.objects.filter(task__in=tasks))

    def cell(member: Member, column: GridColumn) -> Effort:
        return together(
            effort_in_task(t.size, *counts.get((t.pk, member.pk), ())) for t in column.tasks
        )

    members = classroom.member_set.all()
    return Grid(
        columns, [GridRow(one, [cell(one, column) for column in columns]) for one in members]
    )
