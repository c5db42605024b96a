"""Questions about who pays what."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from simulators.display import explain, words
from simulators.display.games import game_for
from simulators.display.numbers import number
from simulators.display.sentences import ltr, say
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi import points, transfers
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.tiles import SEAT_COUNT, SEATS
from simulators.web.macros import macro

from . import parts
from .base import Scene
from .numbers import EnterNumbers


@dataclass(frozen=True)
class FanPayment(EnterNumbers):
    """Asks what each loser pays, or with `total` what the winner collects."""

    fan: int
    rules: HongKongRules
    self_draw: bool = False
    total: bool = False
    with_scale: bool = True
    players: int = SEAT_COUNT

    def prompt(self) -> Markup:
        return say(_("How much does the winner collect?") if self.total else _("Who pays what?"))

    def _scale(self) -> Markup:
        # Five columns fit a phone. They start at 3 or 8 if possible, so the answer's column varies.
        first = max(0, min(self.fan - (self.fan - 3) % 5, self.rules.limit - 4))
        scale = [(fan, payment.points(fan, self.rules)) for fan in range(first, first + 5)]
        return macro("learn/working.jinja", "scale", scale)

    def scene(self) -> Scene:
        facts = [explain.fan(self.fan), game_for(self.rules).win_ways[self.self_draw]]
        if self.rules.payment != HongKongRules().payment:
            scheme = words.options.value_name("payment", self.rules.payment)
            facts.append(say(_("Payment scheme: %(scheme)s"), scheme=scheme))
        if self.players < SEAT_COUNT:
            facts.append(_("Three players"))
        return Scene(facts, [("", self._scale())] if self.with_scale else [])

    @property
    def paid(self) -> tuple[int, ...]:
        return payment.shares(self.fan, self.rules, self_draw=self.self_draw)[: self.players - 1]

    def figures(self) -> list[tuple[object, int]]:
        first, other = self.paid[:2]
        if self.total:
            return [(_("Points"), sum(self.paid))]
        if self.self_draw:
            return [(explain.PAYERS["each"], first)]
        others: list[tuple[object, int]] = [(_("Each of the other two pays"), other)]
        return [(explain.PAYERS["discarder"], first), *others]

    def clue(self) -> Markup:
        return explain.hong_kong_payment(
            self.fan, self.rules, self_draw=self.self_draw, players=self.players
        )

    def hint(self) -> Markup:
        text = _("The full value of this hand is %(value)s. Now think who pays.")
        return say(text, value=payment.points(self.fan, self.rules))

    def working(self) -> Markup:
        rows = [
            (explain.fan(self.fan), explain.points(payment.points(self.fan, self.rules))),
            (self.clue(), " + ".join(map(number, self.paid))),
        ]
        return parts.lines(rows, (_("The winner collects"), sum(self.paid)))


@dataclass(frozen=True)
class HanPayment(EnterNumbers):
    worth: points.Worth
    rules: RiichiRules
    dealer: bool = False
    self_draw: bool = False
    honba: int = 0

    @cached_property
    def price(self) -> points.Price:
        return points.price(self.worth, self.rules, dealer=self.dealer, self_draw=self.self_draw)

    def prompt(self) -> Markup:
        return say(_("Who pays what?"))

    def scene(self) -> Scene:
        facts: list[object] = [explain.worth(self.worth)]
        facts.append(_("The dealer wins") if self.dealer else _("A non-dealer wins"))
        facts.append(game_for(self.rules).win_ways[self.self_draw])
        return Scene(facts + ([honba_fact(self.honba)] if self.honba else []))

    def figures(self) -> list[tuple[object, int]]:
        price = self.price
        return [(explain.PAYERS[s.payer], price.with_honba(s, self.honba)) for s in price.shares]

    def clue(self) -> Markup:
        steps = [self.hint()]
        for share in self.price.shares:
            product = ltr(f"{number(self.price.base)} × {share.times}")
            steps.append(Markup("%s · %s") % (explain.PAYERS[share.payer], product))
        steps.append(say(_("Round each payment up to the next hundred.")))
        return Markup("<br>").join(steps + [say(_("Then add the honba."))] * bool(self.honba))

    def hint(self) -> Markup:
        return explain.base_points(self.price)

    def working(self) -> Markup:
        return macro(game_for(self.rules).partial("score"), "arithmetic", self.price, self.honba)


def honba_fact(honba: int) -> Markup:
    return say(_("Honba: %(count)s"), count=honba)


@dataclass(frozen=True)
class NotenPayment(EnterNumbers):
    """Asks what East gains or pays, or with `both` the amounts for tenpai and for noten."""

    tenpai: frozenset[int]
    both: bool = False

    @cached_property
    def deltas(self) -> tuple[int, ...]:
        return transfers.deltas(transfers.noten(self.tenpai))

    def prompt(self) -> Markup:
        return say(_("The wall has run out. Who pays what?"))

    def _states(self) -> list[str]:
        return [_("Tenpai") if seat in self.tenpai else _("Noten") for seat in SEATS]

    def scene(self) -> Scene:
        plates = parts.seat_choices(self._states())
        return Scene(rows=[("", macro("learn/working.jinja", "seat_plates", plates))])

    def figures(self) -> list[tuple[object, int]]:
        pays = (_("Each noten player pays"), -min(self.deltas))
        gets = (_("Each tenpai player gets"), max(self.deltas))
        if self.both and 0 < len(self.tenpai) < len(SEATS):
            return [pays, gets]
        return [gets if 0 in self.tenpai else pays]

    def clue(self) -> Markup:
        if not any(self.deltas):
            return say(_("When all four players are the same, nobody pays."))
        ready, noten = len(self.tenpai), len(SEATS) - len(self.tenpai)
        pay = ngettext(
            "%(count)s noten player pays all %(total)s points.",
            "%(count)s noten players share the cost of %(total)s points.",
            noten,
        )
        get = ngettext(
            "%(count)s tenpai player gets all the points.",
            "%(count)s tenpai players split the points equally.",
            ready,
        )
        return say(pay, count=noten, total=transfers.NOTEN_TOTAL) + " " + say(get, count=ready)

    def hint(self) -> Markup:
        text = _("If anything is paid, it is %(total)s in all, from noten to tenpai.")
        return say(text, total=transfers.NOTEN_TOTAL)

    def working(self) -> Markup:
        roles = dict(enumerate(self._states()))
        table = macro("simulators/parts/table.jinja", "payments", self.deltas, words.WINDS, roles)
        return parts.paragraph(self.clue()) + table
