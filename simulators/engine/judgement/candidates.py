"""A legal action with the hand that it leaves."""

from typing import NamedTuple

from ..table import Action
from ..tiles import Tile
from .prospects import HandAnalysis, Prospect

# A score difference so small that it only breaks ties.
NUDGE = 1e-6


class Candidate(NamedTuple):
    """`discard` is the tile thrown, or for a call the best to throw next. `left` counts `helps`."""

    action: Action
    analysis: HandAnalysis
    discard: Tile | None
    shanten: int
    helps: int
    left: int
    prospect: Prospect
    risk: float = 0.0
    score: float = 0.0


def candidate_for(
    action: Action, analysis: HandAnalysis, discard: Tile | None, risk: float = 0.0
) -> Candidate:
    missing, helps = analysis.distance(discard)
    left = analysis.position.left(helps)
    return Candidate(
        action, analysis, discard, missing - 1, helps, left, analysis.best(discard), risk
    )
