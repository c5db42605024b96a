"""The fan plans or yaku within reach of a hand."""

from ..judgement.prospects import HandAnalysis, Prospect
from ..judgement.targets import mask_of
from ..tiles import Tile, Tiles
from .advice import Plan

MOST_PLANS = 5
# A plan is in reach if it is at most this many steps further than the quickest hand.
DETOUR = 2
_PURE = {"mixed_one_suit": "pure_one_suit", "honitsu": "chinitsu"}


def plans(study: HandAnalysis, discard: Tile | None) -> tuple[Plan, ...]:
    tactics = study.position.tactics
    found = [study.prospect(route, discard) for route in study.routes if route.key]
    found += tactics.further_prospects(study, discard)
    nearest = min((one.missing for one in found if not one.route.short), default=0)
    furthest = max(nearest, study.distance(discard)[0] + DETOUR)
    if study.position.view.own.riichi:
        furthest = 1
    alike: dict[tuple[str, Tiles], list[Prospect]] = {}
    leading = study.best(discard).route
    # The share of a route that may call includes that of the same route kept concealed.
    found.sort(key=lambda one: (one.route != leading, -one.worth * (1 + one.route.closed)))
    for one in found:
        if one.worth:
            alike.setdefault((one.route.key, one.route.tiles), []).append(one)
    best: dict[tuple[str, int], Plan] = {}
    for (key, tiles), ways in alike.items():
        one = _by_any_shape(study, min(ways, key=_demands), discard)
        name = key, mask_of(tiles) * (key == "dragon_pung")
        if one.missing <= furthest and name not in best and not _is_pure(one, found):
            value, enough = tactics.plan_outcome(study, one, discard)
            useful = study.position.useful(one.helps)
            best[name] = Plan(key, one.missing - 1, value, useful, one.route.closed, enough, tiles)
    return tuple(best.values())[:MOST_PLANS]


def _demands(prospect: Prospect) -> tuple[int, int, bool, bool]:
    """A sort key among routes to one plan: fewest required tiles first, then fewest missing."""
    target = prospect.route.target
    return len(target.needs), prospect.missing, bool(prospect.route.short), target.build == "pungs"


def _by_any_shape(analysis: HandAnalysis, prospect: Prospect, discard: Tile | None) -> Prospect:
    """Riichi can be declared on seven pairs or thirteen orphans too."""
    if prospect.route.key != "riichi":
        return prospect
    missing, helps = analysis.distance(discard)
    return prospect._replace(missing=missing, helps=helps)


def _is_pure(mixed: Prospect, found: list[Prospect]) -> bool:
    """Whether the pure one-suit plan is as near as this mixed one, which is then redundant."""
    return mixed.route.key in _PURE and any(
        (one.route.key, one.route.tiles) == (_PURE[mixed.route.key], mixed.route.tiles)
        and one.missing <= mixed.missing
        for one in found
    )
