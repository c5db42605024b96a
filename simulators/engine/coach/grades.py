"""What a loss of expected points is called."""

from ..judgement.plainness import CLOSE
from ..judgement.tactics_by_game import tactics_for
from ..variant import Rules

GOOD, SMALL_LOSS, MISTAKE, BLUNDER = GRADES = ("good", "small_loss", "mistake", "blunder")

# The least loss of each grade, in ordinary wins, which in riichi are 5,000 points. A move that is
# `CLOSE` to the coach's is good.
# Once in every hand, 400 points cost about one ordinary win in each game.
LEAST_MISTAKE = 0.08
# 1,500 points are more than the cheapest win brings.
LEAST_BLUNDER = 0.3


def ordinary_win(rules: Rules) -> float:
    """The points against which a loss is graded."""
    return tactics_for(rules).ordinary_win


def grade_of(points: float, ordinary_win: float) -> str:
    """
    >>> [grade_of(points, 5000) for points in (99, 100, 400, 1500)]
    ['good', 'small_loss', 'mistake', 'blunder']
    """
    return GRADES[sum(points >= ordinary_win * at for at in (CLOSE, LEAST_MISTAKE, LEAST_BLUNDER))]
