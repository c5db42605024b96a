"""The list of drills."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lessons.progress.achievements import Exercise
from simulators.display.games import GAMES
from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.variant import Rules

from ..questions import Question
from . import scoring, shapes

LEVELS = {
    1: pgettext_lazy("level", "Easy"),
    2: pgettext_lazy("level", "Medium"),
    3: pgettext_lazy("level", "Hard"),
}
LAST_NUMBER = 999_999_999


class Drill(NamedTuple):
    """`make` takes a source of chance, the rules of one of `games`, and the level."""

    slug: str
    title: Text
    summary: Text
    emblem: str
    games: tuple[str, ...]
    make: Callable[[Random, Any, int], Question]


_EVERY_GAME, _HONG_KONG, _RIICHI = tuple(GAMES), (HONG_KONG,), (RIICHI,)
_TABLE = (
    Drill(
        "name-the-tile",
        _("Name the tile"),
        _("Read tiles without the number in the corner."),
        "6m",
        _EVERY_GAME,
        shapes.name_the_tile,
    ),
    Drill(
        "is-it-complete",
        _("Is it complete?"),
        _("See sets and a pair at a glance."),
        "8s",
        _EVERY_GAME,
        shapes.is_it_complete,
    ),
    Drill(
        "find-the-waits",
        _("Find the waits"),
        _("Find every tile that completes a hand."),
        "4s",
        _EVERY_GAME,
        shapes.find_the_waits,
    ),
    Drill(
        "distance-to-ready",
        _("How far to go?"),
        _("Count how far a hand still has to go."),
        "3p",
        _EVERY_GAME,
        shapes.distance_to_ready,
    ),
    Drill(
        "best-discard",
        _("Best discard"),
        _("Keep the most useful tiles."),
        "9p",
        _EVERY_GAME,
        shapes.best_discard,
    ),
    Drill(
        "may-i-call",
        _("May I call?"),
        _("Know what you can do with a discard."),
        "2s",
        _EVERY_GAME,
        shapes.may_i_call,
    ),
    Drill(
        "who-deals-next",
        _("Who deals next?"),
        _("Keep the deal, pass it on or end the game."),
        "1z",
        _EVERY_GAME,
        scoring.who_deals_next,
    ),
    Drill(
        "count-the-fan",
        _("Count the fan"),
        _("Add up the patterns of a winning hand."),
        "6z",
        _HONG_KONG,
        scoring.count_the_fan,
    ),
    Drill(
        "hong-kong-payment",
        _("Pay the winner"),
        _("Turn fan into payments."),
        "1p",
        _HONG_KONG,
        scoring.hong_kong_payment,
    ),
    Drill(
        "name-the-yaku",
        _("Name the yaku"),
        _("Spot every yaku in a winning hand."),
        "7z",
        _RIICHI,
        scoring.name_the_yaku,
    ),
    Drill(
        "count-the-fu",
        _("Count the fu"),
        _("Add up triplets, pair and wait."),
        "8p",
        _RIICHI,
        scoring.count_the_fu,
    ),
    Drill(
        "han-and-fu",
        _("From han and fu to points"),
        _("Work out each payment."),
        "1m",
        _RIICHI,
        scoring.han_and_fu,
    ),
    Drill(
        "find-the-dora",
        _("Find the dora"),
        _("Go from the indicator to the dora."),
        "0p",
        _RIICHI,
        shapes.find_the_dora,
    ),
    Drill(
        "am-i-furiten",
        _("Am I furiten?"),
        _("Check your waits against your discards."),
        "3m",
        _RIICHI,
        shapes.am_i_furiten,
    ),
    Drill(
        "safe-tile",
        _("The safe tile"),
        _("Discard safely against riichi."),
        "4z",
        _RIICHI,
        shapes.safe_tile,
    ),
    Drill(
        "noten-payments",
        _("Noten payments"),
        _("Settle a hand that nobody wins."),
        "5z",
        _RIICHI,
        scoring.noten_payments,
    ),
)
DRILLS = {drill.slug: drill for drill in _TABLE}


def generate(exercise: Exercise, rules: Rules) -> Question:
    random = Random("/".join(map(str, exercise)))
    return DRILLS[exercise.drill].make(random, rules, exercise.level)
