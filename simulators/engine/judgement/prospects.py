"""What a hand is worth: the chance of each route times the points at its end.

Each missing tile is a race between the useful tiles and the end of the hand.
"""

from typing import NamedTuple

from ..games import Rules
from ..hands import Meld
from ..hong_kong.payment import shares
from ..riichi.points import YAKUMAN_HAN, Worth, price
from ..riichi.rules import RiichiRules
from ..suit_costs import UNREACHABLE
from ..tiles import Tile, Tiles
from .position import Position
from .routes import Route, routes
from .styles import PLAIN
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


def points_by_value(rules: Rules, greed: float = PLAIN.greed) -> tuple[float, ...]:
    """What a win of each value is worth. Any win also stops the others, so it grows slowly."""
    values = range(YAKUMAN_HAN + 1)
    if isinstance(rules, RiichiRules):
        paid = (price(Worth(han or 1), rules, dealer=False, self_draw=False) for han in values)
        return tuple(1 + one.total / 1000 for one in paid)
    least = sum(shares(rules.minimum, rules, self_draw=False))
    return tuple((sum(shares(fan, rules, self_draw=False)) / least) ** greed for fan in values)


class HandAnalysis:
    """One hand's routes, best first. A hand that must discard is judged at its best."""

    def __init__(self, position: Position, concealed: Tiles, melds: tuple[Meld, ...]) -> None:
        self.position, self.holding = position, Holding(concealed, melds)
        self._style = style = position.style
        self._points = points_by_value(position.rules, style.greed)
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
        # Riichi brings about one han more by self-draw, ippatsu and ura dora.
        hoped = value + (route.closed if position.is_riichi else route.short)
        worth = chance * self._points[min(hoped, YAKUMAN_HAN)]
        helps = helps | mask_of(lacking) if lacking else helps
        return Prospect(worth, route, missing + len(lacking), helps, value)

    def _chance_of(self, route: Route, rest: Cost, lacking: Tiles, discard: Tile | None) -> float:
        position, style, (missing, helps) = self.position, self._style, rest
        # Self-drawn makes up one missing fan, but is no yaku for an open hand.
        chance = 1e-3 if route.short > (not position.is_riichi) else 1.0
        finish = 1.0 if route.short else style.win_pace
        if position.is_riichi and missing + len(lacking) == 1:
            pond = position.pond | (1 << discard.kind if discard else 0)
            finish = 1.0 if (helps | mask_of(lacking)) & pond else finish
        for place, tile in enumerate(lacking):
            pace = PUNG_PACE if tile.is_honour else 2.0
            if route.closed or tile in lacking[:place]:
                pace = 1.0
            if not missing and not place:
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
