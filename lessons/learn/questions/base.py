"""What the runner needs of a question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.engine.table import View
from simulators.engine.tiles import Tile

# The values of the chosen choices, in the order of the choices, or the numbers entered.
Answer = tuple[str, ...]


class Control(StrEnum):
    TILE = "tile"  # tap one tile
    TILES = "tiles"  # tick tiles
    CUTS = "cuts"  # tick the tiles after which a row parts
    OPTION = "option"  # press one button
    OPTIONS = "options"  # tick names
    SEAT = "seat"  # press one of four seats, the first at the bottom
    NUMBERS = "numbers"  # enter a number for each choice


class Choice(NamedTuple):
    """`label` is a Tile for the tile controls, else text or markup."""

    value: str
    label: object


@dataclass(frozen=True, slots=True)
class Scene:
    """What lies on the felt: short facts, then rows of (caption, markup from `display`).

    With `table`, the drawn table comes first.
    """

    facts: Sequence[object] = ()
    rows: Sequence[tuple[object, Markup]] = ()
    table: View | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    """A wrong answer's reasons should say why without giving the solution away."""

    right: bool
    reasons: Sequence[Markup] = ()


class Question(ABC):
    """The runner checks an answer against `choices` before `judge` sees it."""

    control: Control = Control.OPTION
    has_long_choices = False

    @abstractmethod
    def prompt(self) -> Markup:
        """The goal, in one line."""

    def scene(self) -> Scene:
        return Scene()

    def caption(self) -> str:
        """What the tiles to tap are, when other rows lie above them."""
        return _("Your hand")

    @abstractmethod
    def choices(self) -> Sequence[Choice]: ...

    @abstractmethod
    def judge(self, answer: Answer) -> Verdict: ...

    @abstractmethod
    def solution(self) -> Answer:
        """One right answer."""

    @abstractmethod
    def hint(self) -> Markup: ...

    def working(self) -> Markup:
        """Tables or pictures that explain the solution, shown once it is known."""
        return Markup()

    def working_after(self, answer: Answer) -> Markup:
        """The same, for a question that can set the learner's own answer beside the solution."""
        return self.working()


def tile_choices(tiles: Sequence[Tile]) -> list[Choice]:
    """Values are indexes in the row, so that equal tiles can be told apart."""
    return [Choice(str(index), tile) for index, tile in enumerate(tiles)]
