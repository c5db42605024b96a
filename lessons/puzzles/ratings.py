"""Elo ratings, in which a learner plays a puzzle. The constants are chosen, not fitted."""

from collections.abc import Iterable
from typing import NamedTuple

from .bank import Puzzle

FIRST_RATING = 1200
# A learner's first attempts say little about a puzzle, since their own rating is still a guess.
SETTLING_ATTEMPTS = 5


class Trial(NamedTuple):
    """A first attempt. `rating` is the puzzle's when it was made."""

    puzzle: Puzzle
    rating: float
    right: bool


class Strength(NamedTuple):
    rating: float = FIRST_RATING
    right: int = 0
    answered: int = 0

    def after(self, trial: Trial) -> "Strength":
        step = max(24, 160 / (1 + self.answered / 6))
        rating = self.rating + step * _surprise(self, trial)
        return Strength(rating, self.right + trial.right, self.answered + 1)


def _surprise(learner: Strength, trial: Trial) -> float:
    """The result less its chance, which includes that of a lucky guess among a few moves."""
    knows = 1 / (1 + 10 ** ((trial.rating - learner.rating) / 400))
    guesses = 1 / len(trial.puzzle.moves) if trial.puzzle.moves else 0
    return float(trial.right - (knows + (1 - knows) * guesses))


def strength_after(trials: Iterable[Trial]) -> Strength:
    strength = Strength()
    for trial in trials:
        strength = strength.after(trial)
    return strength


def puzzle_change(learner: Strength, trial: Trial, earlier_attempts: int) -> float:
    step = max(8, 48 / (1 + earlier_attempts / 20))
    trust = min(1, (learner.answered + 1) / SETTLING_ATTEMPTS)
    return -step * trust * _surprise(learner, trial)
