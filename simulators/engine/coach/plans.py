"""The fan plans or yaku within reach of a hand."""

from collections.abc import Iterator

from ..hands import Hand
from ..judgement.forms import ANY, Form, mask_of, tiles_in
from ..judgement.prospects import Prospect, Study
from ..judgement.ready import score_of
from ..judgement.routes import Route
from ..riichi.scoring import HanScore
from ..riichi.yaku import han_of
from ..tiles import Tile, without
from .advice import Plan

MOST_PLANS = 5
# A plan is in reach if it is at most this many steps further than the quickest hand.
DETOUR = 2


def plans(study: Study, discard: Tile | None) -> tuple[Plan, ...]:
    found = [study.prospect(one.route, discard) for one in study.prospects if one.route.key]
    found += _pinfu(study, discard)
    nearest = min((one.missing for one in found if not one.route.short), default=0)
    furthest = max(nearest, study.distance(discard)[0] + DETOUR)
    if study.position.view.own.riichi:
        furthest = 1
    best: dict[tuple[str, int], Plan] = {}
    for one in sorted(found, key=lambda one: -one.worth):
        route = one.route
        name = route.key, mask_of(route.tiles) * (route.key == "dragon_pung")
        if one.missing <= furthest and one.worth and name not in best:
            useful = study.position.useful(one.helps)
            best[name] = Plan(
                route.key,
                one.missing - 1,
                route.value,
                useful,
                route.closed,
                not route.short,
                route.tiles,
            )
    return tuple(best.values())[:MOST_PLANS]


def _pinfu(study: Study, discard: Tile | None) -> Iterator[Prospect]:
    """Runs and a plain pair. The wait can only be judged once the hand is ready."""
    position, holding = study.position, study.holding
    if not position.is_riichi or holding.melds:
        return
    form = Form("chows", ANY & ~mask_of(position.scoring))
    value = han_of("pinfu")[0] + han_of("riichi")[0]
    prospect = study.prospect(Route("pinfu", form, value, closed=True), discard)
    kept = without(holding.concealed, discard) if discard else holding.concealed
    if prospect.missing > 1:
        yield prospect
    elif len(kept) % 3 == 1:
        scores = {
            t: score_of(position.view, Hand((*kept, t)), t)
            for t in tiles_in(prospect.helps)
            if position.unseen[t.kind]
        }
        if waits := [t for t, s in scores.items() if isinstance(s, HanScore) and "pinfu" in s.yaku]:
            yield prospect._replace(helps=mask_of(waits))
