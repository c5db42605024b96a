"""A hand's routes with their exact distances, and which of them the hand is really on."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..hands import Meld
from ..suit_costs import UNREACHABLE
from ..tiles import Tile, Tiles
from .forms import Floats
from .odds import Odds
from .promise import Promise
from .routes import Route, routes
from .targets import Distance, Holding, Target, mask_of
from .ways import HONOUR_VALUES

# Routes that share their worth are told apart by the fixed tiles that they lack: half for each.
PER_STEP = 0.5
# A route is the hand's plan if it has most of the hand's worth. One that wins on a discard goes
# before one that does not, if it has some.
MOST, SOME = 0.6, 0.1


class Prospect(NamedTuple):
    """`worth` is the route's share of the hand's."""

    worth: float
    route: Route
    missing: int
    helps: int


class HandAnalysis:
    """One hand, as it is or after each of the discards that it may make."""

    def __init__(
        self, odds: Odds, concealed: Tiles, melds: tuple[Meld, ...], discards: Sequence[Tile] = ()
    ) -> None:
        self.position, self.holding = odds.position, Holding(concealed, melds)
        self.discards: list[Tile | None] = [*discards, None]
        self.distance = Distance(self.holding, self.position.shapes)
        self.promise = Promise(odds, self.holding, discards)
        self._shares: dict[Tile | None, dict[Target, Floats]] = {}
        self._best: dict[Tile | None, Prospect] = {}

    @cached_property
    def routes(self) -> list[Route]:
        return list(routes(self.position, self.holding))

    def nearest_win(self) -> int:
        """The tiles missing on the shortest route that can win on a discard."""
        able = (self.prospect(route, None) for route in self.routes if not route.short)
        return min((one.missing for one in able if one.worth), default=UNREACHABLE)

    def best(self, discard: Tile | None) -> Prospect:
        """The dearest route that has most of the hand's worth, or else the one that has most."""
        if discard not in self._best:
            shares = [(self._share(route, discard), route) for route in self._open_to(discard)]
            able = [(share, one) for share, one in shares if not one.short and share > SOME]
            shares = able or shares
            least = min(MOST, max(share for share, _ in shares))
            found = [self.prospect(route, discard) for share, route in shares if share >= least]
            self._best[discard] = max(
                found, key=lambda one: (one.worth > 0, one.route.value, -one.missing, one.worth)
            )
        return self._best[discard]

    def _open_to(self, discard: Tile | None) -> list[Route]:
        """A hand that can win as it waits is on one of the routes that its waits complete."""
        if self.distance(discard)[0] > 1:
            return self.routes
        found = (self.prospect(route, discard) for route in self.routes if not route.short)
        return [one.route for one in found if one.missing <= 1 and one.worth] or self.routes

    def prospect(self, route: Route, discard: Tile | None) -> Prospect:
        position, measure = self.position, self.holding.measure(route.target)
        missing, helps = measure.without(discard.kind) if discard is not None else measure.now
        lacking = measure.lacking
        if discard is not None and not measure.rest[discard.kind]:
            lacking += (discard.plain,)
        dead = any(lacking.count(tile) > position.unseen[tile.kind] for tile in lacking)
        worth = 0.0 if dead else max(self._share(route, discard), 1e-9) * PER_STEP ** len(lacking)
        helps |= mask_of(lacking)
        return Prospect(worth, route, missing + len(lacking), helps)

    def _share(self, route: Route, discard: Tile | None) -> float:
        if discard not in self._shares:
            by_aim = self.promise.shares(self.discards.index(discard))
            self._shares[discard] = {aim.target: share for aim, share in by_aim.items()}
        target, scoring = route.target, self.position.scoring
        pungs = [tile for tile in target.needs[::3] if tile.is_honour]
        shares = self._shares[discard].get(target._replace(needs=()) if pungs else target)
        if shares is None:
            return 0.0
        least = min(sum(len(scoring[tile]) for tile in pungs), HONOUR_VALUES - 1)
        share = float(shares[least:, 0].sum() if route.closed else shares[least:].sum())
        # The sums do not tell the scoring honours apart, so a lone one must not pass for a pair.
        kept = self.holding.kept(discard)
        lone = any(kept.count(tile) < 2 for tile in pungs)
        return min(share, MOST / 2) if lone else share
