"""A mistake from a game, asked again in the learner's review."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from markupsafe import Markup

from lessons.learn.questions import Answer, Choice, Control, Question, Scene, Verdict
from lessons.learn.questions.at_table import table_scene
from lessons.learn.questions.base import tile_choices
from lessons.learn.review_sources import Recalled
from lessons.learn.setting import setting_of
from simulators.display import coaching, grading
from simulators.display.narration import move_label, move_text
from simulators.display.sentences import say
from simulators.engine import coach
from simulators.engine.table import Action, Move, view_of

from . import stored

# An answer need not be the coach's own, but it must undo most of the mistake.
FORGIVEN = 0.25


class DecisionAgain(Question):
    def __init__(self, payload: dict[str, Any]) -> None:
        before, _space, last = payload["hand"]["actions"].rpartition(" ")
        rules = stored.rules_from(payload["rules"])
        self.mistake = Action.parse(last)
        table = stored.table_from(rules, payload["hand"] | {"actions": before})
        self.view = view = view_of(table, self.mistake.seat)
        self.advice = coach.advise(view)
        if self.advice.best is None:
            raise LookupError("nothing to decide")
        self.best = self.advice.best
        self.actions = {move_text(action): action for action in view.legal}
        discards = [Action(view.seat, Move.DISCARD, (tile,)) for tile in view.hand.concealed]
        if set(discards) == set(view.legal):
            self.control = Control.TILE
            self.actions = {str(index): action for index, action in enumerate(discards)}

    def prompt(self) -> Markup:
        return say(_("This position is from one of your games. What is the best move?"))

    def scene(self) -> Scene:
        return table_scene(self.view, with_hand=self.control is not Control.TILE)

    def choices(self) -> Sequence[Choice]:
        if self.control is Control.TILE:
            return tile_choices(self.view.hand.concealed)
        return [Choice(text, move_label(self.view, one)) for text, one in self.actions.items()]

    def judge(self, answer: Answer) -> Verdict:
        action = self.actions[answer[0]]
        lost = coach.cost(self.advice, action)
        then = coach.cost(self.advice, self.mistake)
        # A question from an earlier coach may be about what is no mistake to this one.
        falls_short = then.is_mistake and lost.weight > FORGIVEN * then.weight
        if lost.is_mistake or falls_short:
            price = grading.price(lost, self.advice.ordinary_win)
            return Verdict(False, [grading.difference(lost), price])
        choice = say(
            _("The coach suggests: %(move)s"), move=move_label(self.view, self.best.action)
        )
        return Verdict(True, [choice, *coaching.reasons(self.view, self.best)])

    def solution(self) -> Answer:
        return (next(text for text, one in self.actions.items() if one == self.best.action),)

    def hint(self) -> Markup:
        return say(_("In the game you chose: %(move)s"), move=move_label(self.view, self.mistake))


def recall(payload: dict[str, Any]) -> Recalled:
    question = DecisionAgain(payload)
    return Recalled(question, setting_of(question.view.rules))
