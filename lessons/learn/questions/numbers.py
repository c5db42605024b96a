"""Questions that are answered with figures."""

from abc import abstractmethod
from collections.abc import Sequence

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import say

from .base import Answer, Choice, Control, Question, Verdict


class EnterNumbers(Question):
    control = Control.NUMBERS

    @abstractmethod
    def figures(self) -> list[tuple[object, int]]:
        """The label of each field, with its right value."""

    @abstractmethod
    def clue(self) -> Markup:
        """What a wrong answer is told."""

    def choices(self) -> Sequence[Choice]:
        return [Choice(str(index), label) for index, (label, _value) in enumerate(self.figures())]

    def solution(self) -> Answer:
        return tuple(str(value) for _label, value in self.figures())

    def judge(self, answer: Answer) -> Verdict:
        reasons = []
        for given, (_label, value) in zip(map(int, answer), self.figures(), strict=True):
            if given != value:
                text = _("%(value)s is too low.") if given < value else _("%(value)s is too high.")
                reasons.append(say(text, value=given))
        return Verdict(not reasons, [*reasons, self.clue()] if reasons else [])
