"""Reads and writes a learner's attempts, and what they do to ratings and the streak."""

from datetime import timedelta
from itertools import count
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from lessons.progress import review_queue
from lessons.progress.models import Learner
from lessons.progress.transfer import move_rows

from .asking import SOURCE
from .bank import BANK, Puzzle
from .models import PuzzleAttempt, RatingShift, SolvingDay
from .ratings import FIRST_RATING, Strength, Trial, puzzle_change


class Streak(NamedTuple):
    days: int = 0
    has_today: bool = False


class SolverFigures(NamedTuple):
    """`change` is what the first attempt at this puzzle did to the rating in its game."""

    rating: int = FIRST_RATING
    change: int | None = None
    puzzle_rating: int | None = None  # at that attempt
    streak: Streak = Streak()


def trials_of(learner: Learner, game: str) -> list[Trial]:
    """In the order in which they were made."""
    rows = PuzzleAttempt.objects.filter(learner=learner, game=game).order_by("made", "pk")
    known = BANK.puzzles
    return [
        Trial(known[name], rating, right)
        for name, rating, right in rows.values_list("puzzle", "rating", "right")
        if name in known
    ]


def figures_of(learner: Learner, puzzle: Puzzle) -> SolverFigures:
    return _so_far(learner, puzzle)[1]._replace(streak=streak_of(learner))


def _so_far(learner: Learner, puzzle: Puzzle) -> tuple[Strength, SolverFigures]:
    strength, first = Strength(), SolverFigures()
    for trial in trials_of(learner, puzzle.game):
        if trial.puzzle is puzzle:
            first = _figures_after(strength, trial)
        strength = strength.after(trial)
    return strength, first._replace(rating=round(strength.rating))


def _figures_after(before: Strength, trial: Trial) -> SolverFigures:
    rating = round(before.after(trial).rating)
    return SolverFigures(rating, rating - round(before.rating), round(trial.rating))


def shifts() -> dict[str, float]:
    return dict(RatingShift.objects.values_list("puzzle", "points"))


def answer(learner: Learner, puzzle: Puzzle, *, right: bool) -> SolverFigures:
    """Any answer counts for the streak or the review, and only the first for the ratings."""
    with transaction.atomic():
        strength, figures = _so_far(learner, puzzle)
        if figures.change is None:
            figures = _rate(learner, strength, puzzle, right=right)
        if right:
            today = SolvingDay(learner=learner, day=timezone.localdate())
            SolvingDay.objects.bulk_create([today], ignore_conflicts=True)
        else:
            review_queue.add(learner, SOURCE, puzzle.id, {"puzzle": puzzle.id})
    return figures._replace(streak=streak_of(learner))


def _rate(learner: Learner, strength: Strength, puzzle: Puzzle, *, right: bool) -> SolverFigures:
    """Of two first attempts sent at once, one raises IntegrityError, and the runner tries again."""
    shift = RatingShift.objects.filter(pk=puzzle.id).first() or RatingShift(puzzle.id)
    trial = Trial(puzzle, round(puzzle.rating + shift.points), right)
    PuzzleAttempt.objects.create(
        learner=learner, puzzle=puzzle.id, game=puzzle.game, rating=int(trial.rating), right=right
    )
    change = puzzle_change(strength, trial, shift.attempts)
    if shift.attempts:
        moved = {"points": F("points") + change, "attempts": F("attempts") + 1}
        RatingShift.objects.filter(pk=puzzle.id).update(**moved)
    else:
        RatingShift.objects.create(puzzle=puzzle.id, points=change, attempts=1)
    return _figures_after(strength, trial)


def streak_of(learner: Learner) -> Streak:
    """The days in a row with a solved puzzle. Today may still be to come."""
    days = set(SolvingDay.objects.filter(learner=learner).values_list("day", flat=True))
    today = timezone.localdate()
    last = today if today in days else today - timedelta(days=1)
    return Streak(next(n for n in count() if last - timedelta(days=n) not in days), today in days)


def on_merging(source: Learner, target: Learner, **_: Any) -> None:
    """Where both tried a puzzle, the earlier attempt was the first."""
    attempts, same = PuzzleAttempt.objects, OuterRef("puzzle")
    earlier = attempts.filter(learner=source, puzzle=same, made__lt=OuterRef("made"))
    attempts.filter(Exists(earlier), learner=target).delete()
    move_rows(attempts, ["puzzle"], source, target)
    move_rows(SolvingDay.objects, ["day"], source, target)
