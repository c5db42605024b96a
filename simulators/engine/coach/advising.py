"""Turns the judgement of a view into advice."""

from ..judgement.options import Option
from ..judgement.ranking import Judgement
from ..judgement.ready import score_of, scores_by_wait, value_of
from ..table import Move, View
from ..table.actions import DISCARDS
from .advice import Advice, Choice, Threat
from .plans import plans
from .reasons import Reasons
from .warnings import warnings


def advise(view: View) -> Advice:
    judgement = Judgement(view)
    options = judgement.ranked()
    reasons = Reasons(judgement, options)
    choices = tuple(_choice(judgement, option, reasons) for option in options)
    first = options[0] if options else None
    discard = first.discard if first and first.action.move in DISCARDS else None
    if first and first.study is not judgement.study and not view.offer:
        missing, helps = first.study.distance(None)
    else:
        missing, helps = judgement.study.distance(discard)
    threats = []
    for reader in judgement.danger.riichi:
        tiles = (reader.safety(tile) for tile in dict.fromkeys(view.hand.concealed))
        threats.append(Threat(reader.other.seat, tuple(sorted(tiles, key=lambda one: one.risk))))
    return Advice(
        missing - 1,
        judgement.position.useful(helps),
        choices,
        plans(judgement.study, discard),
        tuple(threats),
        view.blocked,
        view.furiten,
    )


def _choice(judgement: Judgement, option: Option, reasons: Reasons) -> Choice:
    view, action = judgement.view, option.action
    in_riichi = view.own.riichi or action.move is Move.RIICHI
    if action.move is Move.WIN:
        tile = view.offer.tile if view.offer else view.drawn
        assert tile
        hand = view.hand.plus(tile) if view.offer else view.hand
        value = value_of(score_of(view, hand, tile, self_draw=not view.offer)) + in_riichi
        return Choice(action, -1, {}, value, 0.0, reasons.of(option), ())
    waits = scores_by_wait(option)
    return Choice(
        action,
        option.shanten,
        judgement.position.useful(option.helps),
        _value(option, quiet=not in_riichi and option.shanten == 0),
        min(1.0, option.risk),
        reasons.of(option),
        warnings(judgement, option, waits),
    )


def _value(option: Option, *, quiet: bool) -> int:
    """A concealed riichi hand counts on riichi, until it is ready and does not declare."""
    prospect, is_riichi = option.prospect, option.study.position.is_riichi
    if is_riichi and prospect.route.short:
        return 0
    return prospect.value - (is_riichi and quiet and prospect.route.closed)
