"""What bots and the coach must know of a game beyond its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..standing import Standing
from ..table import SeatView
from ..tiles import SEAT_COUNT, SEATS, Tile
from ..variant import R, Score, variant_of
from .forms import Floats
from .targets import Holding

if TYPE_CHECKING:
    from .prospects import HandAnalysis, Prospect
    from .routes import Aim, Route


class Payout(NamedTuple):
    """One thing that a win may bring, with its share of the wins on that tile."""

    share: float
    points: float


class Takings(NamedTuple):
    """`points` are the hand's own. `changes`, by seat, include sticks and repeats."""

    points: int
    changes: tuple[int, ...]


def payments(discarder: float, self_draw: Floats) -> Floats:
    """For `Tactics.paying`, from a discarder's share and from [winner, seat] for a self-draw."""
    each = np.eye(SEAT_COUNT)
    changes = np.where(each, -discarder, (discarder - 1) / 2)[None].repeat(SEAT_COUNT, axis=0)
    changes[SEATS, SEATS] = -self_draw
    changes[SEATS, :, SEATS] = 1
    return changes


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
    # What a way counts for if it calls, and has nothing to win with but a pung of a lone honour.
    on_lone_honour = 1.0
    # Whether the minimum is too high for a hand that is merely quick.
    needs_pattern = False
    # How many times as much the dealer wins, what each repeat adds, and what the noten pay in all.
    dealer_factor = 1.0
    honba_points = noten_points = 0
    # The points of an ordinary win. Fitted numbers and grades are in this unit.
    ordinary_win: float

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def stated_minimum(self) -> int:
        """The value that a warning names as needed for a win, if any."""
        return 0

    def hurdle(self) -> int:
        """Below 0 if these rules make winning easier than the game's usual ones do."""
        return 0

    # Plans

    @abstractmethod
    def aims(self, holding: Holding) -> Iterator[Aim]:
        """The patterns that are worth trying on this hand, before any scoring pungs."""

    def weighed_aims(self, holding: Holding) -> Iterable[Aim]:
        """The same, with any that add to a hand's worth but are not named as plans."""
        return self.aims(holding)

    @abstractmethod
    def route(self, aim: Aim, own: SeatView, *, closed: bool) -> Route | None:
        """The aim with its value, or None if it cannot be reached that way."""

    @abstractmethod
    def value_and_shortfall(
        self, keys: tuple[str, ...], aim: Aim, own: SeatView, *, closed: bool
    ) -> tuple[float, int]:
        """What these patterns are likely to score on a discard, and what the minimum lacks."""

    def further_prospects(self, analysis: HandAnalysis, discard: Tile | None) -> Iterable[Prospect]:
        """Plans that the coach names beside those of `aims`."""
        return ()

    def plan_outcome(
        self, analysis: HandAnalysis, prospect: Prospect, discard: Tile | None
    ) -> tuple[int, bool]:
        """The least that a plan scores, and whether it wins on a discard."""
        return prospect.route.value, not prospect.route.short

    @abstractmethod
    def shown_value(self, other: SeatView, pungs: int, *, planned: bool) -> tuple[int, int]:
        """The value and shortfall that an opponent shows, given their scoring pungs' value."""

    # Points, all for a non-dealer

    @abstractmethod
    def average_points(self, values: Floats, *, closed: bool) -> Floats:
        """For wins of so many fan or han, with what self-draws and luck add."""

    @abstractmethod
    def payouts(self, score: Score, *, self_draw: bool, riichi: bool) -> list[Payout]:
        """For a complete hand that has this score without riichi. Empty if it cannot win."""

    @abstractmethod
    def prices(self, standing: Standing, winner: int, source: int) -> Iterator[Takings]:
        """What the usual wins on this seat's tile come to, from the cheapest."""

    @abstractmethod
    def paying(self, standing: Standing) -> Floats:
        """[winner, source of the tile, seat]: each seat's change for a point won."""

    # The end of the game

    def hands_after(self, standing: Standing) -> int:
        """How many more dealers the game has."""
        rounds = variant_of(self.rules).last_round(self.rules) - standing.round_wind
        return max(0, SEAT_COUNT * rounds + SEAT_COUNT - standing.hand)

    def goes_on(self, scores: Floats, dealer: int, stays: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Whether another hand follows the last dealer's. Seats are the last axis of `scores`."""
        return stays

    def shares_places(self) -> bool:
        """Whether equal scores share a place, rather than the earlier seat having the better."""
        return True

    def keeps_deal_in_draw(self, *, ready: bool) -> bool:
        return True
