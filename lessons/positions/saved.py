"""The positions that a visitor keeps, to print them together or to give them to a class."""

from contextlib import suppress
from typing import Any

from django.db import transaction

from lessons.progress.learners import digest
from lessons.progress.models import Learner
from lessons.progress.transfer import move_rows

from .asking import AskedPosition, asked_in
from .kinds import Misfit
from .models import SavedPosition

MOST_SAVED = 36


def keep(learner: Learner, query: str) -> bool:
    """False if there is no room."""
    with transaction.atomic():
        Learner.objects.select_for_update().filter(pk=learner.pk).first()
        others = SavedPosition.objects.filter(learner=learner).exclude(digest=digest(query))
        if others.count() >= MOST_SAVED:
            return False
        SavedPosition.objects.get_or_create({"query": query}, learner=learner, digest=digest(query))
    return True


def kept_by(learner: Learner) -> dict[int, AskedPosition]:
    """By their ids, the oldest first."""
    found = {}
    for row in SavedPosition.objects.filter(learner=learner).order_by("pk"):
        with suppress(Misfit):
            found[row.pk] = asked_in(row.query)
    return found


def on_merging(source: Learner, target: Learner, **_: Any) -> None:
    move_rows(SavedPosition.objects, ["digest"], source, target)
