"""The lessons that both courses share. They use neither game's own words."""

from django.utils.translation import gettext_lazy as _

from simulators.display import words
from simulators.display.words import SUITS
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.seats import NextTurn
from . import wanted
from .positions import (
    complete,
    discard,
    distance,
    find,
    finish,
    group,
    labelled,
    name,
    pick,
    waits,
)

PAIR = words.hong_kong.GROUPS["pair"]
_TILES = {"hong-kong": "tiles", "riichi": "tiles"}
_WINNING = {"hong-kong": "sets-and-winning", "riichi": "winning"}

SUIT_TILES = Lesson(
    "suits",
    _("The three suits"),
    "1s",
    _TILES,
    _("Dots, bamboo and characters each run from 1 to 9. There are four copies of every tile."),
    (
        Step(
            "dots",
            find("2p3s5p4m9p6s", wanted.DOTS),
            _(
                "Most tiles belong to one of three suits, numbered 1 to 9. Dots show their "
                "number in rings."
            ),
            [(SUITS["p"], "123456789p")],
        ),
        Step(
            "bamboo",
            find("4s3p1s7m8s6p", wanted.BAMBOO),
            _("Bamboo shows its number in sticks, except the 1, which is a bird."),
            [(SUITS["s"], "123456789s")],
        ),
        Step(
            "characters",
            find("5s2m7p6m1p9m", wanted.CHARACTERS),
            _("Characters show a Chinese numeral above a red sign."),
            [(SUITS["m"], "123456789m")],
        ),
        Step(
            "count-rings",
            name("7p", "67p7s8p"),
            _(
                "Our tiles have a small number in the corner. Many real sets do not, so try "
                "without it."
            ),
        ),
        Step("bird", name("1s", "1m1p13s")),
        Step(
            "strokes",
            name("3m", "123m3s"),
            _(
                "The numerals 1, 2 and 3 are one, two and three strokes. The rest come with "
                "practice."
            ),
        ),
        Step("mixed", find("8s8p1m1s2p9s5m2s", wanted.BAMBOO)),
    ),
    "name-the-tile",
)

HONOUR_TILES = Lesson(
    "honours",
    _("Winds and dragons"),
    "7z",
    _TILES,
    _(
        "Four winds and three dragons make up the honours. With the suits, that is 34 different "
        "tiles, and 136 in all."
    ),
    (
        Step(
            "winds",
            find("1z4m3z2p9m4z", wanted.WIND_TILES),
            _("The four winds have no number, just one large dark sign."),
            labelled("1234z"),
        ),
        Step(
            "dragons",
            find("6z2z7z1s5z3m", wanted.DRAGON_TILES),
            _("The three dragons are named after their colours."),
            labelled("567z"),
        ),
        Step("white", name("5z", "4567z")),
        Step("east", name("1z", "1234z"), _("East is the wind that you will meet most often.")),
        Step(
            "honours",
            find("7m2z6z1s4z1p7z", wanted.HONOURS),
            _("Winds and dragons together are called honours."),
        ),
        Step(
            "terminals",
            find("1m5p9s3z2s9p8m", wanted.TERMINALS),
            _("The 1 and the 9 of each suit are called terminals."),
        ),
    ),
    "name-the-tile",
)

SETS = Lesson(
    "sets",
    _("Sets and pairs"),
    "3p",
    _WINNING,
    _(
        "A set is three alike, or three in a row in one suit. Honours make sets only as three "
        "alike. A pair is two alike."
    ),
    (
        Step(
            "pair",
            pick("3m77p7s", 2),
            _("A pair is two tiles that are exactly alike."),
            [(PAIR, "55s")],
        ),
        Step(
            "alike",
            pick("4m444p4s"),
            _("Three tiles that are exactly alike make a set."),
            [("", "888m"), ("", "666z")],
        ),
        Step(
            "row",
            pick("2567s9s"),
            _("Three numbers in a row also make a set."),
            [("", "123p"), ("", "678m")],
        ),
        Step("one-suit", pick("3m4p345s"), _("The three in a row must be of one suit.")),
        Step("no-wrap", pick("189m678p"), _("A row stops at 9. It never goes on to 1.")),
        Step("honours", pick("123777z"), _("Honours have no numbers, so they never make a row.")),
        Step("shuffled", pick("7p2s5m9p4s8p6z")),
    ),
    "is-it-complete",
)

