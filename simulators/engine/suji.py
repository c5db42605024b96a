"""Which two-sided waits an opponent can still have on a tile, by suji and kabe."""

from typing import NamedTuple

from .tiles import COPIES, PLAYING, Tile, Tiles

# The two-sided waits on each kind, as kinds: the near tile, the far one and the other end.
SIDES = tuple(
    tuple(
        (tile.kind + step, tile.kind + 2 * step, tile.kind + 3 * step)
        for step in (-1, 1)
        if not tile.is_honour and 1 <= tile.rank + 3 * step <= 9
    )
    for tile in PLAYING
)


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
    for side in SIDES[tile.kind]:
        near, far, other_end = (PLAYING[kind] for kind in side)
        block = tuple(sorted((near, far)))
        if any(one.plain == other_end for one in pond):
            found.append(TwoSidedWait(block, "suji", other_end))
        elif gone := [one for one in block if in_sight.count(one) == COPIES]:
            found.append(TwoSidedWait(block, "kabe", gone[0]))
        else:
            found.append(TwoSidedWait(block))
    return found
