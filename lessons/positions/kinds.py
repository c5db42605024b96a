"""The questions that can be asked of a position, and why one does not fit."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.learn.questions import Question
from lessons.learn.questions.calls import IsFuriten, MayWin, win_finding
from lessons.learn.questions.discards import ChooseDiscard
from lessons.learn.questions.patterns import CountFu, CountValue
from lessons.learn.questions.sets import IsComplete
from lessons.learn.questions.waits import DistanceToReady, FindWaits
from lessons.learn.questions.whole_hand import FanHandToPayment, HanHandToPayment
from lessons.learn.sketches import YOU
from simulators.display.games import game_for
from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hands import HAND_SIZE, RIICHI_FLAGS, Hand, Win
from simulators.engine.readings import readings
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.table import Move, View
from simulators.engine.table.actions import DISCARDS
from simulators.engine.tiles import Tile
from simulators.engine.variant import Variant, shapes_of, variant_of
from simulators.engine.waits import waits

from .position import SetPosition
from .questions import CallInPosition, ExactCall, ExactDiscard, SafeTileAtTable

_ROBBING = {"robbed_kong", "chankan"}


class Misfit(Exception):
    """The position is possible, but this question cannot be asked of it. The argument says why."""


def _wrong_size(position: SetPosition, wanted: int) -> Misfit:
    text = _("Tiles in the hand: %(count)s. This question needs %(goal)s.")
    return Misfit(text % {"count": position.hand.size, "goal": wanted})


def _hand(position: SetPosition, size: int) -> Hand:
    """Whole sets may be left out."""
    if len(position.hand.concealed) % 3 != size % 3:
        raise _wrong_size(position, size)
    return position.hand


def _newest(position: SetPosition) -> Tile:
    if position.newest is None:
        raise _wrong_size(position, HAND_SIZE + 1)
    return position.newest


def _ready(position: SetPosition) -> Hand:
    hand = _hand(position, HAND_SIZE)
    if not waits(hand, shapes_of(position.rules)):
        raise Misfit(_("No single tile completes this hand, so it has no wait."))
    return hand


def _win(position: SetPosition) -> Win:
    win = position.win(_newest(position))
    is_allowed, reason = win_finding(win, position.rules, position.own.pond)
    if not is_allowed:
        raise Misfit(reason)
    return win


def _may_win(position: SetPosition) -> Question:
    return MayWin(position.win(_newest(position)), position.rules, position.own.pond)


def _fu(position: SetPosition) -> Question:
    question = CountFu(_win(position), cast(RiichiRules, position.rules))
    if question.result.worth.yakuman:
        raise Misfit(_("A yakuman has no fu to count."))
    return question


def _payment(position: SetPosition) -> Question:
    win, rules = _win(position), cast(Any, position.rules)
    by_game: dict[str, Callable[[], Question]] = {
        HONG_KONG: lambda: FanHandToPayment(win, rules),
        RIICHI: lambda: HanHandToPayment(win, rules, position.standing.honba),
    }
    return by_game[variant_of(rules).slug]()


def _call(position: SetPosition) -> Question:
    win = position.win(_newest(position))
    if win.self_draw or win.flags & _ROBBING:
        raise Misfit(_("For this question the newest tile must be another player’s discard."))
    offer = win.hand.minus(win.tile), win.tile, position.source_side, position.rules
    return CallInPosition(*offer, every=True, with_win=True, win=win, pond=position.own.pond)


def _free_view(position: SetPosition) -> View:
    view = position.view(_newest(position))
    if position.flags & RIICHI_FLAGS:
        raise Misfit(_("A hand in riichi has no move to choose. Ask another question."))
    if any(action.move is Move.WIN for action in view.legal):
        raise Misfit(
            _("This hand can win now, so there is no move to weigh. Ask another question.")
        )
    return view


def _move(position: SetPosition) -> Question:
    view = _free_view(position)
    if len(view.legal) < 2 or (position.source_side != YOU and not view.offer):
        raise Misfit(_("There is no choice here: the hand has at most one possible move."))
    return ExactCall(view, view.legal) if view.offer else ExactDiscard(view)


def _safe(position: SetPosition) -> Question:
    if position.source_side != YOU:
        raise Misfit(_("For this question you must have drawn the newest tile yourself."))
    view = _free_view(position)
    declared = [index for index, event in enumerate(view.events) if event.kind == "riichi"]
    if len(declared) != 1:
        raise Misfit(_("For this question exactly one opponent must be in riichi."))
    threat, since = view.events[declared[0]].seat, view.events[declared[0] :]
    passed = (one.tile for one in since if one.kind in DISCARDS and one.seat != threat)
    pond = position.spreads[threat].pond
    question = SafeTileAtTable(view.hand, pond, tuple(filter(None, passed)), view=view)
    if not question.safe:
        raise Misfit(_("No tile in this hand is certainly safe. Ask for the best move instead."))
    return question


def _discard(position: SetPosition) -> Question:
    hand, wording = _hand(position, HAND_SIZE + 1), game_for(position.rules).ready_words
    if readings(hand, shapes_of(position.rules)):
        raise Misfit(_("This hand is complete already. Change a tile, or ask another question."))
    return ChooseDiscard(hand, shapes_of(position.rules), widest=True, wording=wording)


def _distance(position: SetPosition) -> Question:
    wording = game_for(position.rules).ready_words
    return DistanceToReady(_hand(position, HAND_SIZE), shapes_of(position.rules), wording)


class QuestionKind(NamedTuple):
    """`build` raises `Misfit`, or the engine's `Impossible`. Only some kinds show the table."""

    name: Text
    build: Callable[[SetPosition], Question]
    shows_table: bool = False
    is_part_of: Callable[[Variant[Any]], bool] = lambda variant: True


# The keys are in links, and must stay.
KINDS = {
    "discard": QuestionKind(gettext_lazy("Best discard"), _discard),
    "waits": QuestionKind(
        gettext_lazy("Find the waits"), lambda one: FindWaits(_ready(one), shapes_of(one.rules))
    ),
    "distance": QuestionKind(gettext_lazy("How far to go?"), _distance),
    "complete": QuestionKind(
        gettext_lazy("Is it complete?"),
        lambda one: IsComplete(_hand(one, HAND_SIZE + 1), shapes_of(one.rules)),
    ),
    "call": QuestionKind(gettext_lazy("May I call?"), _call),
    "may-win": QuestionKind(gettext_lazy("May I win?"), _may_win),
    "furiten": QuestionKind(
        gettext_lazy("Am I furiten?"),
        lambda one: IsFuriten(_ready(one), one.own.pond),
        is_part_of=lambda variant: variant.has_furiten,
    ),
    "value": QuestionKind(
        gettext_lazy("What is the hand worth?"), lambda one: CountValue(_win(one), one.rules)
    ),
    "fu": QuestionKind(
        gettext_lazy("Count the fu"), _fu, is_part_of=lambda variant: variant.has_riichi
    ),
    "payment": QuestionKind(gettext_lazy("From hand to payment"), _payment),
    "move": QuestionKind(gettext_lazy("Best move at the whole table"), _move, shows_table=True),
    "safe": QuestionKind(
        gettext_lazy("Safe tile at the whole table"),
        _safe,
        shows_table=True,
        is_part_of=lambda variant: variant.has_riichi,
    ),
}


def kinds_in(variant: Variant[Any]) -> dict[str, QuestionKind]:
    return {key: kind for key, kind in KINDS.items() if kind.is_part_of(variant)}
