"""How far learners have come in tasks, counted by the database."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from .models import HomeworkAnswer

# So many misses at the first try, if they are more than half of a task's answers, mean trouble.
STUCK_MISSES = 3


class Effort(NamedTuple):
    """In one task or several. `right` counts first tries."""

    size: int
    answered: int = 0
    right: int = 0
    done: int = 0
    is_stuck: bool = False

    @property
    def is_finished(self) -> bool:
        return self.done == self.size


def effort_in_task(size: int, answered: int = 0, right: int = 0, done: int = 0) -> Effort:
    """Stuck is who has left a question after a wrong answer, or has missed most of them."""
    missed = answered - right
    return Effort(
        size, answered, right, done, done < answered or (missed >= STUCK_MISSES and missed > right)
    )


def together(efforts: Iterable[Effort]) -> Effort:
    size, answered, right, done, stuck = map(sum, zip(Effort(0), *efforts, strict=True))
    return Effort(size, answered, right, done, bool(stuck))


def counts_in(answers: QuerySet[HomeworkAnswer]) -> dict[tuple[int, int], list[int]]:
    """The arguments of `effort_in_task` after the size, by task and member."""
    rows = answers.values_list("task", "member").annotate(
        Count("index"), good=Count("index", Q(right=True)), past=Count("index", Q(is_done=True))
    )
    return {(task, member): counts for task, member, *counts in rows}