COMPLETE_HAND = Lesson(
    "complete-hand",
    _("A complete hand"),
    "8s",
    _WINNING,
    _("A complete hand is four sets and a pair. Each tile belongs to just one group."),
    (
        Step(
            "five",
            group("234p77s"),
            _(
                "A hand is complete when all its tiles make sets, plus exactly one pair. We "
                "start with small hands."
            ),
            [("", "567m"), (PAIR, "11z")],
        ),
        Step("eight", group("555m99p678s")),
        Step("gap", complete("124m666s33z")),
        Step(
            "one-group",
            group("11123s"),
            _("Each tile belongs to just one group. Three alike need not stay together."),
        ),
        Step("hidden-pair", complete("34555p789s")),
        Step(
            "fourteen",
            group("123m456789p22s555z"),
            _("A real hand is complete with 14 tiles: four sets and a pair."),
        ),
        Step("winds", complete("234m567p88999s123z")),
        Step("one-suit", group("234m345666p77789s")),
    ),
    "is-it-complete",
)

READY = Lesson(
    "ready",
    _("One tile to go"),
    "5m",
    _WINNING,
    _(
        "A ready hand needs just one more tile. The tiles that would complete it are its waits, "
        "and there are often several."
    ),
    (
        Step(
            "middle",
            finish("46p99s", "3p5p7p5s9s"),
            _("A hand that needs just one more tile is ready. It is waiting for that tile."),
        ),
        Step("pair", finish("345m7z", "2m6m57z")),
        Step(
            "both-ends", waits("45s22z"), _("Two neighbours can often be finished at either end.")
        ),
        Step("two-pairs", waits("33p88s"), _("With two pairs, either one can grow into a set.")),
        Step("seven", waits("12m567p99p")),
        Step(
            "thirteen",
            waits("234m67m555p789p11s"),
            _("Between turns you hold 13 tiles. Set the finished groups aside first."),
        ),
        Step(
            "not-yet",
            distance("13m55p78s4z"),
            _("If one good draw would make your hand ready, it is one tile from ready."),
        ),
    ),
    "find-the-waits",
)

DISCARDING = Lesson(
    "draw-and-discard",
    _("Draw and discard"),
    "9p",
    {"hong-kong": "a-hand", "riichi": "wall"},
    _(
        "On your turn, draw one tile and discard one. Let lone tiles go first, and keep the "
        "shapes that most tiles can finish."
    ),
    (
        Step(
            "lone-tile",
            discard("45p88s3z"),
            _(
                "The face-down tiles are called the wall. On your turn you draw one from it, "
                "then discard one face up."
            ),
        ),
        Step(
            "next-turn",
            NextTurn(Wind.EAST),
            _(
                "The four seats are named after the winds. East is the dealer and starts. Play "
                "goes to the right."
            ),
        ),
        Step("round-the-table", NextTurn(Wind.NORTH)),
        Step("eight", discard("1m567m33p78s")),
        Step("fourteen", discard("123m789m46p555s9s22z")),
        Step(
            "far",
            discard("24m567m11p78p345s9s4z"),
            _("Most hands start far from ready. Keep the tiles that work together."),
        ),
        Step(
            "widest",
            discard("356p77z", widest=True),
            _(
                "A useful tile is one that brings you closer. Of two discards, choose the one "
                "that leaves more useful tiles."
            ),
        ),
        Step("widest-full", discard("234m99m457p678s111z", widest=True)),
    ),
    "best-discard",
)

BASICS = (SUIT_TILES, HONOUR_TILES, SETS, COMPLETE_HAND, READY, DISCARDING)
