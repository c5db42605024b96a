"""Hong Kong: the lessons on fan and payment."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from simulators.display.words.hong_kong import PATTERNS
from simulators.engine.distance import Limits
from simulators.engine.games import HONG_KONG
from simulators.engine.hands import Hand
from simulators.engine.tiles import Wind

from ..lesson import Figure, Lesson, Step
from ..questions.calls import MayWin
from ..questions.discards import ChooseDiscard
from ..questions.patterns import CountValue, PickPatterns
from ..questions.payments import FanPayment
from . import wanted
from .positions import NO_FLOWERS as RULES
from .positions import PLAIN, WITH_FLOWERS, find, win

_SMALL = ("all_chows", "dragon_pung", "seat_wind", "round_wind")
_LARGE = ("all_chows", "all_pungs", "mixed_one_suit", "pure_one_suit", "dragon_pung")


def _example(pattern: str, tiles: str) -> list[Figure]:
    return [(PATTERNS[pattern].text, tiles)]


def _plan(hand: str, plan: Limits, melds: str = "") -> ChooseDiscard:
    return ChooseDiscard(Hand.of(hand, melds), PLAIN, plan=plan)


FAN = Lesson(
    "fan",
    _("Your first fan"),
    "5z",
    {HONG_KONG: "fan"},
    _(
        "One fan each: a dragon pung, a pung of your seat wind or of the round wind, all chows, "
        "a self-drawn win and a concealed hand."
    ),
    (
        Step(
            "dragon",
            CountValue(win("234m67p555z99s", "8p", "777z"), RULES),
            _(
                "A complete hand earns fan for its patterns; leave the minimum aside for now. "
                "Each pung of dragons is worth 1 fan."
            ),
            _example("dragon_pung", "666z"),
        ),
        Step(
            "winds",
            PickPatterns(win("345m78s55p333z", "9s", "222z"), RULES, _SMALL),
            _(
                "A pung of your own seat wind is worth 1 fan. So is a pung of the round wind, "
                "which all four players share."
            ),
        ),
        Step(
            "double-wind",
            CountValue(win("456m123p79s44s", "8s", "111z", seat=Wind.EAST), RULES),
            _("One pung can earn both wind fan."),
        ),
        Step(
            "all-chows",
            PickPatterns(win("234m567p23s66z", "4s", "789m"), RULES, _SMALL),
            _("Four chows with any pair are worth 1 fan."),
        ),
        Step(
            "self-drawn",
            CountValue(win("123m456p67s22p", "8s", "555z", drawn=True), RULES),
            _("Drawing the winning tile yourself adds 1 fan."),
        ),
        Step(
            "concealed",
            PickPatterns(win("123678m345p56s99s", "7s"), RULES, (*_SMALL, "self_drawn")),
            _(
                "A hand with no claimed sets is concealed and earns 1 fan. The winning tile may "
                "still be a discard."
            ),
        ),
        Step("together", CountValue(win("345m234789p12s77s", "3s", drawn=True), RULES)),
    ),
    "count-the-fan",
)

BIG_HANDS = Lesson(
    "bigger-hands",
    _("Bigger hands"),
    "9m",
    {HONG_KONG: "fan"},
    _(
        "“All pungs” and “mixed one suit” are worth 3 fan each, and “pure one suit” "
        "is worth 7. Smaller patterns add to them, up to the limit."
    ),
    (
        Step(
            "all-pungs",
            PickPatterns(win("222m77p99s", "7p", "444s 888m"), RULES, _LARGE),
            _("Four pungs and a pair are worth 3 fan. A kong counts as a pung."),
        ),
        Step(
            "mixed",
            PickPatterns(win("12345s999s44z", "6s", "777z"), RULES, _LARGE),
            _("One suit together with honours is mixed one suit, worth 3 fan."),
        ),
        Step(
            "pure",
            CountValue(win("12355p777p89p", "7p", "456p"), RULES),
            _(
                "One suit with no honours is “pure one suit”. This pattern is worth 7 fan, in "
                "place of the 3 for “mixed one suit”."
            ),
        ),
        Step("both", CountValue(win("111m55m33z", "5m", "999m 444z"), RULES)),
        Step(
            "dragons",
            CountValue(win("234p78s77z", "9s", "555z 666z"), RULES),
            _(
                "Two dragon pungs and a pair of the third dragon are worth 5 fan, with the pungs "
                "included."
            ),
            _example("small_three_dragons", "555666z77z"),
        ),
        Step(
            "limit",
            CountValue(win("19m19p19s1234567z", "1m"), RULES),
            _(
                "No hand scores more than the limit, here 13 fan. A few rare hands score it "
                "outright, like this one of every terminal and honour."
            ),
        ),
        Step(
            "together",
            PickPatterns(
                win("234678m99m66z", "6z", "222z", drawn=True), RULES, (*_LARGE, "round_wind")
            ),
        ),
    ),
    "count-the-fan",
)

THREE_FAN = Lesson(
    "three-fan",
    _("How to reach three fan"),
    "3m",
    {HONG_KONG: "tips"},
    _(
        "Choose a plan early: one suit with honours, all pungs, or several small patterns. "
        "Before you claim, check that 3 fan are still in reach."
    ),
    (
        Step(
            "too-small",
            MayWin(win("234m67p555s99s", "8p", "777z"), RULES),
            _("Most tables ask for at least 3 fan. A complete hand with fewer may not win."),
        ),
        Step("enough", MayWin(win("234p67p555p44z", "8p", "777z"), RULES)),
        Step(
            "one-suit",
            _plan("123m1245689s1166z", Limits("sz")),
            _(
                "With many tiles of one suit, aim for mixed one suit. Discard the other suits, "
                "even a finished chow."
            ),
        ),
        Step("which-suit", _plan("1235679m58p3s2277z", Limits("mz"))),
        Step(
            "pungs",
            _plan("22m5567p99s33z4z", Limits(chows=False), "888m"),
            _("With many pairs, aim for all pungs: you can claim them from anyone."),
        ),
        Step(
            "small-ones",
            MayWin(win("123567m345p78s22s", "9s", drawn=True), RULES),
            _("Small patterns can add up to 3 fan too, but then every one of them matters."),
        ),
        Step("on-a-discard", MayWin(win("123567m345p78s22s", "9s"), RULES)),
    ),
    "count-the-fan",
)

FLOWERS = Lesson(
    "flowers",
    _("Flowers and seasons"),
    "1f",
    {HONG_KONG: "flowers"},
    _(
        "Lay a bonus tile aside and draw a replacement. Your own flower and your own season earn "
        "1 fan each, and so does having no bonus tiles."
    ),
    (
        Step(
            "bonus",
            find("1s2f6z3g5p4f", wanted.BONUS_TILES),
            _(
                "Many tables add eight bonus tiles. When you draw one, lay it face up beside "
                "your hand and draw a replacement."
            ),
            [(_("Flowers"), "1234f"), (_("Seasons"), "1234g")],
        ),
        Step(
            "own",
            wanted.own_bonus(Wind.SOUTH),
            _(
                "Each seat has a number: East 1, South 2, West 3, North 4. The flower and the "
                "season with your number are your own."
            ),
        ),
        Step("own-north", wanted.own_bonus(Wind.NORTH)),
        Step(
            "count",
            CountValue(win("222m77p99s", "7p", "444s 888m", bonus="23f1g"), WITH_FLOWERS),
            _(
                "Your own flower and your own season earn 1 fan each. The other bonus tiles "
                "earn nothing."
            ),
        ),
        Step(
            "none",
            CountValue(win("12345s999s44z", "6s", "333z"), WITH_FLOWERS),
            _("When bonus tiles are in play, winning without any earns 1 fan."),
        ),
        Step(
            "all-four",
            CountValue(win("234m67p555s99s", "8p", "777z", bonus="1234f"), WITH_FLOWERS),
            _("All four flowers, or all four seasons, earn 2 fan, with your own included."),
        ),
        Step(
            "minimum",
            MayWin(win("345m78s55p123p", "9s", "666z", seat=Wind.WEST, bonus="3f3g"), WITH_FLOWERS),
        ),
    ),
    "count-the-fan",
)

PAYMENT = Lesson(
    "payment",
    _("Paying the winner"),
    "1p",
    {HONG_KONG: "payment"},
    _(
        "A chart turns fan into points. The discarder pays them in full; after a self-drawn win, "
        "each opponent pays half. Agree on the scheme before you play."
    ),
    (
        Step(
            "discard",
            FanPayment(3, RULES, total=True),
            _(
                "A chart turns fan into points. Whoever discarded the winning tile pays them, "
                "and the other two pay nothing."
            ),
        ),
        Step("who-pays", FanPayment(5, RULES)),
        Step(
            "self-drawn",
            FanPayment(4, RULES, self_draw=True),
            _("After a self-drawn win, each of the other three pays half the points."),
        ),
        Step("collects", FanPayment(6, RULES, self_draw=True, total=True)),
        Step(
            "everyone",
            FanPayment(4, replace(RULES, payment="everyone")),
            _("At some tables everyone pays: the discarder in full, and the other two half each."),
        ),
        Step("everyone-total", FanPayment(8, replace(RULES, payment="everyone"), total=True)),
    ),
    "hong-kong-payment",
)
