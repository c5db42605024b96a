"""Questions that are answered with a seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import words
from simulators.display.games import GAMES, game_for
from simulators.display.numbers import number
from simulators.display.sentences import say
from simulators.engine import claims
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEATS, Wind, after
from simulators.engine.variant import Rules, Settlement, variant_of
from simulators.web.macros import macro

from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict
from .numbers import EnterNumbers
from .payments import honba_fact

GAME_OVER = "over"


@dataclass(frozen=True)
class NextTurn(Question):
    discarder: Wind
    control = Control.SEAT

    def prompt(self) -> Markup:
        return say(_("Nobody takes the discard. Whose turn is next?"))

    def choices(self) -> Sequence[Choice]:
        return parts.seat_choices(
            [_("Has just discarded") if s == self.discarder else "" for s in SEATS]
        )

    def judge(self, answer: Answer) -> Verdict:
        return Verdict(answer == self.solution(), [self.hint()])

    def solution(self) -> Answer:
        return (str(after(self.discarder)[0]),)

    def hint(self) -> Markup:
        return say(_("Play goes to the right: East, South, West, North, then East again."))


@dataclass(frozen=True)
class WhoGetsIt(Question):
    """Several seats want one discard. `wanted` maps a seat to a key of the engine's PRIORITY."""

    discarder: int
    wanted: Mapping[int, str]
    game: str
    control = Control.SEAT

    def prompt(self) -> Markup:
        return say(_("Two players want the same discard. Who gets it?"))

    def choices(self) -> Sequence[Choice]:
        notes = {seat: str(GAMES[self.game].calls[call]) for seat, call in self.wanted.items()}
        notes[self.discarder] = _("Has just discarded")
        return parts.seat_choices([notes.get(seat, "") for seat in SEATS])

    def judge(self, answer: Answer) -> Verdict:
        if int(answer[0]) not in self.wanted:
            return Verdict(False, [say(_("That player did not ask for the tile."))])
        return Verdict(answer == self.solution(), [self.hint()])

    def solution(self) -> Answer:
        return (str(claims.strongest(self.wanted, self.discarder)[0]),)

    def hint(self) -> Markup:
        if len(claims.strongest(self.wanted, self.discarder)) > 1:
            return say(_("Of two winners, the first in turn after the discarder gets the tile."))
        return say(_("A win comes first, then tiles alike, then three in a row."))


@dataclass(frozen=True)
class HandEnd:
    """A small self-drawn win by `winner`, or without one a hand that ran out of tiles."""

    before: Standing
    rules: Rules
    winner: int | None = None
    tenpai: frozenset[int] = frozenset()

    @cached_property
    def settlement(self) -> Settlement:
        outcome = game_for(self.rules).example_outcome(self.rules, self.winner, self.tenpai)
        return variant_of(self.rules).settle(self.before, outcome, self.rules)

    def plates(self, *, scores: bool = False) -> list[Choice]:
        notes = []
        for seat in SEATS:
            items = [_("Dealer")] * (seat == self.before.dealer)
            if seat == self.winner:
                items.append(_("Winner"))
            elif self.winner is None and variant_of(self.rules).has_noten_payments:
                items.append(_("Tenpai") if seat in self.tenpai else _("Noten"))
            if scores and variant_of(self.rules).ends_by_score:
                items.append(number(self.settlement.after.scores[seat]))
            notes.append(Markup("<br>").join(items))
        return parts.seat_choices(notes, [self.before.wind_of(seat) for seat in SEATS])

    def facts(self) -> list[object]:
        drawn = [_("The wall has run out")] if self.winner is None else []
        return [parts.hand_in_round(self.before), *drawn]

    def what_follows(self) -> list[Markup]:
        names = [words.WINDS[self.before.wind_of(seat)] for seat in SEATS]
        return game_for(self.rules).what_follows(self.settlement, names)


@dataclass(frozen=True)
class NextDealer(HandEnd, Question):
    may_end: bool = False
    control = Control.SEAT

    def prompt(self) -> Markup:
        return say(_("The hand is over and paid for. Who deals next?"))

    def scene(self) -> Scene:
        return Scene(self.facts())

    def choices(self) -> Sequence[Choice]:
        over = [Choice(GAME_OVER, _("Nobody: the game is over"))] if self.may_end else []
        return self.plates(scores=self.may_end) + over

    def judge(self, answer: Answer) -> Verdict:
        reasons = self.what_follows()[:1]
        if answer == (GAME_OVER,) and not self.settlement.game_over:
            reasons = [say(_("The game goes on.")), *reasons, *self.what_follows()[3:]]
        return Verdict(answer == self.solution(), reasons)

    def solution(self) -> Answer:
        return (GAME_OVER if self.settlement.game_over else str(self.settlement.after.dealer),)

    def hint(self) -> Markup:
        if self.winner is not None:
            text = _("Look at who won: was it the dealer?")
        elif variant_of(self.rules).has_noten_payments:
            text = _("Nobody won. Look at whether the dealer is tenpai.")
        else:
            text = _("Nobody won. What do these rules say of a drawn hand?")
        ending = [say(_("Then check whether the game goes on."))] if self.may_end else []
        return Markup(" ").join([say(text), *ending])


@dataclass(frozen=True)
class CountHonba(HandEnd, EnterNumbers):
    def prompt(self) -> Markup:
        return say(_("How many honba will the next hand have?"))

    def scene(self) -> Scene:
        table = macro("learn/working.jinja", "seat_plates", self.plates())
        return Scene([*self.facts(), honba_fact(self.before.honba)], [("", table)])

    def figures(self) -> list[tuple[object, int]]:
        return [(_("Honba"), self.settlement.after.honba)]

    def clue(self) -> Markup:
        if self.winner is None:
            return say(_("Nobody won, so one honba is added."))
        if self.settlement.after.honba:
            return say(_("The dealer won, so one honba is added."))
        return say(_("A non-dealer won, so the honba are cleared."))

    def hint(self) -> Markup:
        return say(_("Only a win by a non-dealer clears the honba."))

    def working(self) -> Markup:
        return parts.paragraph(self.clue()) + parts.paragraph(self.what_follows()[0])
