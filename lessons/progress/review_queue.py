"""The queue in which missed questions come back at growing intervals."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from .models import Learner, ReviewItem

# The wait after a review, by right answers in a row. After the last wait, a right answer ends it.
WAITS = (timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21)))


def add(learner: Learner, source: str, key: str, payload: dict[str, Any]) -> None:
    """Queue a question, due at once. One that is already waiting keeps its place."""
    now = timezone.now()
    item = ReviewItem(learner=learner, source=source, key=key, payload=payload, due=now)
    ReviewItem.objects.bulk_create([item], ignore_conflicts=True)
    learnt = ReviewItem.objects.filter(learner=learner, source=source, key=key, due=None)
    learnt.update(streak=0, due=now)


def later(learner: Learner) -> QuerySet[ReviewItem]:
    return ReviewItem.objects.filter(learner=learner, due__gt=timezone.now()).order_by("due")


def due(learner: Learner) -> QuerySet[ReviewItem]:
    return ReviewItem.objects.filter(learner=learner, due__lte=timezone.now()).order_by("due", "pk")


def answer(item: ReviewItem, turn: int, *, right: bool) -> None:
    """Only the first answer of a turn counts, and only if the question is due."""
    now, streak = timezone.now(), item.streak + 1 if right else 0
    if turn == item.turn:
        back = now + WAITS[streak] if streak < len(WAITS) else None
        current = ReviewItem.objects.filter(pk=item.pk, turn=turn, due__lte=now)
        current.update(streak=streak, turn=turn + 1, due=back)
