"""Removes what nobody has used for a long time."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from .learners import forget
from .models import Learner, TransferLink

UNUSED_DAYS = 400  # by then the browser has dropped the cookie


def remove_unused(days: int = UNUSED_DAYS, most: int | None = None) -> int:
    """Returns the number of learners removed."""
    TransferLink.objects.filter(expires__lte=timezone.now()).delete()
    unused = Learner.objects.filter(last_used__lt=timezone.localdate() - timedelta(days=days))
    removed = 0
    # One short transaction each, so that the site keeps answering.
    for pk in list(unused.values_list("pk", flat=True)[:most]):
        with transaction.atomic():
            if learner := unused.select_for_update().filter(pk=pk).first():
                forget(learner)
                removed += 1
    return removed
