"""What a seat's view says about the unseen tiles, worked out once for all its candidates."""

from collections.abc import Iterable
from typing import Any

from ..hands import Meld
from ..riichi.dora import dora_of
from ..table import View
from ..tiles import COPIES, DRAGONS, KINDS, NUMBER_SUITS, SEAT_COUNT, Tile, count_kinds
from ..variant import shapes_of, variant_of
from .styles import PLAIN, Style
from .tactics import Tactics
from .targets import HONOURS, SUITS, mask_of, tiles_in


class Position:
    def __init__(self, view: View, tactics: Tactics[Any], style: Style = PLAIN) -> None:
        self.view, self.rules, self.style = view, view.rules, style
        self.tactics, self.variant = tactics, variant_of(view.rules)
        self.points = tactics.points_by_value(style)
        self.shapes = shapes_of(view.rules)
        self.turns = view.left // SEAT_COUNT
        self.unseen = [COPIES - n for n in count_kinds(view.seen + view.hand.tiles)]
        if view.offer and view.offer.kan and view.offer.seat != view.seat:
            self.unseen[view.offer.tile.kind] = 0
        # One bit for each unseen copy, so that a mask of kinds is weighed by one bit count.
        self._copies = sum([_COPIES[n] << kind for kind, n in enumerate(self.unseen)])
        self._shares = _shares(view, style)
        self.pond = mask_of(one.tile for one in view.own.pond)
        self.dora = count_kinds(dora_of(one) for one in view.indicators)
        self.scoring: dict[Tile, tuple[str, ...]] = {}
        honours = (*DRAGONS, view.own.wind.tile, view.standing.round_wind.tile)
        for tile, key in zip(honours, tactics.honour_patterns, strict=True):
            self.scoring[tile] = (*self.scoring.get(tile, ()), key)

    def left(self, kinds: int) -> int:
        return (kinds * _COPIES[COPIES] & self._copies).bit_count()

    def supply(self, kinds: int) -> float:
        """The unseen copies, each weighed by how likely it is to come our way."""
        return sum([share * self.left(kinds & some) for share, some in self._shares])

    def useful(self, kinds: int) -> dict[Tile, int]:
        return {tile: self.unseen[tile.kind] for tile in tiles_in(kinds)}

    def is_isolated(self, tile: Tile) -> bool:
        reach = 0 if tile.is_honour else 2
        held = self.view.hand.concealed
        return sum(t.suit == tile.suit and abs(t.rank - tile.rank) <= reach for t in held) == 1

    def dora_in(self, tile: Tile) -> int:
        return self.dora[tile.kind] + tile.red


def _shares(view: View, style: Style) -> list[tuple[float, int]]:
    """(weight, mask of kinds) pairs. A suit that an opponent's sets collect can weigh less."""
    shares = [1.0, 1.0, 1.0]
    for other in view.seats:
        if other.seat != view.seat and (suit := only_suit(other.melds)):
            shares[NUMBER_SUITS.index(suit)] *= style.contested
    kinds = {style.for_honour: HONOURS}
    for share, suit_kinds in zip(shares, SUITS, strict=False):
        kinds[share] = kinds.get(share, 0) | suit_kinds
    return list(kinds.items())


def only_suit(melds: Iterable[Meld]) -> str:
    """Empty if the sets hold no numbered suit, or several."""
    suits = {meld.tiles[0].suit for meld in melds if not meld.tiles[0].is_honour}
    return suits.pop() if len(suits) == 1 else ""


_COPIES = [sum(1 << KINDS * copy for copy in range(copies)) for copies in range(COPIES + 1)]
