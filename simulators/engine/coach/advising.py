"""Turns the judgement of a view into advice."""

from ..cache import cached
from ..judgement.candidates import Candidate
from ..judgement.ranking import Judgement
from ..judgement.ready import score_of
from ..table import Move, View
from ..table.actions import DISCARDS
from .advice import Advice, Note, RatedMove, Threat
from .place import goal_of
from .plans import plans
from .reasons import NO_PLAN, Reasons
from .warnings import warnings


# The next turn and the hand's review ask again about a view that was advised.
@cached(96)
def advise(view: View) -> Advice:
    judgement = Judgement(view)
    candidates = judgement.ranked()
    reasons = Reasons(judgement, candidates)
    choices = tuple(_choice(judgement, candidate, reasons) for candidate in candidates)
    first = candidates[0] if candidates else None
    discard = first.discard if first and first.action.move in DISCARDS else None
    if first and first.analysis is not judgement.analysis and not view.offer:
        missing, helps = first.analysis.distance(None)
    else:
        missing, helps = judgement.analysis.distance(discard)
    threats = []
    for opponent in judgement.danger.riichi:
        tiles = (opponent.safety(tile) for tile in dict.fromkeys(view.hand.concealed))
        threats.append(Threat(opponent.other.seat, tuple(sorted(tiles, key=lambda one: one.risk))))
    return Advice(
        missing - 1,
        judgement.position.useful(helps),
        choices,
        plans(judgement.analysis, discard),
        tuple(threats),
        view.blocked,
        view.furiten,
        judgement.tactics.ordinary_win,
        goal_of(judgement),
    )


def _choice(judgement: Judgement, candidate: Candidate, reasons: Reasons) -> RatedMove:
    view, action = judgement.view, candidate.action
    in_riichi = view.own.riichi or action.move is Move.RIICHI
    if action.move is Move.WIN:
        tile = view.offer.tile if view.offer else view.drawn
        assert tile
        hand = view.hand.plus(tile) if view.offer else view.hand
        value = score_of(view, hand, tile, self_draw=not view.offer).value + in_riichi
        return RatedMove(action, -1, {}, value, 0.0, reasons.of(candidate), (), candidate.estimate)
    route = candidate.prospect.route
    return RatedMove(
        action,
        candidate.shanten,
        judgement.position.useful(candidate.helps),
        _value(judgement, candidate, in_riichi=in_riichi),
        candidate.risk,
        reasons.of(candidate),
        warnings(judgement, candidate, candidate.waits),
        candidate.estimate,
        None if route.key in NO_PLAN else Note("follows_plan", route.tiles, key=route.key),
    )


def _value(judgement: Judgement, candidate: Candidate, *, in_riichi: bool) -> int:
    """The least that a ready hand wins with, or what an unfinished one is likely to come to."""
    scores = [one for one in candidate.waits.values() if one.wins or in_riichi]
    if scores:
        return in_riichi + min(one.value or sum(line.value for line in one.lines) for one in scores)
    if candidate.waits or not candidate.estimate.gain:
        return min((one.value for one in candidate.drawn_waits.values() if one.wins), default=0)
    route, analysis = candidate.prospect.route, candidate.analysis
    promised = analysis.promise.points[analysis.discards.index(candidate.discard)]
    likely = judgement.position.value_for(promised, closed=route.closed)
    least = max(judgement.tactics.stated_minimum(), min(route.value, 1))
    return 0 if route.short else max(likely, least)
