"""What the fitted riichi model looks at in a discard or a call. `weights.py` weighs it."""

from collections.abc import Iterable
from math import log

from ..table import Move
from ..tiles import Tile
from .candidates import Candidate
from .position import Position
from .prospects import HandAnalysis
from .safety import Danger
from .targets import SIMPLES, SUITS

Features = list[tuple[str, float]]
_RANKS = ("", "terminal", "two", "three", "middle", "middle", "middle", "three", "two", "terminal")
_COPIES = ("", "single", "pair", "triplet", "triplet")
_STAGES = ("ready", "one_away", "two_away", "far")
_NEAR = [0b11111 << kind >> 2 & SUITS[kind // 9] for kind in range(27)]


def weighed(features: Features, weights: dict[str, float]) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in features])


def _stage(shanten: int) -> str:
    return _STAGES[max(0, min(shanten, 3))]


def discard_features(
    analysis: HandAnalysis, danger: Danger, candidates: list[Candidate]
) -> Iterable[Features]:
    position, holding = analysis.position, analysis.holding
    nearest = min(one.shanten for one in candidates)
    most = max(one.left for one in candidates if one.shanten == nearest)
    richest = max(candidates, key=lambda one: one.prospect.worth).prospect
    stage, sets = _stage(nearest), analysis.distance.sets
    state = "threatened" if danger.riichi else "closed" if holding.is_closed else "open"
    late = min(len(position.view.own.pond), 12) / 12
    dealer = position.view.seat == position.view.standing.dealer
    for candidate in candidates:
        tile = candidate.action.tiles[0]
        found = _shape(analysis, tile, late)
        found.append(
            (f"worth_{state}_{stage}", max(-3, log(candidate.prospect.worth / richest.worth)))
        )
        if candidate.shanten > nearest:
            found.append((f"step_back_{state}_{stage}", 1))
            found.append(("step_back_late", late))
        else:
            found.append((f"useful_{stage}", log((candidate.left + 1) / (most + 1))))
        found.append(("step_back_from_sets", sets.without(tile.kind)[0] - sets.now[0]))
        if not holding.melds and holding.counts[tile.kind] == 2:
            found.append((f"breaks_one_of_{min(holding.paired.bit_count(), 5)}_pairs", 1))
        if candidate.prospect.route.short:
            found.append(("no_yaku", 1))
        if not richest.route.target.allowed >> tile.kind & 1:
            found.append(("off_plan_orphan" if tile.is_orphan else "off_plan_simple", 1))
        if risk := 10 * danger.against_riichi(tile):
            found.append((f"risk_{stage}", risk))
            found.append((f"any_risk_{stage}", 1))
            found.append(("risk_by_value", risk * min(richest.value, 5) / 5))
            found.append(("risk_by_useful", risk * min(most, 24) / 24 * (nearest <= 1)))
            found.append(("risk_late", risk * late))
            found.append(("risk_as_dealer", risk * dealer))
        found.append((f"open_risk_{stage}", 10 * danger.against_open(tile)))
        yield found


def _shape(analysis: HandAnalysis, tile: Tile, late: float) -> Features:
    position, holding, kind = analysis.position, analysis.holding, tile.kind
    copies, unseen = _COPIES[holding.counts[kind]], position.unseen[kind]
    found: Features = [("dora", position.dora[kind]), ("red_five", tile.red)]
    if position.pond >> kind & 1:
        found.append(("discarded_before", 1))
    if tile.is_honour:
        worth = "scoring" if tile in position.scoring else "guest"
        found.append((f"{worth}_{copies}_{unseen if copies != 'triplet' else 0}_unseen", 1))
        found.append((f"{worth}_{copies}_late", late))
        found.append(("dragon", tile.is_dragon))
        return found
    rank, suit = _RANKS[tile.rank], holding.held & SUITS[kind // 9]
    around = suit << 2 >> kind & 0b11011
    if any(around & run == run for run in (0b00011, 0b01010, 0b11000)):
        touch = "in_run"
    else:
        touch = "touching" if around & 0b01010 else "gapped" if around else "alone"
    found.append((f"{rank}_{copies}_{touch}", 1))
    found.append((f"{rank}_late", late))
    found.append((f"unseen_{copies}", unseen))
    found.append(("near_dora", sum(position.dora[n] for n in _near(kind))))
    found.append(("suit_length", suit.bit_count() / 5))
    if copies == "single":
        rest = suit ^ 1 << kind
        covered = rest | rest << 1 | rest >> 1 | rest << 2 | rest >> 2
        found.append((f"reach_lost_{touch}", position.left(_NEAR[kind] & ~covered) / 10))
        sides = rest & rest >> 1 & SIMPLES & SIMPLES >> 1
        both = suit & suit >> 1 & SIMPLES & SIMPLES >> 1
        found.append((f"two_sided_lost_{touch}", both.bit_count() - sides.bit_count()))
    found.append((f"sets_lost_{copies}", analysis.distance.sets.loosened(kind)))
    return found


def _near(kind: int) -> list[int]:
    return [n for n in (kind - 1, kind + 1) if n // 9 == kind // 9]


def call_features(
    position: Position, danger: Danger, call: Candidate, passing: Candidate
) -> Features:
    """How a call compares with passing, whose features are all zero."""
    offer, prospect = position.view.offer, call.prospect
    assert offer
    state = "closed" if position.view.hand.is_closed else "open"
    stage = _stage(prospect.missing - 1)
    found: Features = [
        (f"{call.action.move}_{state}", 1),
        (f"worth_{state}", max(-3, min(3, log(prospect.worth / passing.prospect.worth)))),
        (f"steps_gained_{state}", max(-1, passing.shanten - call.shanten)),
        (f"then_{stage}_{state}", 1),
        (f"value_{state}", min(prospect.value, 5)),
        (f"late_{state}", 1 - position.turns / 17),
        ("no_yaku", bool(prospect.route.short)),
        ("yaku_far", min(3, prospect.missing - 1 - call.shanten)),
        ("was_ready", passing.shanten == 0),
        ("dora", position.dora_in(offer.tile)),
        ("copies_unseen", position.unseen[offer.tile.kind]),
        ("ready_for_draw", position.turns <= 4 and call.shanten == 0 < passing.shanten),
        ("scores", offer.tile in position.scoring and call.action.move is Move.PON),
    ]
    if danger.riichi:
        found += [(f"threatened_{stage}", 1), ("risk", 10 * call.risk)]
    return found
