"""A question with a few answers, each judged in advance.

The page holds every verdict, so a question needs no script, cookie or connection.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup

from lessons.learn.questions import Control, Question, Scene, Verdict, parts
from lessons.learn.questions.calls import MayWin
from lessons.learn.questions.discards import ChooseDiscard, SafeTile
from lessons.learn.questions.patterns import CountValue
from simulators.display import pictures
from simulators.display.numbers import number
from simulators.display.sentences import ltr
from simulators.engine.tiles import Tile, Wind

from ..arguments import Arguments
from ..examples import leaves_out_flowers
from ..source import BadSource
from .kinds import KINDS


class JudgedAnswer(NamedTuple):
    """`key` is the answer as the claim `is=` writes it."""

    key: str
    label: object
    verdict: Verdict


class Quiz(NamedTuple):
    """`caption` says what the answers are, if they are bare numbers."""

    prompt: Markup
    scene: Scene
    caption: object
    answers: list[JudgedAnswer]
    working: Markup


def quiz(arguments: Sequence[str], game: str) -> Quiz:
    kind, given = arguments[0], Arguments(arguments[1:], game)
    if kind not in KINDS:
        raise BadSource(f"no such kind of question: {kind!r}")
    question = KINDS[kind](given)
    answers = [
        JudgedAnswer(key, label, question.judge((value,)))
        for key, value, label in _offered(question, given)
    ]
    caption = question.choices()[0].label if question.control is Control.NUMBERS else ""
    return Quiz(question.prompt(), _scene(question), caption, answers, question.working())


def _offered(question: Question, given: Arguments) -> Iterator[tuple[str, str, object]]:
    """The key, the question's own value and the label of each answer."""
    if question.control is Control.NUMBERS:
        yield from ((text, text, ltr(number(int(text)))) for text in given.items("among"))
    elif question.control is Control.TILE:
        values = {choice.label: choice.value for choice in question.choices()}
        for tile in given.tiles("among") or values:
            assert isinstance(tile, Tile)
            yield str(tile), values[tile], pictures.tile(tile)
    elif question.control is Control.SEAT:
        yield from ((Wind(int(value)).letter, value, label) for value, label in question.choices())
    else:
        labels = dict(question.choices())
        yield from ((value, value, labels[value]) for value in given.items("only") or labels)


def _scene(question: Question) -> Scene:
    scene = question.scene()
    facts, rows = list(scene.facts), list(scene.rows)
    if isinstance(question, ChooseDiscard | SafeTile):  # a lesson shows this hand as its buttons
        rows.append((question.caption(), parts.held(question.hand)))
    if isinstance(question, CountValue | MayWin) and leaves_out_flowers(question.rules):
        facts.append(_("Without flowers and seasons"))
    return Scene(facts, rows)
