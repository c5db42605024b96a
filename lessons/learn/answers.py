"""Answers in words and pictures, for pages that list them and do not offer them."""

from collections.abc import Sequence

from django.utils.translation import pgettext
from markupsafe import Markup, escape

from simulators.display import pictures
from simulators.display.numbers import number
from simulators.display.sentences import ltr
from simulators.engine.tiles import Tile

from .questions import Answer, Choice, Control, Question, parts

_ONE_OF = (Control.TILE, Control.OPTION, Control.SEAT)


def label(question: Question, answer: Answer) -> Markup:
    """The same for answers that differ only in which of two equal tiles they name."""
    return label_among(question.choices(), question.control, answer)


def label_among(choices: Sequence[Choice], control: Control, answer: Answer) -> Markup:
    if control is Control.NUMBERS:
        figures = zip(choices, map(int, answer), strict=False)
        return Markup(" · ").join(
            Markup("%s: %s") % (one.label, ltr(number(n))) for one, n in figures
        )
    if control is Control.CUTS:
        groups: list[list[Tile]] = [[]]
        for value, tile in choices:
            assert isinstance(tile, Tile)
            groups[-1].append(tile)
            groups += [[]] * (value in answer)
        return parts.groups(map(pictures.tiles, filter(None, groups)))
    chosen = [one.label for one in choices if one.value in answer]
    if tiles := [one for one in chosen if isinstance(one, Tile)]:
        return pictures.tiles(tiles)
    return escape(pgettext("between the names of tiles", ", ")).join(map(escape, chosen))


def right_labels(question: Question) -> list[Markup]:
    """The solution and, where one choice is wanted, every other that is right too."""
    singles = [(one.value,) for one in question.choices() if question.control in _ONE_OF]
    right = [question.solution(), *(one for one in singles if question.judge(one).right)]
    return list(dict.fromkeys(label(question, answer) for answer in right))
