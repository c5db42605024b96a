"""The hand editor's state: a hand, its melds and the areas around it, such as the indicators."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from simulators.engine.hands import HAND_SIZE, Hand, Meld
from simulators.engine.tiles import COPIES, PLAYING, RED_FIVES, Tile, Tiles, ordered
from simulators.engine.typed_hands import TypedHand

# The rows of tiles that an editor can have beside the hand: (label, most tiles).
AREAS = {
    "bonus": (gettext_lazy("Flowers and seasons"), 8),
    "dora_indicators": (gettext_lazy("Dora indicators"), 5),
    "ura_indicators": (gettext_lazy("Ura dora indicators"), 5),
    "discards": (gettext_lazy("Your discards"), 30),
    "pond": (gettext_lazy("Discards"), 30),
    "seen": (gettext_lazy("Other tiles seen"), 80),
}
MELD_MODES = ("chi", "pon", "kan", "closed_kan", "red_chi")


class EditorLayout(NamedTuple):
    """`suffix` ends the names of its fields. If it `wins`, the last tile is the winning one.

    Where that tile need not win, `just_came` has it called the last tile. `resting` is the mode to
    which the editor returns: for an opponent, whose hand is hidden, it is an area.
    """

    areas: tuple[str, ...] = ()
    red_fives: bool = False
    wins: bool = True
    suffix: str = ""
    most: int = HAND_SIZE + 1
    just_came: bool = False
    resting: str = "hand"

    @property
    def hand_field(self) -> str:
        return f"hand{self.suffix}"

    @property
    def melds_field(self) -> str:
        return f"melds{self.suffix}"

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.hand_field, self.melds_field, *(name + self.suffix for name in self.areas))

    @property
    def modes(self) -> tuple[str, ...]:
        """What a tap on the palette can add."""
        sets = (mode for mode in MELD_MODES if self.red_fives or mode != "red_chi")
        areas = (area for area in self.areas if area not in ("bonus", self.resting))
        return (self.resting, *sets, *areas)


@dataclass
class Editor:
    """`readings` are those of an ambiguous text. `hand` is set once the tiles are found valid."""

    layout: EditorLayout
    typed: TypedHand
    readings: tuple[TypedHand, ...]
    concealed: list[Tile]
    melds: list[Meld]
    areas: dict[str, list[Tile]]
    mode: str
    was_cleared: bool = False
    hand: Hand | None = None
    elsewhere: Tiles = ()  # in the page's other editors

    @property
    def size(self) -> int:
        return len(self.concealed) + 3 * len(self.melds)

    @property
    def winning(self) -> Tile | None:
        full = self.layout.wins and self.size == HAND_SIZE + 1
        return self.concealed[-1] if full and self.concealed else None

    @property
    def tiles(self) -> Tiles:
        melded = (tile for meld in self.melds for tile in meld.tiles)
        return (*self.concealed, *melded, *(t for area in self.areas.values() for t in area))

    @property
    def exhausted(self) -> frozenset[Tile]:
        tiles = self.tiles + self.elsewhere
        gone = {kind for kind, n in Counter(t.kind for t in tiles).items() if n >= COPIES}
        reds = (red for red in RED_FIVES if red.kind in gone or red in tiles)
        return frozenset((*(tile for tile in PLAYING if tile.kind in gone), *reds))

    def area(self, name: str) -> Tiles:
        return tuple(self.areas.get(name, ()))

    @property
    def waiting_tiles(self) -> Tiles:
        """The concealed tiles in order, without the winning one."""
        return ordered(self.concealed[:-1] if self.winning else self.concealed)
