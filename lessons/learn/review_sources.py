"""Turns a queued review item back into its question. Each app registers the sources it queues."""

from collections.abc import Callable
from typing import Any

from lessons.progress.achievements import Exercise
from simulators.inputs import house_rules

from .courses import LESSONS
from .drills import generate
from .questions import Question

Builder = Callable[[dict[str, Any]], Question]
LESSON, DRILL = "lesson", "drill"


def _lesson_step(payload: dict[str, Any]) -> Question:
    return {step.slug: step for step in LESSONS[payload["lesson"]].steps}[payload["step"]].question


def _drill_question(payload: dict[str, Any]) -> Question:
    exercise = Exercise(*(payload[field] for field in Exercise._fields))
    return generate(exercise, house_rules.decode(payload["rules"]).of(exercise.game))


_BUILDERS: dict[str, Builder] = {LESSON: _lesson_step, DRILL: _drill_question}


def register(source: str, build: Builder) -> None:
    """`build` raises LookupError or ValueError for a payload that no longer names a question."""
    _BUILDERS[source] = build


def question_for(source: str, payload: dict[str, Any]) -> Question | None:
    try:
        return _BUILDERS[source](payload)
    except (LookupError, ValueError):
        return None
