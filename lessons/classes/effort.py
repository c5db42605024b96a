"""How far learners have come in tasks, counted by the database."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Field, Q, QuerySet

from .models import HomeworkAnswer, Member, Task

# So many misses at the first try, if they are more than half of a task's answers, mean trouble.
STUCK_MISSES = 3
# Django would pass each of thousands of counts through int(), which they are already.
_AS_IT_COMES: "Field[int, int]" = Field()


class Effort(NamedTuple):
    """In one task or several. `right` counts first tries."""

    size: int
    answered: int
    right: int
    done: int
    is_stuck: bool

    @property
    def is_finished(self) -> bool:
        return self.done == self.size


class Efforts:
    """Of every member in every task that `answers` cover, from one query."""

    def __init__(self, answers: QuerySet[HomeworkAnswer]) -> None:
        counts = {
            "answered": Count("*", output_field=_AS_IT_COMES),
            "good": Count("right", filter=Q(right=True), output_field=_AS_IT_COMES),
            "past": Count("is_done", filter=Q(is_done=True), output_field=_AS_IT_COMES),
        }
        rows = answers.values_list("task", "member").annotate(**counts)
        self._counts = {row[:2]: row[2:] for row in rows}

    def of(self, member: Member, tasks: Iterable[Task]) -> Effort:
        """Stuck is who, in any one task, left a question after a wrong answer or missed most."""
        size = answered = right = done = 0
        is_stuck, member_id = False, member.pk
        for task in tasks:
            tried, good, past = self._counts.get((task.id, member_id), (0, 0, 0))
            size, answered, right, done = (
                size + task.size,
                answered + tried,
                right + good,
                done + past,
            )
            is_stuck |= past < tried or tried - good >= max(STUCK_MISSES, good + 1)
        return Effort(size, answered, right, done, is_stuck)
