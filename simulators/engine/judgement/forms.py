"""Every finished form of one suit, such as two chows and a pair, as rows of arrays."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from ..hands import SETS
from ..tiles import COPIES

Floats = NDArray[np.float64]

# A form's size is 2 * sets + pairs, as in `suit_costs`.
SIZES = 2 * SETS + 2
# What a form can be, as bits. `run(0)` to `run(6)` follow them.
EMPTY, NO_PUNGS, NO_CHOWS, NO_TERMINALS = 1, 2, 4, 8
# Forms are left out that need more tiles than this beyond those of the suit in the hand, or more
# than one tile beyond the nearest of their size: a hand has no room to keep what they would need.
MOST_GROWTH, MOST_DETOUR = 4, 1


def run(first: int) -> int:
    """The trait of holding the chow that begins at this rank, counted from 0."""
    return 16 << first


def _listed(ranks: int, *, chows: bool) -> dict[tuple[int, tuple[int, ...]], int]:
    """The traits of each (size, copies of each rank), over all the ways to read it."""
    sets = [((rank,) * 3, NO_CHOWS) for rank in range(ranks)]
    sets += [((r, r + 1, r + 2), NO_PUNGS | run(r)) for r in range(ranks - 2) if chows]
    found: dict[tuple[int, tuple[int, ...]], int] = {}
    for count in range(SETS + 1):
        for chosen in combinations_with_replacement(sets, count):
            copies, runs, builds = [0] * ranks, 0, NO_CHOWS | NO_PUNGS
            for tiles, traits in chosen:
                runs, builds = runs | traits & ~(NO_CHOWS | NO_PUNGS), builds & traits
                for rank in tiles:
                    copies[rank] += 1
            for pair in (None, *range(ranks)):
                whole = copies.copy()
                if pair is not None:
                    whole[pair] += 2
                if max(whole) <= COPIES:
                    key = 2 * count + (pair is not None), tuple(whole)
                    simple = not (whole[0] or whole[-1]) if chows else not key[0]
                    traits = runs | builds | NO_TERMINALS * simple | EMPTY * (not key[0])
                    found[key] = found.get(key, 0) | traits
    return found


class Forms:
    """Sorted by size. `copies[form, rank]` is how many of that rank the form has."""

    def __init__(self, ranks: int, *, chows: bool) -> None:
        listed = sorted(_listed(ranks, chows=chows).items())
        self._ranks = np.arange(ranks)
        self.size = np.array([size for (size, _), _ in listed], dtype=np.int8)
        self.copies = np.array([copies for (_, copies), _ in listed], dtype=np.int8)
        self.traits = np.array([traits for _, traits in listed], dtype=np.int16)
        self._starts = np.searchsorted(self.size, np.arange(SIZES + 1))
        self._many = np.diff(self._starts)
        held = np.arange(COPIES + 1, dtype=np.int8)
        self._lacking = np.maximum(self.copies.T.copy()[:, None, :] - held[:, None], 0)
        # [form, rank and copies]: true where the form has just so many copies of that rank.
        self.needs = (self.copies[:, :, None] == held).reshape(len(listed), -1)
        # Pungs are few, and a plan for them must find its forms however far they are.
        self._detour = np.where(self.traits & NO_CHOWS, 3 * SETS, MOST_DETOUR).astype(np.int8)

    def near(self, held: Sequence[int], largest: int) -> NDArray[np.intp]:
        """The forms, up to the size `largest`, that these tiles may grow into."""
        sets, spare = divmod(sum(held) + MOST_GROWTH, 3)
        sizes = min(largest, 2 * sets + (spare == 2)) + 1
        end = self._starts[sizes]
        lacking = self._lacking[self._ranks, held, :end].sum(axis=0, dtype=np.int8)
        nearest = np.minimum.reduceat(lacking, self._starts[:sizes])
        return np.flatnonzero(lacking <= nearest.repeat(self._many[:sizes]) + self._detour[:end])


NUMBER_FORMS, HONOUR_FORMS = Forms(9, chows=True), Forms(7, chows=False)
