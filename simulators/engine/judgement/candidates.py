"""A legal action with the hand that it leaves, and what can be expected of it."""

from typing import NamedTuple

from ..table import Action
from ..tiles import Tile
from ..variant import Score
from .chances import Measures
from .prospects import HandAnalysis, Prospect
from .ready import wait_scores


class Estimate(NamedTuple):
    """What a move leads to. Chances run from 0 to 1, and the rest is in the game's points.

    `gain` is what a win brings, `loss` what dealing in with this move's tile costs, and
    `later_risk` the chance of dealing in afterwards. `points` weighs all endings of the hand:
    later deal-ins take `later_loss` from it, and the hope of being ready in a draw adds `in_draw`.
    """

    win: float = 0.0
    gain: float = 0.0
    risk: float = 0.0
    loss: float = 0.0
    later_risk: float = 0.0
    points: float = 0.0
    later_loss: float = 0.0
    in_draw: float = 0.0


class Candidate(NamedTuple):
    """`discard` is the tile thrown, or for a call the best to throw next. `left` counts `helps`.

    If the hand is ready, `waits` and `drawn_waits` hold each wait's score on a discard and drawn.
    `declares` says that it goes into riichi, with this move or straight after this kong.
    """

    action: Action
    analysis: HandAnalysis
    discard: Tile | None
    shanten: int
    helps: int
    left: int
    waits: dict[Tile, Score]
    drawn_waits: dict[Tile, Score]
    declares: bool = False
    estimate: Estimate = Estimate()
    measures: Measures | None = None

    @property
    def risk(self) -> float:
        return self.estimate.risk

    @property
    def prospect(self) -> Prospect:
        return self.analysis.best(self.discard)


def candidate_for(action: Action, analysis: HandAnalysis, discard: Tile | None) -> Candidate:
    missing, helps = analysis.distance(discard)
    waits, drawn = (
        wait_scores(analysis, discard, helps, self_draw=self_draw) if missing == 1 else {}
        for self_draw in (False, True)
    )
    left = analysis.position.left(helps)
    return Candidate(action, analysis, discard, missing - 1, helps, left, waits, drawn)
