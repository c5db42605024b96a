"""What a hand promises after each discard: how quickly it can win, and for how much."""

from collections.abc import Sequence
from math import log

import numpy as np

from ..tiles import Tile
from .forms import Floats
from .odds import Odds
from .routes import Aim, laid_patterns
from .targets import Holding
from .ways import HONOUR_VALUES, Ways, traits_of

# A hand that reaches the minimum only by self-draw wins a quarter as often as with all four
# sources. The chance goes with a root of the ways (see `odds.py`), so in ways it is far less.
SELF_DRAW_ONLY = 0.03
_NEVER = 1e-40


class Promise:
    """Arrays by discard. `shapes` sums all ways to finish, and `speed` those that can win.

    `calling` is the share of these that call, and `points` their mean, leaning to the dearer.
    """

    def __init__(self, odds: Odds, holding: Holding, discards: Sequence[Tile]) -> None:
        position = self._position = odds.position
        tactics, self._holding = position.tactics, holding
        # A pattern that the melds already complete takes the place of the plain hand.
        aims = {aim.target: aim for aim in tactics.weighed_aims(holding)}
        self.aims = sorted(aims.values(), key=lambda aim: aim.is_special)
        ways = self._apart(Ways(odds, holding, discards))
        # Whether the hand stays concealed, for each way of playing it.
        self._styles = (True, False) if holding.is_closed else (False,)
        value, wins = self._values()
        able = ways * wins[:, :, None, :, None]
        needs_honour = wins[:, 0, -1] == 0
        able[needs_honour, :, :, -1] *= self._honour_hopes(discards)[:, None]
        totals = np.maximum(able.sum(axis=(0, 1, 3)), _NEVER)
        self.shapes = np.maximum(ways[..., 0].sum(axis=(0, 1, 3)), _NEVER)
        # A way with two unrelated patterns is in the sum twice.
        self.speed = np.minimum(totals[:, 0], self.shapes)
        dora = np.log(totals[:, -1] / totals[:, 0]) / log(odds.per_dora)
        dora += sum([position.dora_in(tile) for tile in holding.laid])
        # [aim, honours' value, discard, concealed or calling]
        points = value[:, :, None] + dora[:, None]
        for style, closed in enumerate(self._styles):
            points[..., style] = position.points(points[..., style], closed=closed)
        share = able[..., -1] / totals[:, -1:]
        self._worth = share * points**odds.greed
        total = np.maximum(self._worth.sum(axis=(0, 1, 3)), _NEVER)
        self._worth /= total[:, None]
        self.points = np.maximum(total ** (1 / odds.greed), points.min())
        self.calling = np.minimum(share[..., -1].sum(axis=(0, 1)), 1)

    def _apart(self, ways: Ways) -> Floats:
        """The ways of each aim, less those that belong to a narrower aim."""
        traits = np.array([traits_of(aim.target) for aim in self.aims if not aim.is_special])
        of_sets = ways.of_sets(traits)
        found = np.zeros((len(self.aims), *of_sets.shape[1:]))
        found[: len(traits)] = of_sets
        self._within = np.eye(len(self.aims))
        wider = traits[:, None] & traits == traits[:, None]
        self._within[: len(traits), : len(traits)] = wider.all(axis=2)
        for row, aim in enumerate(self.aims[len(traits) :], len(traits)):
            if aim.target.build == "orphans":
                found[row, 0, :, 0] = ways.of_thirteen_orphans()
                continue
            found[row, 0, :, 0] = ways.of_seven_pairs(aim.target.allowed)
            for other, (_, target, _) in enumerate(self.aims):
                narrower = target.build == "pairs" and not target.allowed & ~aim.target.allowed
                self._within[row, other] = narrower
        apart = np.linalg.inv(self._within).round() @ found.reshape(len(found), -1)
        return apart.reshape(found.shape)

    def _values(self) -> tuple[Floats, Floats]:
        """[aim, honours' value, concealed or calling]: the value, and how freely it can win."""
        position, tactics = self._position, self._position.tactics
        laid = tuple(key for key, _ in laid_patterns(position, self._holding))
        rows = [
            tactics.value_and_shortfall((*aim.keys, *laid), aim, position.view.own, closed=closed)
            for aim in self.aims
            for closed in self._styles
        ]
        value, short = np.array(rows).T.reshape(2, len(self.aims), 1, -1)
        honours = np.arange(HONOUR_VALUES)[:, None]
        short = short - honours
        drawn = np.where(short <= tactics.self_draw_value, SELF_DRAW_ONLY, 0.0)
        return value + honours, np.where(short <= 0, 1.0, drawn)

    def _honour_hopes(self, discards: Sequence[Tile]) -> Floats:
        """By discard, what the ways count for that call and need a scoring pung to win."""
        counts, lone = self._holding.counts, self._position.tactics.on_lone_honour
        pairs = [tile for tile in self._position.scoring if counts[tile.kind] >= 2]
        kept = [
            any(counts[pair.kind] - (pair == tile) >= 2 for pair in pairs)
            for tile in (*discards, None)
        ]
        return np.where(kept, 1.0, lone)

    def shares(self, discard: int) -> dict[Aim, Floats]:
        """How much of the hand's worth each aim has: [honours' value, concealed or calling]."""
        whole = np.einsum("ab,bvm->avm", self._within, self._worth[:, :, discard])
        return dict(zip(self.aims, whole, strict=True))
