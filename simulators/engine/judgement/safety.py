"""Which waits an opponent cannot have, by furiten and by the tiles on show."""

from typing import NamedTuple

from ..suji import SIDES
from ..table import SeatView, View
from ..tiles import COPIES, PLAYING, Tile, Tiles
from .position import Position
from .targets import mask_of

# A two-sided wait is a pair of neighbours, 2 and 3 up to 7 and 8, in one of three suits.
TWO_SIDED_WAITS = 18
_LOWER_ENDS = mask_of(tile for tile in PLAYING[:27] if tile.rank <= 6)


class Safety(NamedTuple):
    """`risk` is the chance that the tile deals in to one ready opponent."""

    tile: Tile
    reason: str
    because: Tiles
    risk: float


class SafetyReader:
    """`passed` are the kinds that went by since this opponent's hand last changed."""

    def __init__(self, position: Position, other: SeatView) -> None:
        self.position, self.other = position, other
        self.pond = mask_of(one.tile for one in other.pond)
        self.unchanged = 0
        while self.unchanged < len(other.pond) and other.pond[-1 - self.unchanged].tsumogiri:
            self.unchanged += 1
        self.passed = _gone_by(position.view, other, self.unchanged + 1)
        # Only a riichi cannot have changed its mind, or have had no yaku for a tile that went by.
        barred = self.pond | (self.passed if other.riichi else 0)
        self.barred = barred if position.variant.has_furiten else 0

    @property
    def live_waits(self) -> int:
        """How many of the two-sided waits are still possible."""
        return (_LOWER_ENDS & ~(self.barred | self.barred >> 3)).bit_count()

    def reason(self, tile: Tile) -> tuple[str, Tiles]:
        kind, unseen = tile.kind, self.position.unseen
        if self.barred >> kind & 1:
            return "genbutsu" if self.pond >> kind & 1 else "passed", (tile.plain,)
        if tile.is_honour:
            reason = "honour_seen" if unseen[kind] <= 1 else "honour"
            return reason, (tile,) * (COPIES - unseen[kind])
        suji, walls, sides = self.sides(tile)
        if sides:
            return "half_suji" if suji else "live", suji
        return ("kabe", walls) if walls else ("suji", suji)

    def sides(self, tile: Tile) -> tuple[Tiles, Tiles, tuple[int, ...]]:
        """For the two-sided waits on a numbered tile: the discards and the walls that rule one
        out, and for each of the others the unseen copies of its scarcer tile."""
        unseen = self.position.unseen
        suji: Tiles = ()
        walls: Tiles = ()
        left: tuple[int, ...] = ()
        for near, far, other_end in SIDES[tile.kind]:
            scarcer = near if unseen[near] <= unseen[far] else far
            if self.barred >> other_end & 1:
                suji += (PLAYING[other_end],)
            elif unseen[scarcer]:
                left += (unseen[scarcer],)
            else:
                walls += (PLAYING[scarcer],)
        return suji, walls, left


def _gone_by(view: View, other: SeatView, turns: int) -> int:
    """The kinds discarded since the seat's riichi, or else since its discard so many turns ago."""
    kinds, undecided = 0, view.events[-1] if view.offer else None
    for event in reversed(view.events):
        if event.kind in ("discard", "riichi") and event.tile is not None:
            kinds |= (event is not undecided) << event.tile.kind
            turns -= event.seat == other.seat
            if event.seat == other.seat and (event.kind == "riichi" if other.riichi else not turns):
                return kinds
    return 0 if other.riichi else kinds
