"""How to behave at a real table. No engine knows manners, so these questions hold their answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from simulators.display.sentences import say
from simulators.display.words.common import Text

from .base import Answer, Choice, Question, Verdict


class Deed(NamedTuple):
    slug: str
    text: Text
    comment: Text


@dataclass(frozen=True)
class WhatDoYouDo(Question):
    situation: Text
    deeds: tuple[Deed, ...]
    proper: str
    tip: Text
    has_long_choices = True

    def prompt(self) -> Markup:
        return say(self.situation)

    def choices(self) -> Sequence[Choice]:
        return [Choice(one.slug, one.text) for one in self.deeds]

    def judge(self, answer: Answer) -> Verdict:
        comment = next(one.comment for one in self.deeds if one.slug == answer[0])
        return Verdict(answer == self.solution(), [say(comment)])

    def solution(self) -> Answer:
        return (self.proper,)

    def hint(self) -> Markup:
        return say(self.tip)
