"""Tiles and winds."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

from .refusals import Unreadable

NUMBER_SUITS = "mps"
COPIES = 4
KINDS = 34
_RANKS = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 4, "g": 4}


class Tile(int):
    """One tile face. Each exists once, and as an integer it sorts in canonical order.

    >>> Tile.of("0p") < Tile.of("5p"), Tile.of("0p").plain
    (True, Tile.of('5p'))
    """

    suit: str
    rank: int
    kind: int
    red: bool
    is_honour: bool
    is_terminal: bool
    is_orphan: bool
    is_bonus: bool

    @staticmethod
    def of(code: str) -> Tile:
        try:
            return _BY_CODE[code]
        except KeyError:
            raise Unreadable("no_such_tile", text=code) from None

    @property
    def plain(self) -> Tile:
        return FACES[self.kind]

    @property
    def is_wind(self) -> bool:
        return self.is_honour and self.rank <= len(Wind)

    @property
    def is_dragon(self) -> bool:
        return self.is_honour and self.rank > len(Wind)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Tile.of, (str(self),)

    def __str__(self) -> str:
        return f"{0 if self.red else self.rank}{self.suit}"

    def __repr__(self) -> str:
        return f"Tile.of('{self}')"


Tiles = tuple[Tile, ...]


def _make(kind: int, suit: str, rank: int, *, red: bool = False) -> Tile:
    tile = Tile(2 * kind + (not red))
    terminal = suit in NUMBER_SUITS and rank in (1, 9)
    vars(tile).update(
        suit=suit,
        rank=rank,
        kind=kind,
        red=red,
        is_honour=suit == "z",
        is_terminal=terminal,
        is_orphan=terminal or suit == "z",
        is_bonus=kind >= KINDS,
    )
    return tile


_NAMES = [(suit, rank) for suit, ranks in _RANKS.items() for rank in range(1, ranks + 1)]
FACES: Tiles = tuple(_make(kind, suit, rank) for kind, (suit, rank) in enumerate(_NAMES))
PLAYING, BONUS = FACES[:KINDS], FACES[KINDS:]
RED_FIVES: Tiles = tuple(_make(t.kind, t.suit, 5, red=True) for t in FACES[4:27:9])
ORPHANS: Tiles = tuple(tile for tile in PLAYING if tile.is_orphan)
WINDS, DRAGONS = PLAYING[27:31], PLAYING[31:]
_BY_CODE = {str(tile): tile for tile in FACES + RED_FIVES}


class Wind(IntEnum):
    """Winds in turn order."""

    EAST = 0
    SOUTH = 1
    WEST = 2
    NORTH = 3

    @property
    def tile(self) -> Tile:
        return WINDS[self]

    @property
    def letter(self) -> str:
        return self.name[0]

    def after(self, turns: int = 1) -> Wind:
        return Wind((self + turns) % len(Wind))


SEAT_COUNT = len(Wind)
SEATS = range(SEAT_COUNT)


def after(seat: int) -> list[int]:
    """The other seats in turn order."""
    return [(seat + step) % SEAT_COUNT for step in SEATS[1:]]


def count_kinds(tiles: Iterable[Tile]) -> list[int]:
    counts = [0] * KINDS
    for tile in tiles:
        counts[tile.kind] += 1
    return counts


def without(tiles: Tiles, *taken: Tile) -> Tiles:
    rest = list(tiles)
    for tile in taken:
        rest.remove(tile)
    return tuple(rest)


def ordered(tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted(tiles))


def full_set(*, red_fives: bool = False, bonus: bool = False) -> Tiles:
    tiles = PLAYING * COPIES
    if red_fives:
        tiles = without(tiles, *(five.plain for five in RED_FIVES)) + RED_FIVES
    return ordered(tiles + (BONUS if bonus else ()))
