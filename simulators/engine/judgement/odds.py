"""How readily the missing tiles of a form come: the weight of one way to finish a hand."""

from collections.abc import Sequence
from math import comb

import numpy as np

from ..tiles import COPIES, KINDS, PLAYING, Tile
from .forms import Floats
from .position import FULL_WALL, Position

# Most hands are over by the twelfth draw, so later draws add little.
HORIZON = 12
# A hand has no room for the makings of all its ways at once, so a missing tile weighs only a small
# share of its chance. With more, distant ways would drown out the near ones.
ROOM = 0.08
# How many times as much a tile weighs to a hand that may call it. A chow has one more source. A
# pung has three, who part readily with honours, less so with terminals and least with the rest.
CHOW_PACE = 1.8
PUNG_PACE = [6.5 if tile.is_honour else 4.5 if tile.is_terminal else 3.0 for tile in PLAYING]
# A tile in the own pond is still useful, but half the time it ends up in a furiten wait.
FURITEN = 0.5
# A player whose sets show one suit keeps it back, and so do the others: this power of the pace.
CONTESTED = 0.5
# The chance of winning grows like the fourth root of the ways early in a hand, and nearly like the
# ways at its end. So a way's points must count to such a power to compare with its odds. With less,
# a hand would seem to gain by throwing its cheap ways away.
EARLY_GREED, LATE_GREED = 4.2, 1.4
# What a han multiplies points by, between doubling a cheap hand and leaving a mangan as it is.
PER_HAN = 1.6

_NEEDED = np.arange(COPIES + 1)
# By the copies held, then the copies needed.
_MISSING = np.maximum(_NEEDED - _NEEDED[:, None], 0)
_CHOICES = np.array([[comb(unseen, drawn) for drawn in _NEEDED] for unseen in _NEEDED], dtype=float)
_KINDS = np.arange(KINDS)


class Odds:
    """The weights of one position, which hold for every hand that its moves may leave."""

    def __init__(self, position: Position) -> None:
        self.position, self._unseen = position, np.array(position.unseen)
        chance = ROOM * (min(position.turns, HORIZON) + 1) / max(1, sum(position.unseen))
        self._furiten = FURITEN if position.variant.has_furiten else 1.0
        self._in_pond = (position.pond >> _KINDS & 1).astype(bool)
        self._closed = np.where(self._in_pond, self._furiten * chance, chance)
        self._pace = np.ones((KINDS, COPIES + 1, COPIES + 1))
        self._pace[:27] = CHOW_PACE**_MISSING
        # Nobody can call for a pair, and a pung is called only for its last tile.
        self._pace[:, 1, 2] = 1.0
        self._pace[:, :3, 3] = np.array(PUNG_PACE)[:, None]
        for suit in position.contested:
            self._pace[9 * suit : 9 * suit + 9] **= CONTESTED
        early = min(1.0, position.view.left / FULL_WALL)
        self.greed = LATE_GREED + (EARLY_GREED - LATE_GREED) * early
        self.per_dora = PER_HAN**self.greed
        self._dora = self.per_dora ** np.outer(position.dora, _NEEDED)

    def by_copies(self, concealed: list[int], reds: set[int], discards: Sequence[Tile]) -> Floats:
        """[row, copies needed, concealed or calling, plain or with dora].

        There is a row for each kind as it is held, then one for each discard's kind after it.
        """
        gone = [tile.kind for tile in discards]
        kinds = np.array([*range(KINDS), *gone])
        held = np.array(concealed + [concealed[kind] - 1 for kind in gone])
        chance = self._closed[kinds]
        chance[KINDS:] *= np.where(self._in_pond[gone], 1.0, self._furiten)
        missing = _MISSING[held]
        weights = np.empty((len(kinds), COPIES + 1, 2, 2))
        closed = _CHOICES[self._unseen[kinds, None], missing] * chance[:, None] ** missing
        weights[:, :, 0, 0] = closed
        weights[:, :, 1, 0] = closed * self._pace[kinds, held]
        dora = self._dora[kinds]
        fives = [row for row, kind in enumerate(kinds.tolist()) if kind % 9 == 4]
        for row, kind in zip(fives, kinds[fives].tolist(), strict=True):
            if kind in reds and (row < KINDS or not discards[row - KINDS].red):
                dora[row, 1:] *= self.per_dora
            elif kind in self.position.unseen_reds:
                dora[row] *= 1 + (self.per_dora - 1) * missing[row] / self.position.unseen[kind]
        weights[..., 1] = weights[..., 0] * dora[:, :, None]
        return weights
