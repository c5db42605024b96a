"""Where the estimates cannot tell moves apart, the one that a beginner is taught.

That is the discard nearest to ready, or the move likeliest to win where a hand needs a pattern.
"""

from ..table import Move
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
    first, margin = ranked[0], CLOSE * position.tactics.ordinary_win
    if first.action.move is Move.WIN:
        return first
    if position.tactics.needs_pattern:
        # Nearly every early choice is close here, so that the whole margin would add up.
        close = (one for one in ranked if one.estimate.points > first.estimate.points - margin / 2)
        return max(close, key=lambda one: round(one.estimate.win, 6))
    if first.action.move not in DISCARDS:
        return first
    least = first.estimate.points - margin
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
