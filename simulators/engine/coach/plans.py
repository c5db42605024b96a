"""The fan plans or yaku within reach of a hand."""

from collections.abc import Iterator

from ..hands import Hand
from ..judgement.forms import ANY, Form, mask_of, tiles_in
from ..judgement.prospects import Prospect, Study
from ..judgement.ready import score_of, value_of
from ..judgement.routes import Route
from ..riichi.scoring import HanScore
from ..riichi.yaku import han_of
from ..tiles import Tile
from ..waits import waits
from .advice import Plan

MOST_PLANS = 5
# A plan is in reach if it is at most this many steps further than the quickest hand.
DETOUR = 2
_PURE = {"mixed_one_suit": "pure_one_suit", "honitsu": "chinitsu"}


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
        if one.missing <= furthest and one.worth and name not in best and not _is_pure(one, found):
            useful = study.position.useful(one.helps)
            best[name] = Plan(
                route.key,
                one.missing - 1,
                _value(study, one, discard),
                useful,
                route.closed,
                not route.short,
                route.tiles,
            )
    return tuple(best.values())[:MOST_PLANS]


def _is_pure(mixed: Prospect, found: list[Prospect]) -> bool:
    """A plan of one suit with honours is none if the hand is as near to doing without them."""
    return mixed.route.key in _PURE and any(
        (one.route.key, one.route.tiles) == (_PURE[mixed.route.key], mixed.route.tiles)
        and one.missing <= mixed.missing
        for one in found
    )


def _value(study: Study, prospect: Prospect, discard: Tile | None) -> int:
    """The least that the plan scores. A ready Hong Kong hand is put to the scorer."""
    holding, position = study.holding, study.position
    kept = holding.kept(discard)
    if position.is_riichi or prospect.missing != 1 or len(kept) % 3 != 1:
        return prospect.route.value
    hand = Hand(kept, holding.melds)
    waiting = (tile for tile in waits(hand, position.shapes) if prospect.helps >> tile.kind & 1)
    values = (value_of(score_of(position.view, hand.plus(tile), tile)) for tile in waiting)
    return min(values, default=prospect.route.value)


def _pinfu(study: Study, discard: Tile | None) -> Iterator[Prospect]:
    """Runs and a plain pair. The wait can only be judged once the hand is ready."""
    position, holding = study.position, study.holding
    if not position.is_riichi or holding.melds:
        return
    form = Form("chows", ANY & ~mask_of(position.scoring))
    value = han_of("pinfu")[0] + han_of("riichi")[0]
    prospect = study.prospect(Route("pinfu", form, value, closed=True), discard)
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
