"""Which puzzle comes next, and which is the puzzle of the day."""

from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from .bank import BANK, Puzzle
from .ratings import Trial, strength_after

# The next puzzle is one of so many whose ratings are nearest to the learner's.
NEAREST = 12


def next_puzzle(
    game: str, theme: str, trials: Sequence[Trial], shifts: Mapping[str, float], chance: Random
) -> Puzzle:
    """`trials` are the learner's in this game. One who has tried them all gets any again."""
    fitting = [one for one in BANK.of_game(game) if theme in ("", one.theme)]
    tried = {trial.puzzle.id for trial in trials}
    fresh = [one for one in fitting if one.id not in tried]
    if not fresh:
        return chance.choice(fitting)
    # A mix of themes should not bring the same one twice running.
    varied = [one for one in fresh if not trials or one.theme != trials[-1].puzzle.theme] or fresh
    chance.shuffle(varied)
    own = strength_after(trials).rating
    varied.sort(key=lambda one: abs(one.rating + shifts.get(one.id, 0) - own))
    return chance.choice(varied[:NEAREST])


def daily_puzzle(game: str, day: date) -> Puzzle:
    """The same for everybody: in turn, each puzzle whose obvious move is wrong."""
    surprising = sorted(one for one in BANK.of_game(game) if one.surprising)
    return surprising[day.toordinal() % len(surprising)]
