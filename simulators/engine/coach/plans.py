"""The fan plans or yaku within reach of a hand."""

from collections.abc import Iterator

from ..hands import Hand
from ..judgement.prospects import HandAnalysis, Prospect
from ..judgement.ready import score_of, value_of
from ..judgement.routes import Route
from ..judgement.targets import ANY, Target, mask_of, tiles_in
from ..riichi.scoring import HanScore
from ..riichi.yaku import han_of
from ..tiles import Tile, Tiles
from ..waits import waits
from .advice import Plan

MOST_PLANS = 5
# A plan is in reach if it is at most this many steps further than the quickest hand.
DETOUR = 2
_PURE = {"mixed_one_suit": "pure_one_suit", "honitsu": "chinitsu"}


def plans(analysis: HandAnalysis, discard: Tile | None) -> tuple[Plan, ...]:
    found = [analysis.prospect(one.route, discard) for one in analysis.prospects if one.route.key]
    found += _pinfu(analysis, discard)
    nearest = min((one.missing for one in found if not one.route.short), default=0)
    furthest = max(nearest, analysis.distance(discard)[0] + DETOUR)
    if analysis.position.view.own.riichi:
        furthest = 1
    alike: dict[tuple[str, Tiles], list[Prospect]] = {}
    for one in sorted(found, key=lambda one: -one.worth):
        if one.worth:
            alike.setdefault((one.route.key, one.route.tiles), []).append(one)
    best: dict[tuple[str, int], Plan] = {}
    for (key, tiles), ways in alike.items():
        one = _by_any_shape(analysis, min(ways, key=_demands), discard)
        name = key, mask_of(tiles) * (key == "dragon_pung")
        if one.missing <= furthest and name not in best and not _is_pure(one, found):
            value, enough = _outcome(analysis, one, discard)
            useful = analysis.position.useful(one.helps)
            best[name] = Plan(key, one.missing - 1, value, useful, one.route.closed, enough, tiles)
    return tuple(best.values())[:MOST_PLANS]


def _demands(prospect: Prospect) -> tuple[int, int, bool, bool]:
    """A plan is shown by its plainest way, which counts on no set that its name leaves unsaid."""
    target = prospect.route.target
    return len(target.needs), prospect.missing, bool(prospect.route.short), target.build == "pungs"


def _by_any_shape(analysis: HandAnalysis, prospect: Prospect, discard: Tile | None) -> Prospect:
    """Riichi can be declared on seven pairs or thirteen orphans too."""
    if prospect.route.key != "riichi":
        return prospect
    missing, helps = analysis.distance(discard)
    return prospect._replace(missing=missing, helps=helps)


def _is_pure(mixed: Prospect, found: list[Prospect]) -> bool:
    """A plan of one suit with honours is none if the hand is as near to doing without them."""
    return mixed.route.key in _PURE and any(
        (one.route.key, one.route.tiles) == (_PURE[mixed.route.key], mixed.route.tiles)
        and one.missing <= mixed.missing
        for one in found
    )


def _outcome(analysis: HandAnalysis, prospect: Prospect, discard: Tile | None) -> tuple[int, bool]:
    """The least that the plan scores, and whether it wins. A ready Hong Kong hand is scored."""
    holding, position, route = analysis.holding, analysis.position, prospect.route
    kept = holding.kept(discard)
    if not position.is_riichi and prospect.missing == 1 and len(kept) % 3 == 1:
        hand = Hand(kept, holding.melds)
        waiting = [tile for tile in waits(hand, position.shapes) if prospect.helps >> tile.kind & 1]
        if scores := [score_of(position.view, hand.plus(tile), tile) for tile in waiting]:
            return min(map(value_of, scores)), all(one.wins for one in scores)
    return route.value, not route.short


def _pinfu(analysis: HandAnalysis, discard: Tile | None) -> Iterator[Prospect]:
    """Runs and a plain pair. The wait can only be judged once the hand is ready."""
    position, holding = analysis.position, analysis.holding
    if not position.is_riichi or holding.melds:
        return
    target = Target("chows", ANY & ~mask_of(position.scoring))
    value = han_of("pinfu")[0] + han_of("riichi")[0]
    prospect = analysis.prospect(Route("pinfu", target, value, closed=True), discard)
    kept = holding.kept(discard)
    if prospect.missing > 1:
        yield prospect
    elif len(kept) % 3 == 1:
        scores = {
            t: score_of(position.view, Hand((*kept, t)), t)
            for t in tiles_in(prospect.helps)
            if position.unseen[t.kind]
        }
        if pinfu := [t for t, s in scores.items() if isinstance(s, HanScore) and "pinfu" in s.yaku]:
            yield prospect._replace(helps=mask_of(pinfu))
