"""What a Hong Kong opponent's sets and discards say about the tiles on which they could win.

There is no furiten, but a hand that still needs fan can use few tiles, and a tile that has just
gone by did not win. Each table is a term of the log-odds; docs/table.md says how they were fitted.
"""

from itertools import takewhile
from math import exp

from ..hands import MeldKind
from ..hong_kong.patterns import PATTERNS
from ..hong_kong.rules import HongKongRules
from ..table import SeatView, View
from ..tiles import Tile
from .position import Position, only_suit
from .targets import mask_of

# By the number of sets, then by the fan still lacking after the sets and bonus tiles (0 to 3).
_BY_SETS = (
    (-4.2, -4.5, -5.0, -5.2),
    (-4.2, -4.6, -4.3, -4.4),
    (-3.7, -4.0, -3.4, -3.6),
    (-3.2, -3.6, -3.2, -3.2),
)
# A row for one set and a row for more; columns by the number of discards, in steps of three.
_BY_DISCARDS = ((-4.5, -2.7, -1.5, -0.6, 0.2, 1.3), (-2.8, -1.5, -0.7, 0.0, 0.5, 1.2))
# By how many of the latest draws in a row were discarded at once (0 to 3).
_BY_UNCHANGED = (-0.7, -0.4, -0.1, 0.3)
# Columns: an honour, a tile that suits the sets, one that does not. Second row: 2+ fan lacking.
_BY_FIT = {
    "honours": ((-0.2, 0.1), (-0.1, 0.3)),
    "one_suit": ((0.0, 0.6, -0.1), (-0.2, 0.9, -2.4)),
    "pungs": ((0.4, 0.2), (0.2, -0.3)),
    "mixed": ((-2.0, 0.7), (-2.0, -3.7)),
}
_BY_UNSEEN = {
    "honour": (-6.1, -1.5, 0.2, 0.7),
    "for_pung": (-2.8, -1.3, 0.4, 1.2),
    "for_chow": (-0.9, -0.4, 0.0, 0.4),
}
_BY_RANK = (-0.3, -0.1, 0.1)
_BY_SUIT_THROWN = ((0.1, 0.5, 0.4, 0.3, -0.5), (-0.7, -0.1, 0.0, 0.0, -0.6))
_PASSED, _IN_POND = -6.5, -1.2


def pattern_fan(key: str) -> int:
    return PATTERNS[key].fan or HongKongRules().limit


def bonus_fan(own: SeatView, rules: HongKongRules) -> int:
    if not own.bonus:
        return pattern_fan("no_bonus") if rules.flowers else 0
    fan = 0
    for suit, one, every in (
        ("f", "own_flower", "all_flowers"),
        ("g", "own_season", "all_seasons"),
    ):
        ranks = [tile.rank for tile in own.bonus if tile.suit == suit]
        fan += pattern_fan(every) if len(ranks) == 4 else pattern_fan(one) * (own.wind + 1 in ranks)
    return fan


class OpenHand:
    """An opponent with at least one set. `fan` is what their win is likely to be worth."""

    def __init__(self, position: Position, other: SeatView, rules: HongKongRules) -> None:
        view, self._unseen = position.view, position.unseen
        firsts = [meld.tiles[0] for meld in other.melds]
        self._suit = only_suit(other.melds)
        if self._suit or all(tile.is_honour for tile in firsts):
            self._shape = "one_suit" if self._suit else "honours"
        else:
            chows = any(meld.kind is MeldKind.CHI for meld in other.melds)
            self._shape = "mixed" if chows else "pungs"
        winds = [other.wind.tile, view.standing.round_wind.tile]
        pungs = sum(tile.is_dragon + winds.count(tile) for tile in firsts)
        bonus = bonus_fan(other, rules)
        short = max(0, rules.fan_to_win - pungs - bonus * rules.bonus_counts)
        planned = pattern_fan("mixed_one_suit") * (self._shape != "mixed" and len(firsts) > 1)
        self.fan = min(rules.limit, max(rules.fan_to_win, pungs + bonus + planned))
        self._needs_plan = short >= 2
        self._pond = [one.tile for one in other.pond]
        unchanged = len(list(takewhile(lambda one: one.tsumogiri, reversed(other.pond))))
        self._passed = _gone_by(view, other.seat, unchanged + 1)
        self._readiness = (
            _BY_SETS[len(firsts) - 1][min(short, 3)]
            + _BY_DISCARDS[len(firsts) > 1][min(len(other.pond) // 3, 5)]
            + _BY_UNCHANGED[min(unchanged, 3)]
        )

    def chance(self, tile: Tile) -> float:
        """The chance that this player wins on the tile."""
        unseen = self._unseen[tile.kind]
        fit = 0 if tile.is_honour else 1 if self._suit in ("", tile.suit) else 2
        sort = "honour" if tile.is_honour else "for_pung" if self._shape == "pungs" else "for_chow"
        odds = self._readiness + _BY_FIT[self._shape][self._needs_plan][fit]
        odds += _BY_UNSEEN[sort][min(unseen, 3)]
        if self._passed >> tile.kind & 1:
            odds += _PASSED
        elif tile in self._pond:
            odds += _IN_POND
        if sort == "for_chow":
            odds += _BY_RANK[min(tile.rank, 10 - tile.rank, 3) - 1]
            if self._shape != "mixed":
                thrown = sum(one.suit == tile.suit for one in self._pond)
                odds += _BY_SUIT_THROWN[self._needs_plan][min(thrown, 4)]
        return 1 / (1 + exp(-odds))


def _gone_by(view: View, seat: int, turns: int) -> int:
    """The kinds that anybody has discarded since the seat's discard of so many turns ago."""
    tiles = []
    for event in reversed(view.events[: -1 if view.offer else None]):
        if event.kind == "discard" and event.tile:
            tiles.append(event.tile)
            turns -= event.seat == seat
            if not turns:
                break
    return mask_of(tiles)
