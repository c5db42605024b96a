"""Where the estimates cannot tell discards apart, the one that a beginner is taught."""

from ..table.actions import DISCARDS
from .candidates import Candidate
from .position import Position

# Moves are close within this share of an ordinary win. In riichi that is 100 points, the smallest
# sum that can be paid.
CLOSE = 0.02
# After the first row of the pond, a lone honour may be worth keeping as a safe tile.
OPENING = 6
_SAME_RISK = 0.005


def plainest(position: Position, ranked: list[Candidate]) -> Candidate:
    """Of the discards that are close to the first and as safe, the one nearest to ready."""
    first, tactics = ranked[0], position.tactics
    if first.action.move not in DISCARDS or not tactics.plays_plainly:
        return first
    least = first.estimate.points - CLOSE * tactics.ordinary_win
    close = (
        one
        for one in ranked
        if one.action.move in DISCARDS
        and one.estimate.points > least
        and one.risk <= first.risk + _SAME_RISK
    )
    return min(close, key=lambda one: (one.shanten, _use_of_discard(position, one)))


def _use_of_discard(position: Position, candidate: Candidate) -> int:
    """An opening sheds lone terminals and plain winds, then lone honours that could score."""
    tile = candidate.action.tiles[0]
    is_spare = tile.is_orphan and position.is_isolated(tile) and not position.dora_in(tile)
    if not is_spare or len(position.view.own.pond) >= OPENING:
        return 2
    return int(tile in position.scoring and position.unseen[tile.kind] >= 2)
