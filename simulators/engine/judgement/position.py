"""What a seat's view says about the unseen tiles, worked out once for all its candidates."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ..hands import Meld
from ..riichi.dora import dora_of
from ..table import View
from ..tiles import (
    COPIES,
    DRAGONS,
    KINDS,
    NUMBER_SUITS,
    PLAYING,
    RED_FIVES,
    SEAT_COUNT,
    Tile,
    count_kinds,
)
from ..variant import shapes_of, variant_of
from .forms import Floats
from .tactics import Tactics
from .targets import mask_of, tiles_in

# The tiles left to draw after a riichi deal. A Hong Kong hand counts as early until it has as few.
FULL_WALL = 70
_VALUES = np.arange(14.0)


class Position:
    """`turns` are the draws that the seat can still expect."""

    def __init__(self, view: View, tactics: Tactics[Any]) -> None:
        self.view, self.rules = view, view.rules
        self.tactics, self.variant = tactics, variant_of(view.rules)
        self.shapes = shapes_of(view.rules)
        self.others = [one for one in view.seats if one.seat != view.seat]
        # How many opponents have had their turn since the seat's own.
        self.ahead = (view.turn - view.seat) % SEAT_COUNT
        self.turns = (view.left + self.ahead) // SEAT_COUNT
        seen = view.seen + view.hand.tiles
        self.unseen = [COPIES - n for n in count_kinds(seen)]
        if view.offer and view.offer.kan and view.offer.seat != view.seat:
            self.unseen[view.offer.tile.kind] = 0
        reds = RED_FIVES if self.variant.has_red_fives(view.rules) else ()
        self.unseen_reds = {red.kind for red in reds if red not in seen and self.unseen[red.kind]}
        # One bit for each unseen copy, so that a mask of kinds is weighed by one bit count.
        self._copies = sum([_COPIES[n] << kind for kind, n in enumerate(self.unseen)])
        suits = (only_suit(one.melds) for one in self.others if len(one.melds) > 1)
        self.contested = {NUMBER_SUITS.index(suit) for suit in suits if suit}
        self.pond = mask_of(one.tile for one in view.own.pond)
        self.dora = count_kinds(dora_of(one) for one in view.indicators)
        self.scoring: dict[Tile, tuple[str, ...]] = {}
        honours = (*DRAGONS, view.own.wind.tile, view.standing.round_wind.tile)
        for tile, key in zip(honours, tactics.honour_patterns, strict=True):
            self.scoring[tile] = (*self.scoring.get(tile, ()), key)
        self.honour_values = np.array([len(self.scoring.get(tile, ())) for tile in PLAYING[27:]])

    def points(self, values: Floats, *, closed: bool) -> Floats:
        """What the seat gets on average for wins of so many fan or han."""
        return self.tactics.average_points(values, closed=closed) * self.stake_of(self.view.seat)

    def value_for(self, points: float, *, closed: bool) -> int:
        """The fan or han whose average win is nearest to so many points."""
        return int(np.abs(np.log(self.points(_VALUES, closed=closed) / points)).argmin())

    def stake_of(self, seat: int) -> float:
        return self.tactics.dealer_factor if seat == self.view.standing.dealer else 1.0

    def left(self, kinds: int) -> int:
        return (kinds * _COPIES[COPIES] & self._copies).bit_count()

    def useful(self, kinds: int) -> dict[Tile, int]:
        return {tile: self.unseen[tile.kind] for tile in tiles_in(kinds)}

    def is_isolated(self, tile: Tile) -> bool:
        reach = 0 if tile.is_honour else 2
        held = self.view.hand.concealed
        return sum(t.suit == tile.suit and abs(t.rank - tile.rank) <= reach for t in held) == 1

    def dora_in(self, tile: Tile) -> int:
        return self.dora[tile.kind] + tile.red


def only_suit(melds: Iterable[Meld]) -> str:
    """Empty if the sets hold no numbered suit, or several."""
    suits = {meld.tiles[0].suit for meld in melds if not meld.tiles[0].is_honour}
    return suits.pop() if len(suits) == 1 else ""


_COPIES = [sum(1 << KINDS * copy for copy in range(copies)) for copies in range(COPIES + 1)]
