"""Turns a queued review item back into its question. Each app registers the sources it queues."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lessons.progress import review_queue
from lessons.progress.achievements import Exercise
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.inputs import house_rules

from .courses import LESSONS
from .drills import DRILLS, generate
from .questions import Question
from .setting import Setting, setting_of

LESSON, DRILL = "lesson", "drill"


class Recalled(NamedTuple):
    question: Question
    setting: Setting


Builder = Callable[[dict[str, Any]], Recalled]


def _lesson_step(payload: dict[str, Any]) -> Recalled:
    lesson = LESSONS[payload["lesson"]]
    question = {step.slug: step for step in lesson.steps}[payload["step"]].question
    if rules := getattr(getattr(question, "view", question), "rules", None):
        return Recalled(question, setting_of(rules))
    return Recalled(question, Setting([GAMES[game] for game in lesson.chapters]))


def exercise_in(payload: dict[str, Any]) -> Exercise:
    """A payload without an edition is of the first."""
    named = (payload[field] for field in ("drill", "game", "level", "number"))
    return Exercise(*named)._replace(edition=payload.get("edition", 1))


def drill_payload(exercise: Exercise, encoded_rules: str) -> dict[str, Any]:
    return {**exercise._asdict(), "rules": encoded_rules}


def _drill_question(payload: dict[str, Any]) -> Recalled:
    exercise = exercise_in(payload)
    rules = house_rules.decode(payload["rules"]).of(exercise.game)
    return Recalled(generate(exercise, rules), setting_of(rules, DRILLS[exercise.drill].options))


def queue_drill_question(learner: Learner, exercise: Exercise, encoded_rules: str) -> None:
    review_queue.add(learner, DRILL, exercise.key, drill_payload(exercise, encoded_rules))


_BUILDERS: dict[str, Builder] = {LESSON: _lesson_step, DRILL: _drill_question}


def register(source: str, build: Builder) -> None:
    """`build` raises LookupError or ValueError for a payload that no longer names a question."""
    _BUILDERS[source] = build


def recall(source: str, payload: dict[str, Any]) -> Recalled | None:
    try:
        return _BUILDERS[source](payload)
    except (LookupError, ValueError):
        return None
