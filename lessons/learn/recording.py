"""What an answer to a lesson step or a drill question does to a learner's progress."""

from django.db import transaction

from lessons.progress import achievements, review_queue
from lessons.progress.achievements import Exercise
from lessons.progress.models import Learner

from .review_sources import LESSON, queue_drill_question


def record_step(learner: Learner, lesson: str, step: str, *, right: bool) -> None:
    """`lesson` and `step` are slugs."""
    key = f"{lesson}/{step}"
    if right:
        achievements.finish_step(learner, key)
    else:
        review_queue.add(learner, LESSON, key, {"lesson": lesson, "step": step})


def record_exercise(
    learner: Learner, exercise: Exercise, encoded_rules: str, *, right: bool
) -> None:
    with transaction.atomic():
        achievements.answer_drill(learner, exercise, right=right)
        if not right:
            queue_drill_question(learner, exercise, encoded_rules)
