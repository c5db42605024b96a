"""Finished steps and drill answers."""

from typing import NamedTuple

from django.db.models import Count, Q

from .models import DrillAnswer, FinishedStep, Learner


class Exercise(NamedTuple):
    """Names one generated question."""

    drill: str
    game: str
    level: int
    number: int


class Tally(NamedTuple):
    right: int = 0
    answered: int = 0


def finish_step(learner: Learner, step: str) -> None:
    FinishedStep.objects.bulk_create(
        [FinishedStep(learner=learner, step=step)], ignore_conflicts=True
    )


def finished_steps(learner: Learner) -> list[str]:
    """In the order in which they were finished."""
    rows = FinishedStep.objects.filter(learner=learner).order_by("pk")
    return list(rows.values_list("step", flat=True))


def answer_drill(learner: Learner, exercise: Exercise, *, right: bool) -> bool:
    """Whether this was the first answer, which alone counts."""
    rows = DrillAnswer.objects
    return rows.get_or_create({"right": right}, learner=learner, **exercise._asdict())[1]


def latest_number(learner: Learner, drill: str, game: str, level: int) -> int:
    rows = DrillAnswer.objects.filter(learner=learner, drill=drill, game=game, level=level)
    return rows.order_by("-number").values_list("number", flat=True).first() or 0


def tallies(learner: Learner, drill: str | None = None) -> dict[str, Tally]:
    """Right answers and all answers, by drill."""
    rows = DrillAnswer.objects.filter(learner=learner, **({"drill": drill} if drill else {}))
    counts = rows.values_list("drill").annotate(good=Count("pk", Q(right=True)), all=Count("pk"))
    return {slug: Tally(good, answered) for slug, good, answered in counts}
