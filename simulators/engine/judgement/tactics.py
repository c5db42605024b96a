"""What bots and the coach must know of a game beyond its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Generic, Protocol

from ..table import SeatView
from ..tiles import Tile
from ..variant import R
from .styles import PLAIN, Style
from .targets import Holding

if TYPE_CHECKING:
    from .candidates import Candidate
    from .position import Position
    from .prospects import HandAnalysis, Prospect
    from .routes import Aim, Route
    from .safety import Danger


class Opponent(Protocol):
    """A player whose open sets say something about the tiles on which they could win."""

    def chance(self, tile: Tile) -> float: ...


class Tactics(ABC, Generic[R]):
    # The patterns of a pung of each dragon, of the seat wind and of the round wind.
    honour_patterns: tuple[str, ...]
    # The coach's warnings against a call that loses the win, and a ready hand that cannot win.
    lost_win_warning: str
    barren_wait_warning: str
    # How much of a shortfall against the minimum a self-draw makes up.
    self_draw_value = 0
    # Whether it is a pattern in view, rather than shape, that justifies a slower discard.
    plays_by_plan = False

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def best_style(self) -> Style:
        return PLAIN

    def stated_minimum(self) -> int:
        """The value that a warning names as needed for a win, if any."""
        return 0

    @abstractmethod
    def aims(self, holding: Holding) -> Iterator[Aim]:
        """The patterns that are worth trying on this hand, before any scoring pungs."""

    @abstractmethod
    def route(self, aim: Aim, own: SeatView, *, closed: bool) -> Route | None:
        """The aim with its value, or None if it cannot be reached that way."""

    @abstractmethod
    def points_by_value(self, style: Style) -> tuple[float, ...]:
        """What a win of each value is worth. Any win also stops the others, so it grows slowly."""

    @abstractmethod
    def hoped_extra(self, route: Route) -> int:
        """What a win by this route usually brings beyond its value."""

    @abstractmethod
    def open_opponents(self, position: Position, others: Sequence[SeatView]) -> Sequence[Opponent]:
        """Those of the others who are a danger without having declared riichi."""

    @abstractmethod
    def discard_scores(
        self, analysis: HandAnalysis, danger: Danger, discards: list[Candidate]
    ) -> list[float]: ...

    @abstractmethod
    def call_score(self, danger: Danger, call: Candidate, passing: Candidate) -> float:
        """Above 0 if the call is better than passing."""

    def is_worth_a_lost_win(self, call: Candidate) -> bool:
        return False

    def stated_value(self, prospect: Prospect, *, quiet: bool) -> int:
        """The value that the coach names. A `quiet` hand is ready and does not declare riichi."""
        return prospect.value

    def further_prospects(self, analysis: HandAnalysis, discard: Tile | None) -> Iterable[Prospect]:
        """Plans that the coach names although the bots do not steer by them."""
        return ()

    def plan_outcome(
        self, analysis: HandAnalysis, prospect: Prospect, discard: Tile | None
    ) -> tuple[int, bool]:
        """The least that a plan scores, and whether it wins on a discard."""
        return prospect.route.value, not prospect.route.short
