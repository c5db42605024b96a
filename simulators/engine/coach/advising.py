"""Turns the judgement of a view into advice."""

from ..judgement.candidates import Candidate
from ..judgement.ranking import Judgement
from ..judgement.ready import score_of, scores_by_wait
from ..table import Move, View
from ..table.actions import DISCARDS
from .advice import Advice, RatedMove, Threat
from .plans import plans
from .reasons import Reasons
from .warnings import warnings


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
    for reader in judgement.danger.riichi:
        tiles = (reader.safety(tile) for tile in dict.fromkeys(view.hand.concealed))
        threats.append(Threat(reader.other.seat, tuple(sorted(tiles, key=lambda one: one.risk))))
    return Advice(
        missing - 1,
        judgement.position.useful(helps),
        choices,
        plans(judgement.analysis, discard),
        tuple(threats),
        view.blocked,
        view.furiten,
    )


def _choice(judgement: Judgement, candidate: Candidate, reasons: Reasons) -> RatedMove:
    view, action = judgement.view, candidate.action
    in_riichi = view.own.riichi or action.move is Move.RIICHI
    if action.move is Move.WIN:
        tile = view.offer.tile if view.offer else view.drawn
        assert tile
        hand = view.hand.plus(tile) if view.offer else view.hand
        value = score_of(view, hand, tile, self_draw=not view.offer).value + in_riichi
        return RatedMove(action, -1, {}, value, 0.0, reasons.of(candidate), ())
    waits = scores_by_wait(candidate)
    return RatedMove(
        action,
        candidate.shanten,
        judgement.position.useful(candidate.helps),
        judgement.tactics.stated_value(
            candidate.prospect, quiet=not in_riichi and candidate.shanten == 0
        ),
        min(1.0, candidate.risk),
        reasons.of(candidate),
        warnings(judgement, candidate, waits),
    )
