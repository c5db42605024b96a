"""What a ready hand would score, by the real scorer."""

from typing import NamedTuple

from ..hands import Hand, Win
from ..table import View
from ..tiles import Tile
from ..variant import Score, score
from .position import Position
from .prospects import HandAnalysis

# How many times as often a wait is discarded by the three others as it is drawn. Each of them
# keeps some tiles, the middle ones above all, and keeps more against a riichi.
DISCARDED, DISCARDED_INTO_RIICHI = 2.0, 1.1
_BY_EDGE = (1.5, 1.3, 1.05, 0.85, 0.75)  # honours, then 1 and 9, 2 and 8, 3 and 7, 4 to 6


class Finish(NamedTuple):
    """One way for a ready hand to win. `rate` is in unseen copies that may be drawn."""

    rate: float
    points: float
    self_draw: bool


def score_of(view: View, hand: Hand, tile: Tile, *, self_draw: bool = False) -> Score:
    """A complete hand's score without riichi or any lucky circumstance."""
    winds = view.own.wind, view.standing.round_wind
    win = Win(hand, tile, self_draw, *winds, bonus=view.own.bonus, dora_indicators=view.indicators)
    return score(win, view.rules)


def wait_scores(
    analysis: HandAnalysis, discard: Tile | None, waits: int, *, self_draw: bool
) -> dict[Tile, Score]:
    """For each wait with unseen copies, the score of winning on it."""
    position, holding = analysis.position, analysis.holding
    kept = holding.kept(discard)
    if len(kept) % 3 != 1:
        return {}
    return {
        tile: score_of(position.view, Hand((*kept, tile), holding.melds), tile, self_draw=self_draw)
        for tile, copies in position.useful(waits).items()
        if copies
    }


def edge_of(tile: Tile) -> int:
    """0 for an honour, 1 for a terminal, and so on up to 4 for the ranks from 4 to 6."""
    return 0 if tile.is_honour else min(tile.rank, 10 - tile.rank, 4)


def finishes(
    position: Position, on_discard: dict[Tile, Score], drawn: dict[Tile, Score], *, riichi: bool
) -> list[Finish]:
    stake = position.stake_of(position.view.seat)
    discarded = DISCARDED_INTO_RIICHI if riichi else DISCARDED
    ways = [
        (tile, one, discarded * _BY_EDGE[edge_of(tile)], False) for tile, one in on_discard.items()
    ]
    ways += [(tile, one, 1.0, True) for tile, one in drawn.items()]
    return [
        Finish(rate * position.unseen[tile.kind] * share, stake * points, self_draw)
        for tile, one, rate, self_draw in ways
        for share, points in position.tactics.payouts(one, self_draw=self_draw, riichi=riichi)
    ]
