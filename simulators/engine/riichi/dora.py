"""Indicators and the dora that they point to."""

from ..hands import Win
from ..tiles import DRAGONS, PLAYING, WINDS, Tile, Tiles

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


def dora_in(win: Win, *, red_fives: bool) -> dict[str, Tiles]:
    tiles = win.hand.tiles
    found = {
        "dora": dora_among(tiles, win.dora_indicators),
        "aka_dora": tuple(tile for tile in tiles if tile.red and red_fives),
        "ura_dora": dora_among(tiles, win.ura_indicators if win.in_riichi else ()),
    }
    return {key: some for key, some in found.items() if some}
