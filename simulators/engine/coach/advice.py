"""What the coach says. docs/table.md lists the codes."""

from dataclasses import dataclass

from ..judgement.safety import Safety
from ..refusals import Illegal
from ..table import Action, Blocked, Furiten
from ..tiles import Tile, Tiles


@dataclass(frozen=True, slots=True)
class Note:
    code: str
    tiles: Tiles = ()
    count: int = 0
    key: str = ""


@dataclass(frozen=True, slots=True)
class RatedMove:
    """The hand after an action. `value` is the fan or han in prospect."""

    action: Action
    shanten: int
    useful: dict[Tile, int]
    value: int
    risk: float
    reasons: tuple[Note, ...]
    warnings: tuple[Note, ...]

    @property
    def left(self) -> int:
        return sum(self.useful.values())


@dataclass(frozen=True, slots=True)
class Plan:
    """`value` is the whole hand's, without dora; `enough` says if it wins on a discard."""

    key: str
    shanten: int
    value: int
    useful: dict[Tile, int]
    closed: bool
    enough: bool
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class Threat:
    seat: int
    tiles: tuple[Safety, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    shanten: int
    useful: dict[Tile, int]
    choices: tuple[RatedMove, ...]
    plans: tuple[Plan, ...]
    threats: tuple[Threat, ...]
    blocked: Blocked | None
    furiten: Furiten | None

    @property
    def left(self) -> int:
        return sum(self.useful.values())

    @property
    def best(self) -> RatedMove | None:
        return self.choices[0] if self.choices else None

    def choice_for(self, action: Action) -> RatedMove:
        for choice in self.choices:
            if choice.action == action:
                return choice
        raise Illegal("not_now", action=action)
