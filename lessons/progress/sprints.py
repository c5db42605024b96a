"""A drill against the clock: the run in progress, and the learner's best."""

from datetime import timedelta

from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone

from .achievements import Exercise
from .models import Learner, Sprint

# The sprint's page says both in words.
SECONDS = 120
MISSES = 3
# An answer given in time may still be on its way over a slow line.
_GRACE_SECONDS = 3


def start(learner: Learner, first: Exercise, rules: str) -> None:
    run = {"number": first.number, "edition": first.edition, "rules": rules, "right": 0}
    run |= {"missed": 0, "ends": timezone.now() + timedelta(seconds=SECONDS)}
    which = {"drill": first.drill, "game": first.game, "level": first.level}
    row, _is_new = Sprint.objects.get_or_create(run, learner=learner, **which)
    Sprint.objects.filter(pk=row.pk).update(best_before=F("best"), **run)


def find(learner: Learner, drill: str, game: str, level: int) -> Sprint | None:
    return Sprint.objects.filter(learner=learner, drill=drill, game=game, level=level).first()


def bests(learner: Learner) -> dict[str, int]:
    """By drill, on whichever level."""
    rows = Sprint.objects.filter(learner=learner, best__gt=0).order_by("best")
    return dict(rows.values_list("drill", "best"))


def exercise_of(sprint: Sprint) -> Exercise:
    return Exercise(sprint.drill, sprint.game, sprint.level, sprint.number, sprint.edition)


def seconds_left(sprint: Sprint) -> float:
    return (sprint.ends - timezone.now()).total_seconds()


def is_running(sprint: Sprint) -> bool:
    return sprint.missed < MISSES and seconds_left(sprint) > 0


def takes_answer(sprint: Sprint, number: int | None) -> bool:
    in_time = seconds_left(sprint) > -_GRACE_SECONDS
    return in_time and sprint.missed < MISSES and number == sprint.number


def answer(sprint: Sprint, *, right: bool) -> None:
    """Moves on to the next question, unless another request has just done so."""
    score = sprint.right + right
    Sprint.objects.filter(pk=sprint.pk, number=sprint.number).update(
        number=sprint.number + 1,
        right=score,
        missed=sprint.missed + (not right),
        best=Greatest("best", score),
    )
    sprint.refresh_from_db()


def keep_better_bests(source: Learner, target: Learner) -> None:
    for one in Sprint.objects.filter(learner=source):
        twin = Sprint.objects.filter(
            learner=target, drill=one.drill, game=one.game, level=one.level
        )
        twin.update(best=Greatest("best", one.best), best_before=Greatest("best_before", one.best))
