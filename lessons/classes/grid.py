"""Who has done what: every learner against every task."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .effort import Effort, Efforts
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


class Grid(NamedTuple):
    columns: list[GridColumn]
    rows: list[GridRow]

    @property
    def stuck(self) -> list[str]:
        return [row.member.name for row in self.rows if any(cell.is_stuck for cell in row.cells)]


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
    efforts = Efforts(HomeworkAnswer.objects.filter(task__in=tasks))
    rows = [
        GridRow(member, [efforts.of(member, column.tasks) for column in columns])
        for member in classroom.member_set.only("classroom", "name")
    ]
    return Grid(columns, rows)
