"""Where the own hand breaks into two rows on a narrow screen."""

from simulators.engine.tiles import Tiles

# Eight tiles still make 44 px targets on a 360 px phone. Longer rows need smaller tiles.
ROW, LONGEST_ROW = 8, 10
_SUITS, _GROUPS, _GAP, _NEIGHBOURS, _SAME = range(5)


def first_row_length(standing: Tiles) -> int:
    """`standing` is the sorted hand without a drawn tile, for which the last row keeps room."""
    size = len(standing)
    places = size + (size % 3 == 1)
    if places <= ROW:
        return size

    def badness(length: int) -> tuple[bool, int, int, int]:
        longest, seam = max(length, places - length), _seam(standing, length)
        return seam > _GROUPS, max(longest, ROW), seam, longest

    return min(range(max(1, places - LONGEST_ROW), min(size, LONGEST_ROW + 1)), key=badness)


def _seam(tiles: Tiles, index: int) -> int:
    """How closely the tiles on either side of a break belong together."""
    left, right = tiles[index - 1], tiles[index]
    if left.suit != right.suit:
        return _SUITS
    if left.kind == right.kind:
        return _SAME
    if left.is_honour or right.rank - left.rank > 2:
        return _GROUPS
    return _GAP if right.rank - left.rank == 2 else _NEIGHBOURS
