"""What the coach says. docs/table.md lists the codes."""

from dataclasses import dataclass

from ..judgement.candidates import Estimate
from ..judgement.safety import Safety
from ..refusals import Illegal
from ..table import Action, Blocked, Furiten, Move
from ..tiles import Tile, Tiles
from .grades import GOOD, grade_of
from .place import Goal

_NO_ESTIMATE = Estimate()


@dataclass(frozen=True, slots=True)
class Note:
    code: str
    tiles: Tiles = ()
    count: int = 0
    key: str = ""


@dataclass(frozen=True, slots=True)
class RatedMove:
    """The hand after an action. `value` is the fan or han in prospect.

    `plan` names the pattern that the hand is then on, if it is on one.
    """

    action: Action
    shanten: int
    useful: dict[Tile, int]
    value: int
    risk: float
    reasons: tuple[Note, ...]
    warnings: tuple[Note, ...]
    estimate: Estimate = _NO_ESTIMATE
    plan: Note | None = None

    @property
    def live(self) -> Tiles:
        """The useful tiles of which a copy is unseen."""
        return tuple(tile for tile, copies in self.useful.items() if copies)

    @property
    def points(self) -> float:
        return self.estimate.points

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
    ordinary_win: float = 1.0
    goal: Goal | None = None

    @property
    def left(self) -> int:
        return sum(self.useful.values())

    @property
    def best(self) -> RatedMove | None:
        return self.choices[0] if self.choices else None

    @property
    def close(self) -> tuple[RatedMove, ...]:
        """The other moves that are as good as the best, within what the estimates can tell."""
        if self.best is None or self.best.action.move is Move.WIN:
            return ()
        behind = ((one, self.best.points - one.points) for one in self.choices[1:])
        return tuple(one for one, lost in behind if grade_of(lost, self.ordinary_win) == GOOD)

    def choice_for(self, action: Action) -> RatedMove:
        for choice in self.choices:
            if choice.action == action:
                return choice
        raise Illegal("not_now", action=action)
