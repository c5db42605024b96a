"""Hong Kong liability: when it arises, and what it costs."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import explain
from simulators.display.sentences import say
from simulators.engine.hands import Meld, MeldKind
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.hong_kong.variant import liability_cause
from simulators.engine.tiles import SEATS, Tile
from simulators.web.macros import macro

from . import parts
from .base import Scene
from .numbers import EnterNumbers
from .plans import AboutOpponent

YOU, WINNER, OTHER, _FOURTH = SEATS


@dataclass(frozen=True)
class WouldBeLiable(AboutOpponent, parts.YesOrNo):
    """The opponent claims `tile` for a pung."""

    tile: Tile

    def prompt(self) -> Markup:
        text = _("You discard %(tile)s, and %(wind)s claims it for a pung. Are you now liable?")
        return say(text, tile=self.tile, wind=self.opponent.wind)

    def finding(self) -> tuple[bool, list[Markup]]:
        pung = Meld(MeldKind.PON, (self.tile,) * 3)
        cause = liability_cause((*self.opponent.melds, pung), pung)
        if cause == "dragons":
            text = _("Your discard gives this player the third set of dragons.")
        elif cause:
            text = _("Your discard gives this player a fourth set on the table.")
        else:
            text = _("That is neither a third set of dragons nor a fourth set on the table.")
        return bool(cause), [say(text)]

    def hint(self) -> Markup:
        return say(_("Count the sets that would then lie on the table, and the dragons in them."))


@dataclass(frozen=True)
class LiablePayment(EnterNumbers):
    """The learner is liable. The win is self-drawn, or else on a third player's discard."""

    fan: int
    rules: HongKongRules
    self_draw: bool = True

    def prompt(self) -> Markup:
        if self.self_draw:
            return say(_("You are liable, and that player wins by self-draw. What do you pay?"))
        return say(_("You are liable, and that player wins on another’s discard. What do you pay?"))

    def scene(self) -> Scene:
        scale = [(fan, payment.points(fan, self.rules)) for fan in range(4, 9)]
        return Scene([explain.fan(self.fan)], [("", macro("learn/working.jinja", "scale", scale))])

    def figures(self) -> list[tuple[object, int]]:
        discarder = None if self.self_draw else OTHER
        return [(_("Points"), -payment.deltas(self.fan, self.rules, WINNER, discarder, YOU)[YOU])]

    def clue(self) -> Markup:
        if not self.self_draw:
            return say(_("Liability covers only a self-drawn win. Here the discarder pays."))
        share = payment.shares(self.fan, self.rules, self_draw=True)[0]
        return say(_("Each of the three would pay %(value)s. You pay for them all."), value=share)

    def hint(self) -> Markup:
        return say(_("First work out who would pay what without liability."))

    def working(self) -> Markup:
        return parts.paragraph(self.clue())
