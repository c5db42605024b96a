"""Reading progress for a page that still works when the database does not."""

import logging
from collections.abc import Callable
from typing import TypeVar

from django.db import Error
from django.http import HttpRequest

from . import learners
from .models import Learner

T = TypeVar("T")

logger = logging.getLogger(__name__)


def read_progress(request: HttpRequest, read: Callable[[Learner], T]) -> tuple[T | None, bool]:
    """What is stored for the visitor, and whether the database answered."""
    try:
        learner = learners.find(request)
        return read(learner) if learner else None, True
    except Error as error:
        logger.error("Progress could not be read: %s", error)
        return None, False
