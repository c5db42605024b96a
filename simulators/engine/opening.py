"""Where the dice break the wall, and who is dealt which of its tiles.

Stacks are numbered in the order of drawing, clockwise from the right end of East's wall.
"""

from dataclasses import dataclass

from .hands import HAND_SIZE
from .tiles import SEAT_COUNT, Wind
from .variant import Rules, variant_of

BLOCK = 4
BLOCK_TILES = HAND_SIZE // BLOCK * BLOCK * SEAT_COUNT


def dice_count(rules: Rules) -> int:
    return variant_of(rules).dice


@dataclass(frozen=True, slots=True)
class Opening:
    tiles: int
    total: int
    dead_stacks: int

    @classmethod
    def of(cls, total: int, rules: Rules) -> "Opening":
        variant = variant_of(rules)
        return cls(len(variant.tile_set(rules)), total, variant.dead_wall // 2)

    @property
    def per_side(self) -> int:
        return self.tiles // (2 * SEAT_COUNT)

    @property
    def wall(self) -> Wind:
        """Whose wall is broken: the dealer counts as 1, and the count runs in turn order."""
        return Wind.EAST.after(self.total - 1)

    @property
    def live(self) -> int:
        """Tiles left to draw after the deal."""
        return self.tiles - 2 * self.dead_stacks - SEAT_COUNT * HAND_SIZE - 1

    def stack(self, distance: int) -> int:
        """The stack so far after the break; a negative distance lies behind it."""
        return (-self.wall % SEAT_COUNT * self.per_side + self.total + distance) % (
            SEAT_COUNT * self.per_side
        )

    def behind(self, count: int) -> list[int]:
        return [self.stack(-distance) for distance in range(1, count + 1)]

    @property
    def indicator(self) -> int:
        return self.stack(-3)

    def deal(self) -> list[tuple[int, int, Wind]]:
        """Stack, layer (0 is the top) and receiver of each dealt tile, in order."""
        return [
            (self.stack(n // 2), n % 2, Wind((n // BLOCK if n < BLOCK_TILES else n) % SEAT_COUNT))
            for n in range(SEAT_COUNT * HAND_SIZE + 1)
        ]
