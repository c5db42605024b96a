"""Hong Kong plans: your own, and those that an opponent's sets give away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from markupsafe import Markup

from simulators.display import explain, pictures, words
from simulators.display.sentences import say
from simulators.display.words.readiness import READY
from simulators.engine.hands import Hand, Meld
from simulators.engine.hong_kong.plans import PLANS, misfits, plan_distances
from simulators.engine.table import SeatView, View
from simulators.engine.tiles import NUMBER_SUITS, SEAT_COUNT

from . import parts
from .at_table import table_scene
from .base import Answer, Choice, Control, Question, Scene, Verdict

_NAMES = {
    "m": gettext_lazy("One suit: characters"),
    "p": gettext_lazy("One suit: dots"),
    "s": gettext_lazy("One suit: bamboo"),
    "pungs": words.hong_kong.PATTERNS["all_pungs"].text,
    "quick": gettext_lazy("The quickest hand"),
}


def plan_name(plan: str) -> str:
    return str(_NAMES[plan])


def _plan_choices() -> list[Choice]:
    return [Choice(plan, plan_name(plan)) for plan in PLANS]


def _ruled_out(plan: str, melds: tuple[Meld, ...]) -> Markup:
    text = _("The set %(tiles)s does not fit “%(plan)s”.")
    return say(text, tiles=misfits(plan, melds)[0].tiles, plan=plan_name(plan))


@dataclass(frozen=True)
class NearestPlan(Question):
    hand: Hand

    @cached_property
    def distances(self) -> dict[str, int]:
        return plan_distances(self.hand)

    def prompt(self) -> Markup:
        return say(_("Which plan is this hand nearest to?"))

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.hand))

    def choices(self) -> Sequence[Choice]:
        return _plan_choices()

    def judge(self, answer: Answer) -> Verdict:
        (plan,) = answer
        if plan not in self.distances:
            return Verdict(False, [_ruled_out(plan, self.hand.melds)])
        line = Markup("<b>%s</b> · %s") % (plan_name(plan), self._distance(plan))
        if self.distances[plan] > min(self.distances.values()):
            return Verdict(False, [line, say(_("Another plan is nearer."))])
        return Verdict(True, [line])

    def _distance(self, plan: str) -> Markup:
        return explain.distance(self.distances[plan], READY)

    def solution(self) -> Answer:
        return (min(self.distances, key=self.distances.__getitem__),)

    def hint(self) -> Markup:
        return say(_("For one suit, count its tiles and the honours. For all pungs, count pairs."))

    def working(self) -> Markup:
        nearest_first = sorted(self.distances, key=self.distances.__getitem__)
        return parts.lines((plan_name(plan), self._distance(plan)) for plan in nearest_first)


@dataclass(frozen=True)
class AboutOpponent(Question):
    """`side` counts round the table from the learner."""

    view: View
    side: int

    @property
    def opponent(self) -> SeatView:
        return self.view.seats[(self.view.seat + self.side) % SEAT_COUNT]

    def scene(self) -> Scene:
        return opponent_scene(self.view, self.side)


def opponent_scene(view: View, side: int) -> Scene:
    """The table, with one player's sets again at full size."""
    other = view.seats[(view.seat + side) % SEAT_COUNT]
    caption = say(_("%(wind)s: face up"), wind=other.wind)
    facts = table_scene(view, with_hand=False).facts[:2]
    return Scene(facts, [(caption, parts.groups(map(pictures.meld, other.melds)))], view)


@dataclass(frozen=True)
class PossiblePlans(AboutOpponent):
    control = Control.OPTIONS

    def prompt(self) -> Markup:
        text = _("Tick every plan that %(wind)s can still follow with these sets.")
        return say(text, wind=self.opponent.wind)

    def choices(self) -> Sequence[Choice]:
        return _plan_choices()

    def solution(self) -> Answer:
        return tuple(plan for plan in PLANS if not misfits(plan, self.opponent.melds))

    def judge(self, answer: Answer) -> Verdict:
        if wrong := [plan for plan in answer if plan not in self.solution()]:
            return Verdict(False, [_ruled_out(plan, self.opponent.melds) for plan in wrong])
        missing = len(self.solution()) - len(answer)
        return Verdict(not missing, [parts.still_missing(missing)] if missing else [])

    def hint(self) -> Markup:
        return say(_("A chow rules out all pungs, and a set of one suit rules out the other two."))

    def working(self) -> Markup:
        others = (plan for plan in PLANS if plan not in self.solution())
        return Markup().join(parts.paragraph(_ruled_out(p, self.opponent.melds)) for p in others)


@dataclass(frozen=True)
class CollectedSuit(AboutOpponent):
    """Of the suits that the sets allow, the one discarded least."""

    @cached_property
    def thrown(self) -> Counter[str]:
        return Counter(one.tile.suit for one in self.opponent.pond)

    def prompt(self) -> Markup:
        return say(_("Which suit is %(wind)s most likely collecting?"), wind=self.opponent.wind)

    def scene(self) -> Scene:
        scene, other = super().scene(), self.opponent
        caption = say(_("%(wind)s: discards"), wind=other.wind)
        pond = (caption, parts.row(one.tile for one in other.pond))
        return Scene(scene.facts, [*scene.rows, pond], self.view)

    def choices(self) -> Sequence[Choice]:
        return [Choice(suit, words.SUITS[suit]) for suit in NUMBER_SUITS]

    def solution(self) -> Answer:
        possible = (suit for suit in NUMBER_SUITS if not misfits(suit, self.opponent.melds))
        return (min(possible, key=self.thrown.__getitem__),)

    def judge(self, answer: Answer) -> Verdict:
        (suit,) = answer
        if misfits(suit, self.opponent.melds):
            return Verdict(False, [_ruled_out(suit, self.opponent.melds)])
        count = self.thrown[suit]
        text = ngettext(
            "This player has discarded %(count)s tile of that suit.",
            "This player has discarded %(count)s tiles of that suit.",
            count,
        )
        kept = _("This player has discarded no tile of that suit.")
        return Verdict(answer == self.solution(), [say(text if count else kept, count=count)])

    def hint(self) -> Markup:
        return say(_("A player who collects one suit lets the other two go."))
