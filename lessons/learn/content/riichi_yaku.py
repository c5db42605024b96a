"""Riichi: the lessons on yaku and dora."""

from django.utils.translation import gettext_lazy as _

from simulators.display.words.riichi import YAKU
from simulators.engine.games import RIICHI
from simulators.engine.hands import Hand
from simulators.engine.notation import parse

from ..lesson import Figure, Lesson, Step
from ..questions.calls import MayWin
from ..questions.patterns import CountValue, PickPatterns
from ..questions.tiles import FindDora
from . import wanted
from .positions import RIICHI_RULES as RULES
from .positions import find, win

_FIRST = ("riichi", "menzen_tsumo", "tanyao")
_HONOURS = ("tanyao", "chun", "jikaze", "bakaze")
_SEQUENCES = ("tanyao", "pinfu", "iipeikou", "sanshoku_doujun")


def _example(yaku: str, tiles: str) -> list[Figure]:
    return [(YAKU[yaku].text, tiles)]


FIRST_YAKU = Lesson(
    "yaku",
    _("Your first yaku"),
    "7z",
    {RIICHI: "yaku"},
    _(
        "“All simples” counts in an open hand, and so does a triplet of dragons, of "
        "your seat wind or of the round wind. Pinfu needs a closed hand. Know your "
        "yaku before you call."
    ),
    (
        Step(
            "simples",
            find("1m2m5p9p8s1z4s6z", wanted.SIMPLES),
            _("The suit tiles from 2 to 8 are called simples."),
        ),
        Step(
            "all-simples",
            PickPatterns(win("234m67p555s88s", "8p", "456m"), RULES, _FIRST),
            _(
                "A hand of nothing but simples has the yaku “all simples”, worth 1 han. At "
                "most tables the hand may be open."
            ),
        ),
        Step("wrong-end", MayWin(win("234m78p555s88s", "9p", "456m"), RULES)),
        Step(
            "dragons",
            MayWin(win("123m78p999s44s", "9p", "666z"), RULES),
            _("A triplet of dragons is a yaku worth 1 han, open or closed."),
            _example("chun", "777z"),
        ),
        Step(
            "winds",
            PickPatterns(win("345m12p77s789s", "3p", "222z"), RULES, _HONOURS),
            _(
                "A triplet of your seat wind is a yaku worth 1 han. So is a triplet of the "
                "round wind, which all four players share."
            ),
        ),
        Step("other-wind", MayWin(win("345m12p77s789s", "3p", "333z"), RULES)),
        Step(
            "pinfu",
            PickPatterns(win("123567m345p78s99p", "6s", flags="riichi"), RULES, _FIRST),
            _(
                "Pinfu, 1 han, is a closed hand of four sequences with a two-sided wait. Its "
                "pair may not be dragons, your seat wind or the round wind."
            ),
        ),
        Step(
            "together",
            PickPatterns(win("234678m456p34s88s", "2s", drawn=True), RULES, (*_FIRST, "jikaze")),
        ),
    ),
    "name-the-yaku",
)

MORE_YAKU = Lesson(
    "more-yaku",
    _("More yaku"),
    "9m",
    {RIICHI: "yaku"},
    _(
        "Yaku add up. Several are worth one han less in an open hand. “Twin "
        "sequences” and “seven pairs” need a closed hand."
    ),
    (
        Step(
            "twin",
            PickPatterns(win("223344m789p13s55s", "2s"), RULES, _SEQUENCES[:3]),
            _("The same sequence twice in a closed hand is worth 1 han."),
            _example("iipeikou", "556677p"),
        ),
        Step(
            "three-suits",
            PickPatterns(win("345m345p35s999s11p", "4s"), RULES, _SEQUENCES),
            _("The same sequence in all three suits is worth 2 han, or 1 in an open hand."),
            _example("sanshoku_doujun", "123m123p123s"),
        ),
        Step(
            "straight",
            CountValue(win("45678p555m22s", "9p", "123p"), RULES),
            _("1-2-3, 4-5-6 and 7-8-9 in one suit are also worth 2 han, or 1 in an open hand."),
            _example("ittsu", "123456789s"),
        ),
        Step(
            "triplets",
            CountValue(win("222m77p99s", "7p", "444s 555z"), RULES),
            _("Four triplets are worth 2 han, open or closed. Remember to add any other yaku."),
        ),
        Step(
            "seven-pairs",
            PickPatterns(win("2255m3388p44667s", "7s"), RULES, ("iipeikou", "toitoi", "pinfu")),
            _("Seven different pairs are a complete hand too, and worth 2 han."),
        ),
        Step(
            "half-flush",
            CountValue(win("12345s888s44z", "6s", "777z"), RULES),
            _("One suit with honours is a half flush: 3 han, or 2 in an open hand."),
        ),
        Step(
            "full-flush",
            PickPatterns(
                win("234555m67m88m", "8m", "234m"), RULES, ("honitsu", "iipeikou", "ittsu")
            ),
            _("One suit alone is a full flush instead: 6 han, or 5 in an open hand."),
        ),
        Step("together", CountValue(win("234m234p23s567s88p", "4s", flags="riichi"), RULES)),
    ),
    "name-the-yaku",
)

DORA = Lesson(
    "dora",
    _("Dora"),
    "0p",
    {RIICHI: "dora"},
    _(
        "The tile after the indicator is dora. Each dora and each red five adds 1 han, but only "
        "to a hand that has a yaku."
    ),
    (
        Step(
            "next",
            FindDora(parse("3p")),
            _(
                "One tile of the wall lies face up: the dora indicator. The next tile in its "
                "suit is dora, and adds 1 han for each copy in your hand."
            ),
        ),
        Step("nine", FindDora(parse("9s")), _("Here, and only here, 1 comes after 9.")),
        Step(
            "winds",
            FindDora(parse("4z")),
            _("The winds go round in the order of play: East, South, West, North."),
        ),
        Step("dragons", FindDora(parse("6z")), _("The dragons go round too: white, green, red.")),
        Step(
            "red-five",
            FindDora(parse("6m"), Hand.of("5677m406p23488s11z")),
            _(
                "Many tables use one red five in each suit. It plays as a normal five and is "
                "always dora."
            ),
            [(YAKU["aka_dora"].text, "0m0p0s")],
        ),
        Step(
            "not-a-yaku",
            MayWin(win("123m406p78s22s", "9s", "888m", dora="7m"), RULES),
            _("Dora are not yaku. They cannot make a hand win by themselves."),
        ),
        Step("count", CountValue(win("234m067p78s33s", "9s", "777z", dora="2s"), RULES)),
        Step(
            "ura",
            CountValue(win("123m567p999s46s22p", "5s", flags="riichi", dora="1z", ura="8s"), RULES),
            _(
                "If you win after riichi, you also turn over the tile under the indicator. It "
                "points to more dora, called ura dora."
            ),
        ),
    ),
    "find-the-dora",
)
