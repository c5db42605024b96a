"""Melds, hands and wins, which cannot be built with tiles that no set contains."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from .notation import parse, write
from .refusals import Impossible, Unreadable
from .tiles import COPIES, FACES, Tile, Tiles, Wind, ordered

HAND_SIZE = 13
SETS = 4
RIICHI_FLAGS = frozenset({"riichi", "double_riichi"})


class MeldKind(StrEnum):
    CHI = "chi"
    PON = "pon"
    KAN = "kan"
    ADDED_KAN = "added_kan"
    CLOSED_KAN = "closed_kan"


def is_run(tiles: Tiles) -> bool:
    first = min(tiles)
    kinds = sorted(tile.kind - first.kind for tile in tiles)
    return first.suit in "mps" and first.rank <= 7 and kinds == [0, 1, 2]


def is_alike(tiles: Tiles, size: int) -> bool:
    return len(tiles) == size and len({tile.kind for tile in tiles}) == 1


@dataclass(frozen=True, slots=True)
class Meld:
    """A declared set. In play it remembers the tile that was called and the seat it came from."""

    kind: MeldKind
    tiles: Tiles
    called: Tile | None = None
    source: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", ordered(self.tiles))
        if self.kind is MeldKind.CHI:
            fits = bool(self.tiles) and is_run(self.tiles)
        else:
            fits = is_alike(self.tiles, 4 if self.is_kan else 3)
        if not fits or self.tiles[0].is_bonus:
            raise Impossible("not_a_meld", tiles=self.tiles)

    @property
    def is_kan(self) -> bool:
        return self.kind not in (MeldKind.CHI, MeldKind.PON)

    @property
    def is_open(self) -> bool:
        return self.kind is not MeldKind.CLOSED_KAN

    def __str__(self) -> str:
        return write(self.tiles) if self.is_open else f"({write(self.tiles)})"


def parse_melds(text: str, letters: Mapping[str, str] | None = None) -> tuple[Meld, ...]:
    """Read sets one after another; brackets mark a concealed kong.

    >>> [str(meld.kind) for meld in parse_melds("123m 777z (1111p)")]
    ['chi', 'pon', 'closed_kan']
    """
    melds = []
    for index, part in enumerate(re.split(r"[(\[（]([^)\]）]*)[)\]）]", text)):
        if index % 2:
            melds.append(Meld(MeldKind.CLOSED_KAN, parse(part, letters)))
            continue
        try:
            runs = [parse(word, letters) for word in re.split(r"[\s,]+", part)]
        except Unreadable:
            runs = []
        for run in (
            runs if runs and all(len(run) >= 3 for run in runs if run) else [parse(part, letters)]
        ):
            melds += _split_melds(run)
    return tuple(melds)


def _split_melds(tiles: Tiles) -> list[Meld]:
    melds = []
    while tiles:
        size = 4 if is_alike(tiles[:4], 4) else 3
        kind = MeldKind.PON if is_alike(tiles[:3], 3) else MeldKind.CHI
        melds.append(Meld(MeldKind.KAN if size == 4 else kind, tiles[:size]))
        tiles = tiles[size:]
    return melds


def check_copies(tiles: Iterable[Tile]) -> None:
    tiles = tuple(tiles)
    for kind, copies in Counter(tile.kind for tile in tiles).items():
        face = FACES[kind]
        if face.is_bonus and copies > 1:
            raise Impossible("bonus_twice", tile=face)
        if copies > COPIES:
            raise Impossible("fifth_copy", tile=face)
    reds = [tile for tile in tiles if tile.red]
    for red in reds:
        if reds.count(red) > 1:
            raise Impossible("red_five_twice", tile=red)


@dataclass(frozen=True, slots=True)
class Hand:
    """Concealed tiles and melds. It may be unfinished."""

    concealed: Tiles
    melds: tuple[Meld, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "concealed", ordered(self.concealed))
        if self.concealed and self.concealed[-1].is_bonus:
            raise Impossible("bonus_in_hand", tile=self.concealed[-1])
        if len(self.melds) > SETS:
            raise Impossible("too_many_melds")
        check_copies(self.tiles)
        if self.size > HAND_SIZE + 1:
            raise Impossible("too_many_tiles", count=self.size)

    @classmethod
    def of(cls, concealed: str, melds: str = "") -> Hand:
        return cls(parse(concealed), parse_melds(melds))

    @property
    def tiles(self) -> Tiles:
        return self.concealed + tuple(tile for meld in self.melds for tile in meld.tiles)

    @property
    def size(self) -> int:
        """A kong counts as three tiles."""
        return len(self.concealed) + 3 * len(self.melds)

    @property
    def is_closed(self) -> bool:
        return not any(meld.is_open for meld in self.melds)

    @property
    def has_kan(self) -> bool:
        return any(meld.is_kan for meld in self.melds)

    def plus(self, tile: Tile) -> Hand:
        return Hand((*self.concealed, tile), self.melds)

    def minus(self, tile: Tile) -> Hand:
        rest = list(self.concealed)
        rest.remove(tile)
        return Hand(tuple(rest), self.melds)


@dataclass(frozen=True, slots=True)
class Win:
    """A claim to have won, for either game. `hand` includes the winning tile."""

    hand: Hand
    tile: Tile
    self_draw: bool = False
    seat_wind: Wind = Wind.SOUTH
    round_wind: Wind = Wind.EAST
    flags: frozenset[str] = frozenset()
    bonus: Tiles = ()
    dora_indicators: Tiles = ()
    ura_indicators: Tiles = ()

    def __post_init__(self) -> None:
        if self.hand.size <= HAND_SIZE:
            raise Impossible("too_few_tiles", count=HAND_SIZE + 1 - self.hand.size)
        if self.tile not in self.hand.concealed:
            raise Impossible("win_not_in_hand", tile=self.tile)
        for tile in self.bonus:
            if not tile.is_bonus:
                raise Impossible("not_bonus", tile=tile)
        for tile in self.dora_indicators + self.ura_indicators:
            if tile.is_bonus:
                raise Impossible("bonus_in_riichi")
        check_copies(self.hand.tiles + self.bonus + self.dora_indicators + self.ura_indicators)

    @property
    def is_dealer(self) -> bool:
        return self.seat_wind is Wind.EAST

    @property
    def in_riichi(self) -> bool:
        return bool(self.flags & RIICHI_FLAGS)
