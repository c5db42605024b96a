"""Finding and counting what a winning hand scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from simulators.display import explain, pictures, words
from simulators.display.games import game_for
from simulators.display.sentences import say
from simulators.engine.hands import Win
from simulators.engine.riichi import scoring as riichi
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.yaku import DORA
from simulators.engine.tiles import Tiles
from simulators.engine.variant import Rules, Score, score
from simulators.web.macros import macro

from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict
from .conditions import why_not
from .numbers import EnterNumbers

_SCORE = "simulators/parts/score.jinja"


def _name(key: str, rules: Rules) -> str:
    return str(game_for(rules).patterns[key].text)


def _item(name: object, tiles: Tiles) -> Markup:
    return Markup("%s %s") % (name, pictures.tiles(tiles)) if tiles else escape(name)


def score_table(result: Score, rules: Rules) -> Markup:
    figures = [line.value for line in result.lines]
    total = game_for(rules).total_label(result), result.value
    items = [_item(_name(line.key, rules), line.tiles) for line in result.lines]
    return pictures.reading(result.reading) + parts.lines(zip(items, figures, strict=True), total)


@dataclass(frozen=True)
class Scored:
    win: Win
    rules: Rules

    @cached_property
    def result(self) -> Score:
        return score(self.win, self.rules)

    def scene(self) -> Scene:
        return parts.win_scene(self.win, self.rules)

    def working(self) -> Markup:
        return score_table(self.result, self.rules)

    def hint(self) -> Markup:
        text = _("Look at the sets, at the suits and at how the hand was won.")
        return say(text) + pictures.reading(self.result.reading)


@dataclass(frozen=True)
class PickPatterns(Scored, Question):
    """The hand's own patterns are offered among `others`."""

    others: tuple[str, ...]
    control = Control.OPTIONS

    def prompt(self) -> Markup:
        return say(game_for(self.rules).patterns_question)

    def choices(self) -> Sequence[Choice]:
        game, keys = game_for(self.rules), {*self.others, *self.solution()}
        return [Choice(key, macro(_SCORE, "pattern_name", game, key)) for key in sorted(keys)]

    def judge(self, answer: Answer) -> Verdict:
        if wrong := [key for key in answer if key not in self.solution()]:
            # Translators: %(name)s is the name of a pattern.
            text = _("%(name)s does not count here. %(condition)s")
            reasons = [
                say(text, name=_name(k, self.rules), condition=why_not(k, self.win, self.result))
                for k in wrong
            ]
            return Verdict(False, [*reasons[:3], pictures.reading(self.result.reading)])
        missed = [line for line in self.result.lines if line.key in self.solution()]
        missed = [line for line in missed if line.key not in answer]
        if not missed:
            return Verdict(True)
        clue = say(_("Look at how the hand was won."))
        if missed[0].tiles:
            clue = say(_("Look at %(tiles)s."), tiles=missed[0].tiles)
        return Verdict(False, [parts.still_missing(len(missed)), clue])

    def solution(self) -> Answer:
        return tuple(sorted(line.key for line in self.result.lines if line.key not in DORA))


@dataclass(frozen=True)
class CountValue(Scored, EnterNumbers):
    """Fan or han, as the rules have it."""

    def prompt(self) -> Markup:
        return say(game_for(self.rules).value_question)

    def figures(self) -> list[tuple[object, int]]:
        return [(game_for(self.rules).unit, self.result.value)]

    def clue(self) -> Markup:
        return what_counts([_item(_name(o.key, self.rules), o.tiles) for o in self.result.lines])


@dataclass(frozen=True)
class TapValue(CountValue):
    """`CountValue` with buttons in place of a number field, for the very first lesson."""

    options: tuple[int, ...]
    control = Control.OPTION

    def choices(self) -> Sequence[Choice]:
        return [Choice(str(count), explain.fan(count)) for count in self.options]


def what_counts(items: Sequence[str]) -> Markup:
    return Markup("<br>").join([_("Add up these:"), *items])


@dataclass(frozen=True)
class CountFu(EnterNumbers):
    win: Win
    rules: RiichiRules

    @cached_property
    def result(self) -> riichi.HanScore:
        return riichi.score(self.win, self.rules)

    def prompt(self) -> Markup:
        return say(_("How many fu does this hand have, after rounding?"))

    def scene(self) -> Scene:
        return parts.win_scene(self.win, self.rules)

    def figures(self) -> list[tuple[object, int]]:
        return [(_("Fu"), self.result.worth.fu)]

    def clue(self) -> Markup:
        return what_counts([_item(words.riichi.FU[o.key], o.tiles) for o in self.result.fu_lines])

    def hint(self) -> Markup:
        text = _("Go through the way of winning, the triplets, the pair and the wait.")
        return say(text) + pictures.reading(self.result.reading)

    def working(self) -> Markup:
        table = macro(game_for(self.rules).partial("score"), "fu_table", self.result)
        return pictures.reading(self.result.reading) + table
