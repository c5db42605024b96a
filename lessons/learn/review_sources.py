"""Turns a queued review item back into its question. Each app registers the sources it queues."""

from collections.abc import Callable
from typing import Any

from .questions import Question

Builder = Callable[[dict[str, Any]], Question]
_BUILDERS: dict[str, Builder] = {}


def register(source: str, build: Builder) -> None:
    """`build` raises LookupError or ValueError for a payload that no longer names a question."""
    _BUILDERS[source] = build


def question_for(source: str, payload: dict[str, Any]) -> Question | None:
    try:
        return _BUILDERS[source](payload)
    except (LookupError, ValueError):
        return None
