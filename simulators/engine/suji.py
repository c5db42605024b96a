"""Which two-sided waits an opponent can still have on a tile, by suji and kabe."""

from typing import NamedTuple

from .tiles import COPIES, PLAYING, Tile, Tiles


class TwoSidedWait(NamedTuple):
    """`reason` is `suji` or `kabe` if the tile `because` rules the wait out, and else empty."""

    block: Tiles
    reason: str = ""
    because: Tile | None = None


def two_sided_waits(tile: Tile, pond: Tiles, seen: Tiles = ()) -> list[TwoSidedWait]:
    """`pond` holds the opponent's discards, and `seen` all other tiles in sight.

    >>> [wait.reason for wait in two_sided_waits(Tile.of("4p"), (Tile.of("1p"),))]
    ['suji', '']
    """
    in_sight, found = [one.plain for one in pond + seen], []
    for step in () if tile.is_honour else (-1, 1):
        if not 1 <= tile.rank + 3 * step <= 9:
            continue
        near, far, other_end = (PLAYING[tile.kind + n * step] for n in (1, 2, 3))
        block = tuple(sorted((near, far)))
        if any(one.plain == other_end for one in pond):
            found.append(TwoSidedWait(block, "suji", other_end))
        elif gone := [one for one in block if in_sight.count(one) == COPIES]:
            found.append(TwoSidedWait(block, "kabe", gone[0]))
        else:
            found.append(TwoSidedWait(block))
    return found
