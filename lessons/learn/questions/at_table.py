"""What the questions on the drawn table share."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from simulators.display import pictures
from simulators.display.games import game_for
from simulators.display.sentences import say
from simulators.engine.riichi.dora import dora_of
from simulators.engine.table import View

from . import parts
from .base import Control, Question, Scene


def table_scene(view: View, *, with_hand: bool) -> Scene:
    """The drawn table, and in words what is small on it. Without the hand, buttons show that."""
    facts: list[object] = [
        parts.hand_in_round(view.standing),
        say(_("Your wind: %(wind)s"), wind=view.own.wind),
    ]
    if game_for(view.rules).variant.has_dora:
        facts.append(say(_("Dora: %(tiles)s"), tiles=tuple(map(dora_of, view.indicators))))
    facts += [say(_("In riichi: %(wind)s"), wind=one.wind) for one in view.seats if one.riichi]
    if view.drawn is not None:
        facts.append(say(_("You drew: %(tile)s"), tile=view.drawn))
    rows = parts.declared_rows(view.hand)
    if view.own.bonus:
        rows.append((_("Your bonus tiles"), parts.row(view.own.bonus)))
    if view.offer:
        caption = say(_("Discarded by %(wind)s"), wind=view.seats[view.offer.seat].wind)
        rows.insert(0, (caption, pictures.tiles([view.offer.tile])))
    if with_hand:
        rows.append((_("Your hand"), parts.held(view.hand)))
    return Scene(facts, rows, view)


@dataclass(frozen=True)
class AtTable(Question):
    view: View

    def scene(self) -> Scene:
        return table_scene(self.view, with_hand=self.control not in (Control.TILE, Control.TILES))
