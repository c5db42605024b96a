"""Reads and writes a learner's attempts, and what they do to ratings and the streak."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import count
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from lessons.progress import review_queue
from lessons.progress.models import Learner

from .asking import SOURCE
from .bank import BANK, Puzzle
from .models import PuzzleAttempt, RatingShift, SolvingDay
from .ratings import FIRST_RATING, Strength, Trial, puzzle_change, strength_after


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
    rows = PuzzleAttempt.objects.filter(learner=learner).order_by("made", "pk")
    known = BANK.puzzles
    return [
        Trial(known[name], rating, right)
        for name, rating, right in rows.values_list("puzzle", "rating", "right")
        if name in known and known[name].game == game
    ]


def figures_of(learner: Learner, puzzle: Puzzle) -> SolverFigures:
    return _figures(learner, puzzle, trials_of(learner, puzzle.game))


def _figures(learner: Learner, puzzle: Puzzle, trials: Sequence[Trial]) -> SolverFigures:
    strength, change, puzzle_rating = Strength(), None, None
    for trial in trials:
        before, strength = strength, strength.after(trial)
        if trial.puzzle.id == puzzle.id:
            change = round(strength.rating) - round(before.rating)
            puzzle_rating = round(trial.rating)
    return SolverFigures(round(strength.rating), change, puzzle_rating, streak_of(learner))


def shifts() -> dict[str, float]:
    return dict(RatingShift.objects.values_list("puzzle", "points"))


def answer(learner: Learner, puzzle: Puzzle, *, right: bool) -> SolverFigures:
    """Any answer counts for the streak or the review, and only the first for the ratings."""
    with transaction.atomic():
        trials = trials_of(learner, puzzle.game)
        if all(trial.puzzle.id != puzzle.id for trial in trials):
            trials += _rate(learner, strength_after(trials), puzzle, right=right)
        if right:
            today = SolvingDay(learner=learner, day=timezone.localdate())
            SolvingDay.objects.bulk_create([today], ignore_conflicts=True)
        else:
            review_queue.add(learner, SOURCE, puzzle.id, {"puzzle": puzzle.id})
    return _figures(learner, puzzle, trials)


def _rate(learner: Learner, strength: Strength, puzzle: Puzzle, *, right: bool) -> list[Trial]:
    shift, _is_new = RatingShift.objects.get_or_create(puzzle=puzzle.id)
    facts = {"rating": round(puzzle.rating + shift.points), "right": right}
    row, is_first = PuzzleAttempt.objects.get_or_create(facts, learner=learner, puzzle=puzzle.id)
    trial = Trial(puzzle, row.rating, row.right)
    if is_first:  # of two answers sent at once, only one is
        RatingShift.objects.filter(pk=puzzle.id).update(
            points=F("points") + puzzle_change(strength, trial, shift.attempts),
            attempts=F("attempts") + 1,
        )
    return [trial]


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
    twins = attempts.filter(learner=target, puzzle=same)
    attempts.filter(~Exists(twins), learner=source).update(learner=target)
    same_days = SolvingDay.objects.filter(learner=target, day=OuterRef("day"))
    SolvingDay.objects.filter(~Exists(same_days), learner=source).update(learner=target)
