"""What it takes to pass a rival in the last hand of a riichi game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import explain, words
from simulators.display.numbers import number
from simulators.display.sentences import say
from simulators.engine.riichi import points
from simulators.engine.riichi.outcomes import Outcome, Winner
from simulators.engine.riichi.points import Worth
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.settlement import settle
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEATS
from simulators.web.macros import macro

from . import parts
from .base import Answer, Choice, Question, Scene, Verdict
from .payments import honba_fact

LADDER = (Worth(1), Worth(2), Worth(3), Worth(3, 40), Worth(5), Worth(6), Worth(8))


@dataclass(frozen=True)
class CheapestWin(Question):
    """The learner is `seat`, and not the dealer. Without a `discarder` the win is by tsumo."""

    standing: Standing
    rules: RiichiRules
    seat: int
    rival: int
    discarder: int | None = None

    @cached_property
    def finishes(self) -> list[tuple[int, int]]:
        """For each step of the ladder, the learner's score and the rival's after that win."""
        kind = "tsumo" if self.discarder is None else "ron"
        outcomes = (Outcome(kind, (Winner(self.seat, one),), self.discarder) for one in LADDER)
        scores = (settle(self.standing, one, self.rules).after.scores for one in outcomes)
        return [(after[self.seat], after[self.rival]) for after in scores]

    def prompt(self) -> Markup:
        text = _(
            "This is the last hand. Which of these is the cheapest win that takes you "
            "past %(wind)s?"
        )
        return say(text, wind=self.standing.wind_of(self.rival))

    def scene(self) -> Scene:
        standing = self.standing
        facts: list[object] = [say(_("Your wind: %(wind)s"), wind=standing.wind_of(self.seat))]
        if self.discarder is None:
            facts.append(_("You win by tsumo"))
        else:
            text = _("You win by ron from %(wind)s")
            facts.append(say(text, wind=standing.wind_of(self.discarder)))
        facts += [honba_fact(standing.honba)] if standing.honba else []
        if standing.sticks:
            facts.append(say(_("Riichi sticks: %(count)s"), count=standing.sticks))
        seats = [(self.seat + side) % len(SEATS) for side in SEATS]
        scores = [number(standing.scores[seat]) for seat in seats]
        plates = parts.seat_choices(scores, [standing.wind_of(seat) for seat in seats])
        return Scene(facts, [("", macro("learn/working.jinja", "seat_plates", plates))])

    def _price(self, worth: Worth) -> points.Price:
        return points.price(worth, self.rules, dealer=False, self_draw=self.discarder is None)

    def _name(self, worth: Worth) -> object:
        limit = self._price(worth).limit
        return words.riichi.LIMITS[limit] if limit else explain.worth(worth)

    def _label(self, worth: Worth) -> Markup:
        total = explain.points(self._price(worth).total)
        return Markup("%s <small>%s</small>") % (self._name(worth), total)

    def choices(self) -> Sequence[Choice]:
        return [Choice(str(step), self._label(worth)) for step, worth in enumerate(LADDER)]

    def _finish(self, step: int) -> Markup:
        own, other = self.finishes[step]
        text = _("You finish with %(score)s, and %(wind)s with %(rival_score)s.")
        return say(text, score=own, wind=self.standing.wind_of(self.rival), rival_score=other)

    def judge(self, answer: Answer) -> Verdict:
        step, least = int(answer[0]), int(self.solution()[0])
        reasons = [self._finish(step)]
        if step > least:
            reasons.append(say(_("That is enough, but so is a cheaper win.")))
        return Verdict(step == least, reasons)

    def solution(self) -> Answer:
        return (next(str(n) for n, (own, other) in enumerate(self.finishes) if own > other),)

    def hint(self) -> Markup:
        if self.discarder in (None, self.rival):
            return say(_("The gap closes by all that you gain, and by what your rival pays."))
        return say(_("Your rival pays nothing, so what you gain must be more than the gap."))

    def working(self) -> Markup:
        least, scores = int(self.solution()[0]), self.standing.scores
        text = _("The gap is %(points)s.")
        gap = say(text, points=explain.points(scores[self.rival] - scores[self.seat]))
        tried = range(max(0, least - 1), least + 1)
        lines = [Markup("<b>%s</b> · %s") % (self._name(LADDER[n]), self._finish(n)) for n in tried]
        return Markup().join(map(parts.paragraph, [gap, *lines]))
