"""Short ways to write a question on the drawn table."""

from simulators.engine.standing import Standing
from simulators.engine.table import Action, Move, View
from simulators.engine.tiles import SEAT_COUNT, Tile, Wind

from ..questions.decisions import BestPlan, CallOrPass, PushOrFold, RiichiOrNot


def _discard(view: View, tile: str, move: Move = Move.DISCARD) -> Action:
    return Action(view.seat, move, (Tile.of(tile),))


def call_or_pass(view: View) -> CallOrPass:
    return CallOrPass(view, view.legal)


def riichi_or_not(view: View, tile: str) -> RiichiOrNot:
    return RiichiOrNot(view, (_discard(view, tile, Move.RIICHI), _discard(view, tile)))


def push_or_fold(view: View, pushing: str, folding: str) -> PushOrFold:
    """A hand that may declare riichi pushes with it."""
    riichi = _discard(view, pushing, Move.RIICHI)
    push = riichi if riichi in view.legal else _discard(view, pushing)
    return PushOrFold(view, (push, _discard(view, folding)))


def which_plan(view: View, **discards: str) -> BestPlan:
    """Each plan with the tile that it lets go."""
    moves = tuple(_discard(view, tile) for tile in discards.values())
    return BestPlan(view, moves, plans=tuple(discards))


def last_hand(*scores: int, honba: int = 0, sticks: int = 0) -> Standing:
    """South 4 of a riichi game. The scores are those of East, South, West and North."""
    return Standing((*scores[1:], scores[0]), Wind.SOUTH, SEAT_COUNT - 1, honba, sticks)
