"""Finished steps and drill answers."""

from typing import NamedTuple

from django.db.models import Count, Q

from .models import DrillAnswer, FinishedStep, Learner


class Exercise(NamedTuple):
    """Names one generated question. A changed generator is a new `edition` of its drill."""

    drill: str
    game: str
    level: int
    number: int
    edition: int = 1

    @property
    def key(self) -> str:
        """It seeds the question, and names it in the review queue."""
        return "/".join(map(str, self if self.edition > 1 else self[:-1]))


class Tally(NamedTuple):
    right: int = 0
    answered: int = 0


def finish_step(learner: Learner, *steps: str) -> None:
    rows = [FinishedStep(learner=learner, step=step) for step in steps]
    FinishedStep.objects.bulk_create(rows, ignore_conflicts=True)


def finished_steps(learner: Learner) -> list[str]:
    """In the order in which they were finished."""
    rows = FinishedStep.objects.filter(learner=learner).order_by("pk")
    return list(rows.values_list("step", flat=True))


def answer_drill(learner: Learner, exercise: Exercise, *, right: bool) -> None:
    """Only the first answer counts."""
    DrillAnswer.objects.get_or_create({"right": right}, learner=learner, **exercise._asdict())


def latest_number(learner: Learner, drill: str, game: str, level: int) -> int:
    rows = DrillAnswer.objects.filter(learner=learner, drill=drill, game=game, level=level)
    return rows.order_by("-number").values_list("number", flat=True).first() or 0


def tallies(learner: Learner, drill: str | None = None) -> dict[str, Tally]:
    """Right answers and all answers, by drill."""
    rows = DrillAnswer.objects.filter(learner=learner, **({"drill": drill} if drill else {}))
    counts = rows.values_list("drill").annotate(good=Count("pk", Q(right=True)), all=Count("pk"))
    return {slug: Tally(good, answered) for slug, good, answered in counts}
