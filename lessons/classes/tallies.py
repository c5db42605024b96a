"""The answers that were given to one question, and the questions that were missed most."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from markupsafe import Markup

from lessons.learn.answers import label_among
from lessons.learn.questions import Question

from .materials import question_in
from .models import HomeworkAnswer, Task


class GivenAnswer(NamedTuple):
    """`label` is empty for those who asked for the solution instead."""

    label: Markup
    right: bool
    times: int


def tally(question: Question, counted: Iterable[tuple[str, bool, int]]) -> list[GivenAnswer]:
    """From stored answers, each with its verdict and how often it came. The commonest is first."""
    times: Counter[tuple[Markup, bool]] = Counter()
    choices = question.choices()
    for given, right, count in sorted(counted):
        answer = tuple(given.split())
        times[label_among(choices, question.control, answer) if answer else Markup(), right] += (
            count
        )
    return [GivenAnswer(*answer, count) for answer, count in times.most_common()]


class MissedQuestion(NamedTuple):
    task: Task
    number: int  # in its task, from 1
    question: Question
    given: list[GivenAnswer]

    @property
    def answered(self) -> int:
        return sum(one.times for one in self.given)

    @property
    def missed(self) -> int:
        return sum(one.times for one in self.given if not one.right)


def most_missed(
    answers: QuerySet[HomeworkAnswer], tasks: Sequence[Task], most: int
) -> list[MissedQuestion]:
    by_id = {task.pk: task for task in tasks}
    wrong = answers.filter(task__in=by_id, right=False).values_list("task", "index")
    ranked = wrong.annotate(times=Count("*")).order_by("-times", "-task", "index")
    counted: dict[tuple[int, int], list[tuple[str, bool, int]]] = {
        row[:2]: [] for row in ranked[:most]
    }
    if not counted:
        return []
    theirs = answers.filter(reduce(or_, (Q(task=task, index=index) for task, index in counted)))
    for row in theirs.values_list("task", "index", "given", "right").annotate(times=Count("*")):
        counted[row[:2]].append(row[2:])
    found = []
    for (task_id, index), given in counted.items():
        task = by_id[task_id]
        if recalled := question_in(task.source, task.questions[index]):
            question = recalled.question
            found.append(MissedQuestion(task, index + 1, question, tally(question, given)))
    return found
