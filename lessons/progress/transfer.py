"""Private links that join a second device to a learner."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, Manager, Model, OuterRef
from django.http import HttpRequest
from django.utils import timezone

from . import learners, signals, sprints
from .models import Device, DrillAnswer, FinishedStep, Learner, ReviewItem, Sprint, TransferLink

LINK_DAYS = 7
# Each kind of row, with the fields that make two of them the same.
_IDENTITY = (
    (FinishedStep, ("step",)),
    (DrillAnswer, ("drill", "game", "level", "number", "edition")),
    (Sprint, ("drill", "game", "level")),
    (ReviewItem, ("source", "key")),
)


def make_link(learner: Learner) -> str:
    secret, expires = learners.new_secret(), timezone.now() + timedelta(days=LINK_DAYS)
    TransferLink.objects.create(digest=learners.digest(secret), learner=learner, expires=expires)
    return secret


def owner_of(secret: str) -> Learner | None:
    return Learner.objects.filter(
        transferlink__digest=learners.digest(secret), transferlink__expires__gt=timezone.now()
    ).first()


def join(request: HttpRequest, secret: str) -> bool:
    """Merge the request's learner into the link's. False if the link leads nowhere."""
    # A second try is needed only if another merge took one of the two away meanwhile.
    for _ in range(3):
        target = owner_of(secret)
        if target is None:
            return False
        if merge(learners.find_or_create(request), target):
            return True
    return False


def move_rows(
    rows: Manager[Any], identity: Iterable[str], source: Model, target: Model, by: str = "learner"
) -> None:
    """Give `target` those rows of `source` of which it has no twin, alike in `identity`."""
    twins = rows.filter(**{by: target}, **{field: OuterRef(field) for field in identity})
    rows.filter(~Exists(twins), **{by: source}).update(**{by: target})


def merge(source: Learner, target: Learner) -> bool:
    """Move everything to `target`. False, with nothing changed, if either is gone."""
    if source == target:
        return True
    with transaction.atomic():
        # Locking in one order keeps two opposite merges from waiting for each other.
        both = Learner.objects.select_for_update().filter(pk__in=(source.pk, target.pk))
        if len(both.order_by("pk")) < 2:
            return False
        # A question that one side has learnt and the other still misses stays in the queue.
        for one, other in ((source, target), (target, source)):
            missed = ReviewItem.objects.filter(
                learner=other, source=OuterRef("source"), key=OuterRef("key"), due__isnull=False
            )
            ReviewItem.objects.filter(Exists(missed), learner=one, due=None).delete()
        sprints.keep_better_bests(source, target)
        for model, fields in _IDENTITY:
            move_rows(model.objects, fields, source, target)
        Device.objects.filter(learner=source).update(learner=target)
        TransferLink.objects.filter(learner=source).update(learner=target)
        signals.merging.send(Learner, source=source, target=target)
        Learner.objects.filter(pk=source.pk).delete()
        Learner.objects.filter(pk=target.pk).update(last_used=timezone.localdate())
    return True
