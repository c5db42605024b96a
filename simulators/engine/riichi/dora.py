"""Indicators and the dora that they point to."""

from ..hands import Win
from ..tiles import COPIES, DRAGONS, PLAYING, RED_FIVES, WINDS, Tile, Tiles

MOST_INDICATORS = 5


def dora_of(indicator: Tile) -> Tile:
    """
    >>> dora_of(Tile.of("9m")), dora_of(Tile.of("7z"))
    (Tile.of('1m'), Tile.of('5z'))
    """
    if indicator.is_honour:
        cycle = WINDS if indicator.is_wind else DRAGONS
    else:
        cycle = PLAYING[indicator.kind // 9 * 9 :][:9]
    return cycle[(cycle.index(indicator.plain) + 1) % len(cycle)]


def dora_among(tiles: Tiles, indicators: Tiles) -> Tiles:
    """A tile appears once for each indicator that points to it."""
    return tuple(tile for one in indicators for tile in tiles if tile.kind == dora_of(one).kind)


def unmarked_reds(tiles: Tiles) -> Tiles:
    """The red fives that must be there, because all four fives of their suit are."""
    return tuple(red for red in RED_FIVES if tiles.count(red.plain) == COPIES)


def dora_in(win: Win, *, red_fives: bool) -> dict[str, Tiles]:
    tiles = win.hand.tiles
    reds = (*(tile for tile in tiles if tile.red), *unmarked_reds(tiles))
    found = {
        "dora": dora_among(tiles, win.dora_indicators),
        "aka_dora": reds if red_fives else (),
        "ura_dora": dora_among(tiles, win.ura_indicators if win.in_riichi else ()),
    }
    return {key: some for key, some in found.items() if some}
