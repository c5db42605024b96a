"""What each ending of the hand is worth to one seat: its points and, at the end, its place."""

from functools import cached_property
from itertools import product
from typing import cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..tiles import SEAT_COUNT
from .forms import Floats
from .position import Position
from .terms import Weights

# The place counts in so many hands at the end of a game.
LAST_HANDS = 2
# With the usual uma and oka, a place is worth some three ordinary wins.
PLACE_WORTH = 3.0
# How far one more hand may move two players apart, in ordinary wins, as the scale of a logistic
# curve: one of them wins in about half of all hands. With no hand to come, only rounding is left.
SWING, ROUNDING = 0.75, 0.01
# A win that is not yet ready may bring half or twice its estimate. These have a mean of 1.
_SPREAD = np.array([0.35, 0.65, 0.95, 1.25, 1.8])
_EACH_SEAT = np.eye(SEAT_COUNT)
_READY_OR_NOT = np.array(list(product((0, 1), repeat=SEAT_COUNT)))
# For each of those rows, each seat's share of the noten payment.
_NOTEN_SHARES = np.array(
    [
        np.where(row, 1 / row.sum(), -1 / (1 - row).sum()) if 0 < row.mean() < 1 else 0.0 * row
        for row in _READY_OR_NOT
    ]
)


class Stakes:
    def __init__(self, position: Position, weights: Weights) -> None:
        self.position, self.tactics, view = position, position.tactics, position.view
        self.seat, self.standing = view.seat, view.standing
        self.unit, self._usual = self.tactics.ordinary_win, weights["usual"]
        favoured = self.tactics.dealer_factor > 1
        self._deal_worth = favoured * self._usual["dealer_gain"] * self.unit
        self._hands_after = self.tactics.hands_after(view.standing)
        self.plays_for_place = self._hands_after < LAST_HANDS
        self.paying = self.tactics.paying(view.standing)
        # [winner, source]: how often each seat is the source of the winning tile.
        drawn = self._usual["self_draw"]
        self.sources = np.where(_EACH_SEAT, drawn, (1 - drawn) / (SEAT_COUNT - 1))
        self._scores = np.array([one.score for one in view.seats], dtype=float)

    def worth(self, changes: Floats, stays: ArrayLike) -> Floats:
        """For changes of score, whose last axis is the seats, and whether the dealer stays."""
        own, stays = changes[..., self.seat], np.asarray(stays)
        if not self.plays_for_place:
            deal = self._deal_worth * (self.seat == self.standing.dealer)
            return cast(Floats, own + deal * stays)
        return self._with_place(changes, stays) / self._place_scale

    def _with_place(self, changes: Floats, stays: NDArray[np.bool_]) -> Floats:
        after, dealer = self._scores + changes, self.standing.dealer
        to_come = self._hands_after + stays
        if not self._hands_after:
            to_come = 1 * self.tactics.goes_on(after, dealer, stays)
        keeps = stays * (to_come > 0) * self._deal_worth
        after = after + np.multiply.outer(keeps, _EACH_SEAT[dealer])
        places = self._beaten(after, to_come) - self._beaten(self._scores, self._hands_after + 1)
        return changes[..., self.seat] + PLACE_WORTH * self.unit * places

    @cached_property
    def _place_scale(self) -> float:
        """Keeps an ordinary win and an ordinary loss as far apart as in any other hand."""
        won = self.unit * self.paying[self.seat, self.seat]
        worths = self._with_place(np.array([won, -won]), np.zeros(2, dtype=bool))
        return float(worths[0] - worths[1]) / (2 * self.unit)

    def _beaten(self, scores: Floats, to_come: ArrayLike) -> Floats:
        """How many players the seat can expect to finish above, and a half for itself."""
        scale = self.unit * np.maximum(SWING * np.sqrt(np.asarray(to_come, dtype=float)), ROUNDING)
        leads = (scores[..., self.seat, None] - scores) / scale[..., None]
        return cast(Floats, (0.5 + 0.5 * np.tanh(leads / 2)).sum(axis=-1))

    def of_wins(self, points: Floats, *, staked: bool = False) -> Floats:
        """From [..., winner] to [..., winner, source of the tile]. A self-draw's is the winner.

        With `staked`, the seat has first put down a riichi stick.
        """
        stake = self.position.variant.stake
        paid = points + self.standing.honba * self.tactics.honba_points
        sticks = (self.position.view.sticks + staked) * _EACH_SEAT - staked * _EACH_SEAT[self.seat]
        changes = paid[..., None, None] * self.paying + stake * sticks[:, None]
        return self.worth(changes, _EACH_SEAT[self.standing.dealer, :, None] > 0)

    def of_likely_wins(self, points: Floats, *, staked: bool = False) -> Floats:
        """The same for wins whose points are only an estimate."""
        if not self.plays_for_place:
            return self.of_wins(points, staked=staked)
        worths: Floats = self.of_wins(np.multiply.outer(_SPREAD, points), staked=staked).mean(
            axis=0
        )
        return worths

    def of_draw(self, *, staked: bool = False) -> Floats:
        """The worth of an empty wall to the seat if it is not ready, and if it is."""
        ready, changes = _READY_OR_NOT, self.tactics.noten_points * _NOTEN_SHARES
        changes[:, self.seat] -= staked * self.position.variant.stake
        stays = [self.tactics.keeps_deal_in_draw(ready=shown) for shown in (False, True)]
        worths = self.worth(changes, np.array(stays)[ready[:, self.standing.dealer]])
        weighed = worths * self._draw_chances
        return cast(Floats, np.bincount(ready[:, self.seat], weighed))

    @cached_property
    def _draw_chances(self) -> Floats:
        """The chance of each row of `_READY_OR_NOT`, given the seat's own part of it."""
        seats, usual = self.position.view.seats, self._usual
        chances = np.array(
            [1.0 if one.riichi else usual[f"ready_with_{min(len(one.melds), 2)}"] for one in seats]
        )
        each = np.where(_READY_OR_NOT, chances, 1 - chances)
        return cast(Floats, np.delete(each, self.seat, axis=1).prod(axis=1))

    @property
    def of_stick(self) -> float:
        """A riichi stick that is still to be put down counts as its points, whatever the place."""
        return self.position.variant.stake / (self._place_scale if self.plays_for_place else 1)

    def of_abort(self) -> float:
        return float(self.worth(np.zeros(SEAT_COUNT), True))
