"""A whole table from a short description. Discards that do not matter are made up."""

from collections.abc import Iterable, Mapping
from heapq import nsmallest
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from simulators.engine.distance import outlook
from simulators.engine.hands import Hand, Meld, parse_melds
from simulators.engine.notation import parse
from simulators.engine.riichi.dora import dora_of
from simulators.engine.standing import Standing
from simulators.engine.table import View, start, view_of
from simulators.engine.table.arranging import Spread, arranged
from simulators.engine.tiles import SEAT_COUNT, SEATS, Tile, Tiles, Wind, without
from simulators.engine.variant import Rules, variant_of

YOU, RIGHT, OPPOSITE, LEFT = SEATS
# Players let honours and terminals go in their first turns.
OPENING = 3


class Shown(NamedTuple):
    """A player's sets and latest discards, in notation. A riichi is on the last of those."""

    pond: str = ""
    melds: str = ""
    riichi: bool = False


def sketch(
    rules: Rules,
    hand: str,
    tile: str,
    *,
    source: int = YOU,
    turn: int = 7,
    wind: Wind = Wind.SOUTH,
    indicator: str = "",
    shown: Mapping[int, Shown] = MappingProxyType({}),
    standing: Standing | None = None,
) -> View:
    """You hold `hand`, and in your `turn` you draw `tile` or are offered it from `source`.

    `source` and the keys of `shown` count round the table from you.
    """
    standing = standing or start(rules)
    seat = (standing.dealer + wind) % SEAT_COUNT
    given = [shown.get((number - seat) % SEAT_COUNT, Shown()) for number in SEATS]
    drawer, held, indicators = (seat + source) % SEAT_COUNT, parse(hand), parse(indicator)
    own = Hand(held, parse_melds(given[seat].melds))
    named = [t for one in given for t in (*parse(one.pond), *parse(one.melds))]
    filler = PondFiller(rules, own, Tile.of(tile), (*named, *indicators))
    if variant_of(rules).has_dora and not indicators:
        indicators = (filler.indicator(),)
    spreads = []
    for number, one in enumerate(given):
        length = turn - (standing.wind_of(number) >= standing.wind_of(drawer))
        last, melds = parse(one.pond), parse_melds(one.melds)
        pond = filler.pond(length - len(last), melds) + last
        spreads.append(Spread(pond, melds, len(pond) - 1 if one.riichi else None))
    table = arranged(rules, standing, spreads, seat, held, (drawer, Tile.of(tile)), indicators)
    return view_of(table, seat)


class PondFiller:
    """Picks tiles that neither are in the hand nor would help it, as long as there are any."""

    def __init__(self, rules: Rules, hand: Hand, tile: Tile, named: Tiles) -> None:
        every = tuple(one for one in variant_of(rules).tile_set(rules) if not one.is_bonus)
        self.stock = [one for one in without(every, *hand.concealed, tile, *named) if not one.red]
        Random(" ".join(map(str, (*hand.concealed, tile, *named)))).shuffle(self.stock)
        self.held = {one.plain for one in (*hand.tiles, tile)}
        self.useful = set(outlook(hand.plus(tile)).useful) | set(outlook(hand).useful)

    def indicator(self) -> Tile:
        tile = min(self.stock, key=lambda one: (self._matters(dora_of(one)), self._matters(one)))
        self.stock.remove(tile)
        return tile

    def _matters(self, tile: Tile) -> tuple[bool, bool]:
        return tile in self.held, tile in self.useful

    def pond(self, length: int, melds: Iterable[Meld]) -> Tiles:
        """A player does not discard the suits of their sets."""
        collected = {meld.tiles[0].suit for meld in melds} - {"z"}
        early = self._discards(min(length, OPENING), collected, is_early=True)
        return early + self._discards(length - OPENING, collected, is_early=False)

    def _discards(self, count: int, collected: set[str], *, is_early: bool) -> Tiles:
        def unfitness(tile: Tile) -> tuple[bool, ...]:
            is_held, is_useful = self._matters(tile)
            return is_held, tile.suit in collected, is_useful, is_early and not tile.is_orphan

        tiles = tuple(nsmallest(count, self.stock, key=unfitness))
        self.stock = list(without(tuple(self.stock), *tiles))
        return tiles
