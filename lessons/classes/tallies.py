"""The answers that were given to one question, and the questions that were missed most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from markupsafe import Markup

from lessons.learn.answers import label
from lessons.learn.questions import Question
from lessons.learn.review_sources import recall

from .models import HomeworkAnswer, Task


class GivenAnswer(NamedTuple):
    """`label` is empty for those who asked for the solution instead."""

    label: Markup
    right: bool
    times: int


def tally(question: Question, counted: Iterable[tuple[str, bool, int]]) -> list[GivenAnswer]:
    """From stored answers, each with its verdict and how often it came. The commonest is first."""
    times: Counter[tuple[Markup, bool]] = Counter()
    for given, right, count in sorted(counted):
        times[label(question, tuple(given.split())) if given else Markup(), right] += count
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
    worst = [
        row[:2] for row in wrong.annotate(n=Count("index")).order_by("-n", "-task", "index")[:most]
    ]
    if not worst:
        return []
    theirs = answers.filter(reduce(or_, (Q(task=task, index=index) for task, index in worst)))
    counted = defaultdict(list)
    for task, index, given, right, count in theirs.values_list(
        "task", "index", "given", "right"
    ).annotate(Count("index")):
        counted[task, index].append((given, right, count))
    found = []
    for task, index in worst:
        if recalled := recall(by_id[task].source, by_id[task].questions[index]):
            question = recalled.question
            found.append(
                MissedQuestion(
                    by_id[task], index + 1, question, tally(question, counted[task, index])
                )
            )
    return found
