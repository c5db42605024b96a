"""The queue in which missed questions come back at growing intervals."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import count
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from .models import Learner, ReviewItem

# The wait after a review, by right answers in a row. After the last wait, a right answer ends it.
WAITS = (timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21)))
MOST_COUNTED = 99
_AT_ONCE = 4


def add(learner: Learner, source: str, key: str, payload: dict[str, Any]) -> None:
    """Queue a question, due at once. A new miss brings back one that was put off or learnt."""
    now = timezone.now()
    item = ReviewItem(learner=learner, source=source, key=key, payload=payload, due=now)
    ReviewItem.objects.bulk_create([item], ignore_conflicts=True)
    known = ReviewItem.objects.filter(learner=learner, source=source, key=key)
    known.filter(Q(due=None) | Q(due__gt=now) | Q(streak__gt=0)).update(streak=0, due=now)


def later(learner: Learner) -> QuerySet[ReviewItem]:
    return ReviewItem.objects.filter(learner=learner, due__gt=timezone.now()).order_by("due")


def due(learner: Learner) -> QuerySet[ReviewItem]:
    return ReviewItem.objects.filter(learner=learner, due__lte=timezone.now()).order_by("due", "pk")


def count_due(learner: Learner) -> int:
    """Counting stops just past `MOST_COUNTED`, so that a long queue costs no more."""
    return due(learner).values("pk")[: MOST_COUNTED + 1].count()


def one_by_one(items: QuerySet[ReviewItem]) -> Iterator[ReviewItem]:
    """Reads no further than its caller does."""
    for start in count(step=_AT_ONCE):
        some = list(items[start : start + _AT_ONCE])
        yield from some
        if len(some) < _AT_ONCE:
            return


def answer(item: ReviewItem, turn: int, *, right: bool) -> None:
    """Only the first answer of a turn counts, and only if the question is due."""
    now, streak = timezone.now(), item.streak + 1 if right else 0
    if turn == item.turn:
        back = now + WAITS[streak] if streak < len(WAITS) else None
        current = ReviewItem.objects.filter(pk=item.pk, turn=turn, due__lte=now)
        current.update(streak=streak, turn=turn + 1, due=back)
