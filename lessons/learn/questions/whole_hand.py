"""From a winning hand to its payments, in one go."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import explain
from simulators.display.games import game_for
from simulators.display.numbers import number
from simulators.display.sentences import ltr, say
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi import scoring
from simulators.engine.riichi.points import MANGAN, Worth, exists, price
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.tiles import Wind
from simulators.web.macros import macro

from . import parts
from .base import Scene
from .numbers import EnterNumbers
from .patterns import Scored
from .payments import FanPayment, HanPayment, honba_fact


@dataclass(frozen=True)
class HandToPayment(Scored, EnterNumbers):
    @property
    @abstractmethod
    def payment(self) -> EnterNumbers:
        """The question that is left once the hand has been valued."""

    @abstractmethod
    def value(self) -> Markup: ...

    def prompt(self) -> Markup:
        return say(_("You win with this hand. Who pays what?"))

    def figures(self) -> list[tuple[object, int]]:
        return self.payment.figures()

    def clue(self) -> Markup:
        return Markup("<b>%s</b><br>%s") % (self.value(), self.payment.clue())

    def working(self) -> Markup:
        return super().working() + self.payment.working()


@dataclass(frozen=True)
class FanHandToPayment(HandToPayment):
    rules: HongKongRules

    @cached_property
    def payment(self) -> EnterNumbers:
        return FanPayment(self.result.value, self.rules, self.win.self_draw)

    def value(self) -> Markup:
        return explain.fan(self.result.value)


@dataclass(frozen=True)
class HanHandToPayment(HandToPayment):
    rules: RiichiRules
    honba: int = 0

    @cached_property
    def result(self) -> scoring.HanScore:
        return scoring.score(self.win, self.rules)

    @property
    def is_dealer(self) -> bool:
        return self.win.seat_wind is Wind.EAST

    @cached_property
    def payment(self) -> EnterNumbers:
        worth, self_draw = self.result.worth, self.win.self_draw
        return HanPayment(worth, self.rules, self.is_dealer, self_draw, self.honba)

    def value(self) -> Markup:
        return explain.worth(self.result.worth)

    def clue(self) -> Markup:
        """Players know the payments for the usual fu by heart."""
        worth = self.result.worth
        row = [Worth(han, worth.fu) for han in range(1, MANGAN.han)]
        row = [one for one in row if exists(one, self_draw=False)]
        if worth not in row:
            return super().clue()
        paid = (price(one, self.rules, dealer=self.is_dealer, self_draw=False).total for one in row)
        text = _("What a ron with %(fu)s fu brings you, han by han: %(sum)s")
        by_heart = say(text, fu=worth.fu, sum=ltr(" · ".join(map(number, paid))))
        return Markup("%s<br>%s") % (super().clue(), by_heart)

    def scene(self) -> Scene:
        scene = parts.win_scene(self.win, self.rules)
        role = _("You are the dealer") if self.is_dealer else _("You are not the dealer")
        return Scene([role, *scene.facts, *[honba_fact(self.honba)] * bool(self.honba)], scene.rows)

    def working(self) -> Markup:
        is_limit = self.result.worth.yakuman or self.result.worth.han >= MANGAN.han
        fu = macro(game_for(self.rules).partial("score"), "fu_table", self.result)
        return Scored.working(self) + ("" if is_limit else fu) + self.payment.working()
