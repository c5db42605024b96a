"""The kinds of question that only the book asks. The others are the lessons'."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from lessons.learn.questions import Answer, Choice, Control, Question, Scene, Verdict, parts
from lessons.learn.questions.base import tile_choices
from lessons.learn.questions.numbers import EnterNumbers
from simulators.display import explain, words
from simulators.display.numbers import number
from simulators.display.sentences import say
from simulators.engine.opening import Opening
from simulators.engine.riichi.play import ORPHANS_TO_ABORT
from simulators.engine.riichi.results import FinalResult
from simulators.engine.suji import TwoSidedWait, two_sided_waits
from simulators.engine.tiles import SEATS, Tiles, Wind
from simulators.web.macros import macro

from ..examples import Facts


def _scores(scores: Sequence[int]) -> Markup:
    return parts.lines((words.WINDS[seat], number(score)) for seat, score in enumerate(scores))


@dataclass(frozen=True)
class WhoseRow(Question):
    opening: Opening
    control = Control.SEAT

    def prompt(self) -> Markup:
        text = _("The dealer throws a total of %(total)s. In whose row is the wall opened?")
        return say(text, total=self.opening.total)

    def choices(self) -> Sequence[Choice]:
        return parts.seat_choices([_("Dealer") if seat == Wind.EAST else "" for seat in SEATS])

    def solution(self) -> Answer:
        return (str(int(self.opening.wall)),)

    def judge(self, answer: Answer) -> Verdict:
        return Verdict(answer == self.solution(), [self.hint()])

    def hint(self) -> Markup:
        return say(_("East is 1, South is 2, West is 3 and North is 4. Then East is 5, and so on."))


@dataclass(frozen=True)
class MayAbort(parts.YesOrNo):
    """`facts` are those of an `orphans` example."""

    facts: Facts

    def prompt(self) -> Markup:
        return say(_("This is your first turn on Tenhou. May you ask for a new deal?"))

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.facts["held"]))

    def finding(self) -> tuple[bool, list[Markup]]:
        kinds = tuple(sorted(self.facts["kinds"]))
        text = ngettext(
            "You hold %(count)s kind of terminal or honour: %(tiles)s",
            "You hold %(count)s different terminals and honours: %(tiles)s",
            len(kinds),
        )
        return len(kinds) >= ORPHANS_TO_ABORT, [
            say(text, count=len(kinds), tiles=kinds),
            self.hint(),
        ]

    def hint(self) -> Markup:
        return say(_("You need at least nine different ones."))


@dataclass(frozen=True)
class SouthsResult(EnterNumbers):
    results: Sequence[FinalResult]

    def prompt(self) -> Markup:
        return say(
            _("The game is over. What is South’s result under Tenhou’s rules, in thousands?")
        )

    def scene(self) -> Scene:
        return Scene(rows=[("", _scores([one.score for one in self.results]))])

    def figures(self) -> list[tuple[object, int]]:
        return [(_("Result"), int(self.results[Wind.SOUTH].total))]

    def clue(self) -> Markup:
        return self.hint()

    def hint(self) -> Markup:
        return say(
            _(
                "Subtract the return points and divide by 1,000. Then add the uma and any "
                "oka, and take off any penalty."
            )
        )

    def working(self) -> Markup:
        return macro("simulators/parts/table.jinja", "result_working", self.results[Wind.SOUTH])


@dataclass(frozen=True)
class PickSuji(Question):
    tiles: Tiles
    pond: Tiles
    control = Control.TILE

    def prompt(self) -> Markup:
        return say(_("An opponent is in riichi. Which tile is safe from every two-sided wait?"))

    def scene(self) -> Scene:
        return Scene(rows=[(_("Discards of the player in riichi"), parts.row(self.pond))])

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.tiles)

    def _waits(self, index: str) -> list[TwoSidedWait]:
        return two_sided_waits(self.tiles[int(index)], self.pond)

    def solution(self) -> Answer:
        return next((one.value,) for one in self.choices() if self.judge((one.value,)).right)

    def judge(self, answer: Answer) -> Verdict:
        waits = self._waits(answer[0])
        return Verdict(all(wait.reason for wait in waits), list(map(explain.two_sided_wait, waits)))

    def hint(self) -> Markup:
        return say(_("Look for a discard that is three away from your tile."))


@dataclass(frozen=True)
class ComesFirst(parts.YesOrNo):
    """`facts` are those of an `overtake` example."""

    facts: Facts
    discarder: Wind

    def prompt(self) -> Markup:
        text = _("You are South, and win the last hand on a discard from %(wind)s. Are you first?")
        return say(text, wind=self.discarder)

    def scene(self) -> Scene:
        value = explain.points(self.facts["deltas"][Wind.SOUTH])
        return Scene(
            [explain.worth(self.facts["worth"]), value], [("", _scores(self.facts["before"]))]
        )

    def finding(self) -> tuple[bool, list[Markup]]:
        scores = self.facts["after"]
        rival = max(set(Wind) - {Wind.SOUTH}, key=scores.__getitem__)
        text = _("You finish with %(score)s, and %(wind)s with %(rival_score)s.")
        reason = say(text, score=scores[Wind.SOUTH], wind=rival, rival_score=scores[rival])
        return self.facts["places"][Wind.SOUTH] == 1, [reason]

    def hint(self) -> Markup:
        return say(_("Only the discarder loses points."))
