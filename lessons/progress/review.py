"""The queue in which missed questions come back at growing intervals."""

import json
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from .models import Learner, ReviewItem

# The wait after a review, by the number of right answers in a row. One more, and it is learnt.
WAITS = (timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21)))
_ADD = """
    INSERT INTO progress_reviewitem (learner_id, source, "key", payload, streak, turn, due)
    VALUES (%s, %s, %s, %s, 0, 0, %s)
    ON CONFLICT (learner_id, source, "key") DO UPDATE SET streak = 0, due = excluded.due
    WHERE progress_reviewitem.due IS NULL
"""


def add(learner: Learner, source: str, key: str, payload: dict[str, Any]) -> None:
    """Queue a question, due at once. One that is already waiting keeps its place."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(_ADD, [learner.pk, source, key, json.dumps(payload), now])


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
