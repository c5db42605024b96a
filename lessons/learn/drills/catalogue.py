"""The list of drills."""

from collections.abc import Callable
from functools import partial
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
from . import pushing, scoring, shapes, strategy
from .dealing import winning

LEVELS = {
    1: pgettext_lazy("level", "Easy"),
    2: pgettext_lazy("level", "Medium"),
    3: pgettext_lazy("level", "Hard"),
}
LAST_NUMBER = 999_999_999
Generator = Callable[[Random, Any, int], Question]


class Drill(NamedTuple):
    """`make` takes a source of chance, the rules of one of `games`, and the level.

    `options` are the rules that can change an answer. `earlier` are the generators that `make` has
    replaced, oldest first: links and waiting review questions still use them.
    """

    slug: str
    title: Text
    summary: Text
    emblem: str
    games: tuple[str, ...]
    make: Generator
    options: tuple[str, ...] = ()
    earlier: tuple[Generator, ...] = ()

    @property
    def edition(self) -> int:
        return len(self.earlier) + 1


_EVERY_GAME, _HONG_KONG, _RIICHI = tuple(GAMES), (HONG_KONG,), (RIICHI,)
_SHAPES = ("seven_pairs",)
_VALUE = (
    *("flowers", "limit", "seven_pairs", "mixed_terminals"),
    *("open_tanyao", "double_wind_fu", "double_yakuman", "yakuman_add_up"),
)
_CLAIMS = (*_VALUE, "minimum", "bonus_counts", "swap_calling")
_PRICES = ("limit", "payment", "scale", "kiriage", "counted_yakuman")
_DEAL = (
    *("rounds", "dealer_stays_on_draw"),
    *("length", "tobi", "agari_yame", "tenpai_yame", "extension"),
)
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
        _SHAPES,
    ),
    Drill(
        "find-the-waits",
        _("Find the waits"),
        _("Find every tile that completes a hand."),
        "4s",
        _EVERY_GAME,
        shapes.find_the_waits,
        _SHAPES,
    ),
    Drill(
        "distance-to-ready",
        _("How far to go?"),
        _("Count how far a hand still has to go."),
        "3p",
        _EVERY_GAME,
        shapes.distance_to_ready,
        _SHAPES,
    ),
    Drill(
        "best-discard",
        _("Best discard"),
        _("Keep the most useful tiles."),
        "9p",
        _EVERY_GAME,
        shapes.best_discard,
        _SHAPES,
    ),
    Drill(
        "may-i-call",
        _("May I call?"),
        _("Know what you can do with a discard."),
        "2s",
        _EVERY_GAME,
        shapes.may_i_call,
        _CLAIMS,
    ),
    Drill(
        "who-deals-next",
        _("Who deals next?"),
        _("Keep the deal, pass it on or end the game."),
        "1z",
        _EVERY_GAME,
        scoring.who_deals_next,
        _DEAL,
    ),
    Drill(
        "count-the-fan",
        _("Count the fan"),
        _("Add up the patterns of a winning hand."),
        "6z",
        _HONG_KONG,
        scoring.count_the_fan,
        _VALUE,
        (partial(scoring.count_the_fan, deal=winning),),
    ),
    Drill(
        "hong-kong-payment",
        _("Pay the winner"),
        _("Turn fan into payments."),
        "1p",
        _HONG_KONG,
        scoring.hong_kong_payment,
        _PRICES,
    ),
    Drill(
        "name-the-yaku",
        _("Name the yaku"),
        _("Spot every yaku in a winning hand."),
        "7z",
        _RIICHI,
        scoring.name_the_yaku,
        _VALUE,
        (partial(scoring.name_the_yaku, deal=winning),),
    ),
    Drill(
        "count-the-fu",
        _("Count the fu"),
        _("Add up triplets, pair and wait."),
        "8p",
        _RIICHI,
        scoring.count_the_fu,
        _VALUE,
    ),
    Drill(
        "han-and-fu",
        _("From han and fu to points"),
        _("Work out each payment."),
        "1m",
        _RIICHI,
        scoring.han_and_fu,
        _PRICES,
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
    Drill(
        "one-suit-waits",
        _("Waits in one suit"),
        _("Untangle hands that wait on three tiles or more."),
        "7s",
        _EVERY_GAME,
        shapes.one_suit_waits,
        _SHAPES,
    ),
    Drill(
        "hand-to-payment",
        _("From hand to payment"),
        _("Value a whole hand, and say who pays what."),
        "5m",
        _EVERY_GAME,
        scoring.hand_to_payment,
        (*_VALUE, *_PRICES),
    ),
    Drill(
        "choose-the-plan",
        _("Choose the plan"),
        _("See at a glance which pattern a hand is nearest to."),
        "2z",
        _HONG_KONG,
        strategy.choose_the_plan,
    ),
    Drill(
        "suji-and-walls",
        _("Suji and walls"),
        _("Read which two-sided waits a riichi cannot have."),
        "4p",
        _RIICHI,
        strategy.suji_and_walls,
    ),
    Drill(
        "push-or-fold",
        _("Push or fold"),
        _("Weigh your own hand against an opponent’s riichi."),
        "6p",
        _RIICHI,
        pushing.push_or_fold,
        ("red_fives", "open_tanyao", "kiriage"),
    ),
    Drill(
        "last-hand",
        _("What do I need?"),
        _("Find the cheapest win that gains a place in the last hand."),
        "9s",
        _RIICHI,
        strategy.last_hand,
    ),
)
DRILLS = {drill.slug: drill for drill in _TABLE}


def generate(exercise: Exercise, rules: Rules) -> Question:
    drill = DRILLS[exercise.drill]
    make = (*drill.earlier, drill.make)[exercise.edition - 1]
    return make(Random(exercise.key), rules, exercise.level)
