"""The sheets that go with the first evening. Each has a template in book/handouts/."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.hong_kong.scoring import score
from simulators.engine.tiles import Tiles

from .arguments import Arguments


class Handout(NamedTuple):
    title: Text
    summary: Text


HANDOUTS = {
    "tile-key": Handout(
        _("Tile key"), _("Every tile with its name, for sets without numbers in the corner.")
    ),
    "starter-sheet": Handout(
        _("Starter sheet"), _("The turn, the claims and the common patterns in pictures.")
    ),
    "score-sheet": Handout(_("Score sheet"), _("A blank sheet for keeping the score on paper.")),
}
STARTER_RULES = HongKongRules(flowers=False, minimum=0)
# Each pattern of the starter sheet, with a hand that has it and how to recognise it.
STARTER_PATTERNS: dict[str, tuple[str, Text]] = {
    "dragon_pung": ("123m456p78s99m9s+777z", _("Three of the same dragon.")),
    "seat_wind": ("123m456p78s99m9s+222z", _("Three of your own wind. This player is South.")),
    "round_wind": ("123m456p78s99m9s+111z", _("Three of the round’s wind, here East.")),
    "all_chows": ("123m456p78s99m9s+234s", _("Four chows and any pair.")),
    "all_pungs": ("222m99s44z4z+555p+777s", _("Four pungs and any pair.")),
    "mixed_one_suit": ("123s456s88s33z3z+777s", _("One suit, with winds or dragons.")),
    "pure_one_suit": ("123p345p99p67p8p+222p", _("One suit and nothing else.")),
}


class PicturedPattern(NamedTuple):
    """Each of the hand's `groups` comes with whether it is part of the pattern."""

    key: str
    fan: int
    groups: list[tuple[Tiles, bool]]
    description: Text


def starter_patterns() -> Iterator[PicturedPattern]:
    for key, (hand, description) in STARTER_PATTERNS.items():
        result = score(Arguments([hand], HONG_KONG).win(), STARTER_RULES)
        (line,) = (line for line in result.lines if line.key == key)
        in_order = sorted(result.reading, key=lambda group: -len(group.tiles))
        groups = [(one.tiles, not line.tiles or one.first in line.tiles) for one in in_order]
        yield PicturedPattern(key, line.fan, groups, description)
