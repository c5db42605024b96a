"""Counts the ways in which a hand can be finished, for every aim and every discard at once.

A way is a finished hand, weighed by the odds of the tiles that it lacks. The suits are independent,
so the sum over all finished hands is a product of sums over the forms of each suit.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..distance import SPANS
from ..hands import SETS
from ..tiles import COPIES, KINDS, ORPHANS, Tile
from .forms import (
    EMPTY,
    HONOUR_FORMS,
    NO_CHOWS,
    NO_PUNGS,
    NO_TERMINALS,
    NUMBER_FORMS,
    SIZES,
    Floats,
    run,
)
from .odds import Odds
from .targets import SUITS, Holding, Target

# Ways are told apart by what their concealed honour pungs score: 0, 1, 2, or 3 and more.
HONOUR_VALUES = 4
_BUILDS = {"sets": 0, "chows": NO_PUNGS, "pungs": NO_CHOWS}
_JOINED = np.array([(a, b) for a in range(SIZES) for b in range(SIZES - a) if not a & b & 1])
_INTO_SIZE: Floats = (_JOINED.sum(axis=1) == np.arange(SIZES)[:, None]).astype(float)
_ORPHANS = [tile.kind for tile in ORPHANS]
# Any other hand widens with its draws and ends on a better wait, so that at equal ways seven pairs
# is slower at every step: a factor for each missing tile. Thirteen orphans must also hold every one
# of its tiles at once: a factor for the whole.
PAIRS_RIGID, ORPHANS_RIGID = 0.62, 0.02
_NEVER = 1e-60  # stands in for 0, which has no logarithm


def traits_of(target: Target) -> list[int]:
    """What the form of each suit must be."""
    traits = []
    for suit in SUITS:
        allowed = target.allowed & suit
        kept = 0 if allowed == suit else NO_TERMINALS if allowed else EMPTY | NO_TERMINALS
        traits.append(kept | _BUILDS[target.build])
    for first in target.needs[::3]:
        traits[first.kind // 9] |= run(first.rank - 1)
    return traits


class Ways:
    """The sums for one hand. Its discards are those `thrown`, and last the hand as it is."""

    def __init__(self, odds: Odds, holding: Holding, thrown: Sequence[Tile]) -> None:
        self._holding, self._scoring = holding, odds.position.honour_values
        reds = {tile.kind for tile in holding.concealed if tile.red}
        weights = odds.by_copies(holding.counts, reds, thrown)
        # Only the kinds of weight that differ are worked out.
        weights = weights[:, :, not holding.is_closed :, : 1 + odds.position.variant.has_dora]
        self._weights, self._kinds = weights, weights.shape[2:]
        self._logs = np.log(weights + _NEVER).reshape(len(weights), COPIES + 1, -1)
        # For each discard and kind, the row of weights that applies.
        self._rows = np.arange(KINDS)[None].repeat(len(thrown) + 1, axis=0)
        self._by_suit: list[list[int]] = [[] for _ in SPANS]
        for number, tile in enumerate(thrown):
            self._rows[number, tile.kind] = KINDS + number
            self._by_suit[tile.kind // 9].append(number)
        self._largest = 2 * (SETS - len(holding.melds)) + 1

    def of_sets(self, traits: NDArray[np.int64]) -> Floats:
        """[aim, honours' value, discard, concealed or calling, plain or with dora].

        The last two axes have length 1 where their two halves would be the same or not apply.
        """
        first, second, third = (self._suit(suit, traits[:, suit]) for suit in range(3))
        numbers = _joined(_joined(first, second), third)[:, : self._largest + 1]
        honours = self._suit(3, traits[:, 3]).reshape(len(traits), HONOUR_VALUES, SIZES, -1)
        # The largest size is odd, so its parts hold exactly one pair.
        ways: Floats = np.einsum("asc,avsc->avc", numbers, honours[:, :, self._largest :: -1])
        return ways.reshape(len(traits), HONOUR_VALUES, -1, *self._kinds)

    def _suit(self, suit: int, wanted: NDArray[np.int64]) -> Floats:
        """[aim (and honours' value), size, discard and kind of weight]."""
        (start, end), changed = SPANS[suit], self._by_suit[suit]
        forms = HONOUR_FORMS if suit == 3 else NUMBER_FORMS
        near = forms.near(self._holding.counts[start:end], self._largest)
        # Discards from other suits leave this one as it is, so they share the last column.
        logs = self._logs[self._rows[[*changed, -1], start:end]].transpose(1, 2, 0, 3)
        # A form's weight is a product over its ranks, taken as a sum of logarithms.
        weights = np.exp(forms.needs.take(near, axis=0) @ logs.reshape(forms.needs.shape[1], -1))
        fits = forms.traits[near] & wanted[:, None] == wanted[:, None]
        if suit == 3:
            value = np.minimum((forms.copies[near] >= 3) @ self._scoring, HONOUR_VALUES - 1)
            fits = fits[:, None] & (value == np.arange(HONOUR_VALUES)[:, None])
        members = fits.reshape(-1, len(near)).astype(float)
        sums = np.zeros((len(members), SIZES, weights.shape[1]))
        ends = np.bincount(forms.size[near]).cumsum().tolist()
        for size, (low, high) in enumerate(pairwise([0, *ends])):
            np.matmul(members[:, low:high], weights[low:high], out=sums[:, size])
        columns = [len(changed)] * len(self._rows)
        for column, discard in enumerate(changed):
            columns[discard] = column
        by_discard = sums.reshape(len(sums), SIZES, len(changed) + 1, -1).take(columns, axis=2)
        return by_discard.reshape(len(sums), SIZES, -1)

    def of_seven_pairs(self, allowed: int) -> Floats:
        """[discard, plain or with dora]."""
        kinds = [kind for kind in range(KINDS) if allowed >> kind & 1]
        rows = self._rows[:, kinds]
        held = np.array(self._holding.counts)[kinds] - (rows >= KINDS)
        pairs = self._weights[rows, 2, 0] * PAIRS_RIGID ** np.maximum(2 - held, 0)[..., None]
        chosen = np.ones_like(pairs)
        for _ in range(6):
            earlier = np.zeros_like(pairs)
            np.cumsum((chosen * pairs)[:, :-1], axis=1, out=earlier[:, 1:])
            chosen = earlier
        ways: Floats = (chosen * pairs).sum(axis=1)
        return ways

    def of_thirteen_orphans(self) -> Floats:
        """[discard, plain or with dora]. Dora add nothing to a limit hand."""
        weights = self._weights[self._rows[:, _ORPHANS], :, 0, :1] + _NEVER
        once, twice = weights[:, :, 1], weights[:, :, 2]
        ways: Floats = ORPHANS_RIGID * once.prod(axis=1) * (twice / once).sum(axis=1)
        return ways


def _joined(one: Floats, other: Floats) -> Floats:
    products: Floats = one.take(_JOINED[:, 0], axis=1) * other.take(_JOINED[:, 1], axis=1)
    return _INTO_SIZE @ products
