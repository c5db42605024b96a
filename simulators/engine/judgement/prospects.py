"""What a hand is worth: the chance of each route times the points at its end.

The chance is a product: for each missing tile, that a useful one comes before the hand ends.
"""

from typing import NamedTuple

from ..hands import Meld
from ..suit_costs import UNREACHABLE
from ..tiles import Tile, Tiles
from .position import Position
from .routes import Route, routes
from .targets import Cost, Distance, Holding, Target, mask_of

# How many times sooner a needed honour comes, since a pung can be claimed from anybody.
PUNG_PACE = 3.0
USUAL_WAIT = {"sets": 5.5, "chows": 5.5, "pungs": 3.5, "pairs": 3.0, "orphans": 3.0}
ROUTES_WEIGHED = 3
FALLBACK_SHARE = 0.35
_NEGLIGIBLE = 0.12


class Prospect(NamedTuple):
    """`value` is in fan, or in han with dora."""

    worth: float
    route: Route
    missing: int
    helps: int
    value: int


def _chance(
    missing: int, useful: float, build: str, pace: float, finish: float, rivals: int
) -> float:
    if missing <= 1:
        return finish * useful / (finish * useful + rivals) if missing else 1.0
    wait = min(USUAL_WAIT[build], 2 + useful / 3)
    chance = finish * wait / (finish * wait + rivals)
    for step in range(1, missing):
        tiles = pace * (wait + (useful - wait) * step / (missing - 1))
        chance *= tiles / (tiles + rivals)
    return chance


class HandAnalysis:
    """One hand's routes, best first. A hand that must discard is judged at its best."""

    def __init__(self, position: Position, concealed: Tiles, melds: tuple[Meld, ...]) -> None:
        self.position, self.holding = position, Holding(concealed, melds)
        self._style = style = position.style
        self._rivals = style.rivals + style.hurry // (position.turns + 1)
        held = concealed + self.holding.laid
        self._dora = [(1 << tile.kind, n) for tile in held if (n := position.dora_in(tile))]
        self.distance = Distance(self.holding, position.shapes)
        found = [self.prospect(route, None) for route in routes(position, self.holding)]
        self.prospects = sorted(found, key=lambda one: -one.worth)
        by_target: dict[Target, Route] = {}
        for one in self.prospects:
            if one.worth >= _NEGLIGIBLE * self.prospects[0].worth:
                by_target.setdefault(one.route.target, one.route)
        self._leading = list(by_target.values())[:ROUTES_WEIGHED]

    def nearest_win(self) -> int:
        """The tiles missing on the shortest route that can win on a discard."""
        able = (one.missing for one in self.prospects if one.worth and not one.route.short)
        return min(able, default=UNREACHABLE)

    def best(self, discard: Tile | None) -> Prospect:
        """The best route, whose worth includes a share of the routes to fall back on."""
        found = [self.prospect(route, discard) for route in self._leading]
        top = max(found, key=lambda one: one.worth)
        others = sum([one.worth for one in found]) - top.worth
        return Prospect(top.worth + FALLBACK_SHARE * others + 1e-9, *top[1:])

    def prospect(self, route: Route, discard: Tile | None) -> Prospect:
        position, measure = self.position, self.holding.measure(route.target)
        missing, helps = measure.without(discard.kind) if discard else measure.now
        lacking = measure.lacking
        if discard and not measure.rest[discard.kind]:
            lacking += (discard.plain,)
        chance = self._chance_of(route, (missing, helps), lacking, discard)
        value = route.value
        if self._dora:
            allowed = route.target.allowed if route.target.build != "orphans" else 0
            value += sum([count for bit, count in self._dora if bit & allowed])
            if discard and allowed >> discard.kind & 1:
                value -= position.dora_in(discard)
        hoped = value + position.tactics.hoped_extra(route)
        worth = chance * position.points[min(hoped, len(position.points) - 1)]
        helps = helps | mask_of(lacking) if lacking else helps
        return Prospect(worth, route, missing + len(lacking), helps, value)

    def _chance_of(self, route: Route, rest: Cost, lacking: Tiles, discard: Tile | None) -> float:
        position, style, (missing, helps) = self.position, self._style, rest
        chance = 1e-3 if route.short > position.tactics.self_draw_value else 1.0
        finish = 1.0 if route.short else style.win_pace
        if position.variant.has_furiten and missing + len(lacking) == 1:
            pond = position.pond | (1 << discard.kind if discard else 0)
            finish = 1.0 if (helps | mask_of(lacking)) & pond else finish
        for index, tile in enumerate(lacking):
            pace = PUNG_PACE if tile.is_honour else 2.0
            if route.closed or tile in lacking[:index]:
                pace = 1.0
            if not missing and not index:
                pace = finish
            tiles = pace * position.unseen[tile.kind]
            # A needed tile may come at any time while the rest is being built.
            chance *= tiles / (tiles + self._rivals / (1 + 0.25 * min(missing, 3)))
        build, useful = route.target.build, position.supply(helps)
        pace = style.concealed_pace if route.closed else style.open_pace
        if missing > 1 and not route.closed and build != "chows" and style.for_pung != 1:
            pairs = self.holding.measure(route.target).pairs(discard)
            useful += (style.for_pung - 1) * position.supply(helps & pairs)
        chance *= _chance(missing, useful, build, pace, finish, self._rivals)
        chance *= style.per_step ** max(0, missing + len(lacking) - 1)
        return (
            chance * style.promise.get(route.key, 1) * (style.self_draw_only if route.short else 1)
        )
