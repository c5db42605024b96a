"""A quick way to a hand's waits, which the table needs after every discard."""

from bisect import bisect_left

from ..hands import HAND_SIZE
from ..readings import Shapes
from ..tiles import COPIES, ORPHANS, PLAYING, Tiles, ordered
from ..waits import shape_waits

_ORPHANS = frozenset(ORPHANS)


def _is_whole(tiles: Tiles) -> bool:
    """Whether one suit's plain tiles are all sets, with one pair if their number calls for it."""
    if len(tiles) % 3 == 2:
        pairs = (n for n in range(len(tiles) - 1) if tiles[n] == tiles[n + 1])
        return any(_is_whole(tiles[:n] + tiles[n + 2 :]) for n in pairs)
    if len(tiles) % 3 or not tiles:
        return not tiles
    first, *rest = tiles
    if first == rest[1]:
        return _is_whole(tiles[3:])
    run = PLAYING[first.kind + 1 : first.kind + 3]
    if first.is_honour or run[0] not in rest or run[1] not in rest:
        return False
    rest.remove(run[0])
    rest.remove(run[1])
    return _is_whole(tuple(rest))


def _completing(tiles: Tiles) -> Tiles:
    faces = PLAYING[max(0, tiles[0].kind - 1) : tiles[-1].kind + 2]
    same = (t for t in faces if t.suit == tiles[0].suit and tiles.count(t) < COPIES)
    return tuple(tile for tile in same if _is_whole(ordered((*tiles, tile))))


def _suits(concealed: Tiles) -> tuple[Tiles, ...]:
    tiles = tuple([PLAYING[tile.kind] for tile in concealed])
    p, s, z = (bisect_left(tiles, PLAYING[first]) for first in (9, 18, 27))
    return tiles[:p], tiles[p:s], tiles[s:z], tiles[z:]


def _may_be_special(concealed: Tiles) -> bool:
    if len(concealed) < HAND_SIZE:
        return False
    kinds = len({tile.kind for tile in concealed})
    return kinds <= len(concealed) - 6 or len(_ORPHANS.intersection(concealed)) >= 12


def waits_of(concealed: Tiles, shapes: Shapes) -> Tiles:
    """The same tiles as `shape_waits` gives."""
    if len(concealed) % 3 != 1:
        return ()
    if _may_be_special(concealed):
        return shape_waits(concealed, shapes)
    rest = [suit for suit in _suits(concealed) if len(suit) % 3 or not _is_whole(suit)]
    if len(rest) == 1:
        return _completing(rest[0])
    if len(rest) != 2 or len(rest[0]) % 3 != 2:
        return ()
    low, high = rest
    return (_completing(low) if _is_whole(high) else ()) + (
        _completing(high) if _is_whole(low) else ()
    )


def may_become_ready(concealed: Tiles) -> bool:
    """False only if no discard makes it ready. A discard and a wait complete two suits at most."""
    broken = sum(not _is_whole(suit) for suit in _suits(concealed))
    return broken <= 2 or _may_be_special(concealed)
