"""A legal action with the hand that it leaves."""

from typing import NamedTuple

from ..table import Action
from ..tiles import Tile
from .prospects import Prospect, Study


class Option(NamedTuple):
    """`discard` is the tile thrown, or for a call the best to throw next. `left` counts `helps`."""

    action: Action
    study: Study
    discard: Tile | None
    shanten: int
    helps: int
    left: int
    prospect: Prospect
    risk: float = 0.0
    score: float = 0.0


def option_for(action: Action, study: Study, discard: Tile | None, risk: float = 0.0) -> Option:
    missing, helps = study.distance(discard)
    left = study.position.left(helps)
    return Option(action, study, discard, missing - 1, helps, left, study.best(discard), risk)
