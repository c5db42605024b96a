"""The wall: thirteen tiles for each wind from East on, then the draws.

Replacements come from its end. In riichi the five pairs of indicator and ura indicator lie
just before the last four tiles.
"""

from collections.abc import Sequence
from random import Random

from ..hands import HAND_SIZE
from ..refusals import Impossible
from ..tiles import SEAT_COUNT, Tile, Tiles
from ..variant import Rules, variant_of

DEALT = SEAT_COUNT * HAND_SIZE
DEAD_WALL = 14
MOST_KANS = 4
_FIRST_INDICATOR = -MOST_KANS - 1


def tiles_of(rules: Rules) -> Tiles:
    return variant_of(rules).tile_set(rules)


def shuffled(rules: Rules, rng: Random) -> Tiles:
    tiles = list(tiles_of(rules))
    rng.shuffle(tiles)
    return tuple(tiles)


def indicators_in(wall: Tiles, count: int, *, ura: bool = False) -> Tiles:
    return wall[_FIRST_INDICATOR - ura :: -2][:count]


def indicator_places(size: int) -> range:
    """Where the dora indicators lie in a wall of so many tiles, the first to be turned first."""
    return range(size + _FIRST_INDICATOR, size - DEAD_WALL, -2)


def stacked(
    rules: Rules,
    rng: Random,
    hands: Sequence[Tiles] = (),
    draws: Tiles = (),
    *,
    replacements: Tiles = (),
    indicators: Tiles = (),
    ura: Tiles = (),
) -> Tiles:
    """A wall with the given tiles in place (hands from East on) and the rest shuffled."""
    placed: dict[int, Tile] = dict(enumerate(draws, DEALT))
    for wind, hand in enumerate(hands):
        placed.update(enumerate(hand, wind * HAND_SIZE))
    rest = list(shuffled(rules, rng))
    size = len(rest)
    placed.update((size - 1 - n, tile) for n, tile in enumerate(replacements))
    for below, row in enumerate((indicators, ura)):
        placed.update((size + _FIRST_INDICATOR - below - 2 * n, tile) for n, tile in enumerate(row))
    for tile in placed.values():
        if tile not in rest:
            raise Impossible("fifth_copy", tile=tile)
        rest.remove(tile)
    # Bonus tiles that nobody placed go last, so that they disturb no scripted draw.
    rest.sort(key=lambda tile: not tile.is_bonus)
    return tuple(placed.get(index) or rest.pop() for index in range(size))
