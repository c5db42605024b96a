"""Hong Kong: the first lesson, and the lessons on play."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from simulators.display import words
from simulators.display.words import SUITS
from simulators.display.words.hong_kong import PATTERNS
from simulators.engine.games import HONG_KONG
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.calls import MayWin
from ..questions.patterns import TapValue
from ..questions.seats import NextDealer, WhoGetsIt
from ..sketches import LEFT, OPPOSITE, RIGHT
from . import wanted
from .positions import NO_FLOWERS as RULES
from .positions import call, complete, discard, find, finish, pick, standing, win

EAST, SOUTH, WEST, NORTH = Wind
NAMES = words.hong_kong.GROUPS

TWO_MINUTES = Lesson(
    "two-minutes",
    _("Hong Kong mahjong in two minutes"),
    "6z",
    {HONG_KONG: "a-hand"},
    _(
        "Draw, discard and claim until you hold four sets and a pair worth enough fan. That is "
        "the heart of it; the next lessons take it slowly."
    ),
    (
        Step(
            "tiles",
            find("3s5p2m6s7z9s", wanted.BAMBOO),
            _(
                "There are three suits, numbered 1 to 9, and the honours: winds and dragons. "
                "Each comes four times, and eight flowers and seasons make 144. A tile’s "
                "corner shows its number."
            ),
            [
                (SUITS["p"], "123p"),
                (SUITS["s"], "123s"),
                (SUITS["m"], "123m"),
                (SUITS["z"], "167z"),
            ],
            _("The tiles"),
        ),
        Step(
            "goal",
            finish("123m555p78s11777z", "4m8p5s9s2z"),
            _(
                "Collect four sets and a pair. A set is a chow (three in a row in one suit) or a "
                "pung (three alike)."
            ),
            [(NAMES["chow"], "456p"), (NAMES["pung"], "999s"), (NAMES["pair"], "22m")],
            _("The goal"),
        ),
        Step(
            "draw-and-discard",
            discard("234m678p45999s113z"),
            _(
                "You hold 13 tiles. On your turn, draw one and discard one, keeping the tiles "
                "that work together. Play goes counter-clockwise."
            ),
            [
                (pgettext_lazy("a tile", "Keep"), "45s"),
                (pgettext_lazy("a tile", "Keep"), "11z"),
                (pgettext_lazy("a tile", "Let go"), "4z"),
            ],
            _("Draw and discard"),
        ),
        Step(
            "claims",
            call("23m58p66z9s", "6z", OPPOSITE, RULES),
            _(
                "You may claim a discard to finish a set: a pung or a kong (four alike) from "
                "anyone, a chow only from your left. Lay the set face up, then discard."
            ),
            [(NAMES["chow"], "345s"), (NAMES["pung"], "777z"), (NAMES["kong"], "2222p")],
            _("Claims"),
        ),
        Step(
            "counting-fan",
            TapValue(win("23456789p77z", "1p", "666z"), RULES, (1, 3, 4, 7)),
            _(
                "Patterns earn fan, the unit of scoring. One suit with honours earns 3 fan, and "
                "a pung of dragons earns 1. Add them up."
            ),
            [
                (PATTERNS["mixed_one_suit"].text, "123s789s22z"),
                (PATTERNS["dragon_pung"].text, "777z"),
            ],
            _("Counting fan"),
        ),
        Step(
            "ready-to-play",
            MayWin(win("123567s88s66z", "8s", "777z"), RULES),
            _(
                "Most tables ask for at least 3 fan. When any tile completes such a hand, say "
                "“Mahjong” to win. For 4 fan, the discarder pays you 16 points."
            ),
            [(PATTERNS["mixed_one_suit"].text, "234678999m333z44z")],
            _("Ready to play"),
        ),
    ),
)

CLAIMS = Lesson(
    "claims",
    _("Claiming discards"),
    "2s",
    {HONG_KONG: "claims"},
    _(
        "Claim a pung from anyone, and a chow only from your left. Lay the set face up, then "
        "discard. A win beats a pung, and a pung beats a chow."
    ),
    (
        Step(
            "pung",
            call("55p38s", "5p", RIGHT, RULES),
            _(
                "Three alike are a pung. If you hold two, you may claim the third from anyone’s "
                "discard. The set then lies face up."
            ),
            [(NAMES["pung"], "333m")],
        ),
        Step(
            "chow",
            call("46s11z", "5s", LEFT, RULES),
            _(
                "Three in a row are a chow. You may claim one only from the player on your left, "
                "who plays just before you."
            ),
            [(NAMES["chow"], "678p")],
        ),
        Step("wrong-side", call("78m259p33z", "9m", OPPOSITE, RULES)),
        Step(
            "no-pair",
            call("4m12p6s567z", "4m", LEFT, RULES),
            _("You cannot claim a discard just to make a pair, unless it wins the hand."),
        ),
        Step("both", call("19m3445p278s1156z", "4p", LEFT, RULES, every=True)),
        Step(
            "pung-first",
            WhoGetsIt(EAST, {SOUTH: "chi", NORTH: "pon"}, HONG_KONG),
            _("When two players want one tile, a pung beats a chow."),
        ),
        Step(
            "win-first",
            WhoGetsIt(SOUTH, {WEST: "pon", EAST: "win"}, HONG_KONG),
            _("A winning tile may come from anyone, and the claim “Mahjong” beats all others."),
        ),
        Step(
            "two-winners",
            WhoGetsIt(WEST, {SOUTH: "win", NORTH: "win"}, HONG_KONG),
            _("If two players can win, the first in turn after the discarder does."),
        ),
    ),
    "may-i-call",
)

KONGS = Lesson(
    "kongs",
    _("Kongs"),
    "4p",
    {HONG_KONG: "kongs"},
    _(
        "A kong is four alike and counts as one set. Declare it, then draw a replacement tile "
        "from the back of the wall."
    ),
    (
        Step(
            "four-alike",
            pick("6m6666p6s", 4),
            _("Four alike can be declared as a kong. It counts as one set."),
            [(NAMES["kong"], "9999s")],
        ),
        Step(
            "claimed",
            call("222m47p13z", "2m", OPPOSITE, RULES, every=True),
            _(
                "With three alike in your hand, you may claim the fourth from anyone. You could "
                "also take just a pung."
            ),
        ),
        Step("too-few", call("88s147m25z", "8s", RIGHT, RULES, every=True)),
        Step(
            "replacement",
            finish("345m789p46s55z", "3m6p5s7s5z", "2222p"),
            _(
                "A kong uses one tile more than other sets, so you draw a replacement tile. You "
                "still need four sets and a pair."
            ),
        ),
        Step(
            "concealed",
            complete("567m234s88p", "(9999m) 444z"),
            _(
                "If you drew all four yourself, declare a concealed kong on your turn. It is "
                "shown with two tiles face down."
            ),
        ),
        Step(
            "undeclared",
            complete("1111m456p789s2233z"),
            _("Four alike that stay in your hand are not a kong."),
        ),
        Step(
            "added",
            wanted.fourth_tile("234m5p5678s9s11z", "555p"),
            _(
                "If you draw the fourth tile of a pung that you claimed, you may add it. Beware: "
                "a player waiting on it may rob the kong and win."
            ),
        ),
        Step(
            "priority",
            WhoGetsIt(EAST, {SOUTH: "chi", WEST: "kan"}, HONG_KONG),
            _("A claim for a kong is as strong as a claim for a pung."),
        ),
    ),
    "may-i-call",
)

ROUNDS = Lesson(
    "rounds",
    _("Dealers and rounds"),
    "1z",
    {HONG_KONG: "rounds"},
    _(
        "The dealer stays after a win or a drawn hand. Otherwise the deal passes to the right. "
        "When everyone has dealt, the next round begins."
    ),
    (
        Step(
            "dealer-wins",
            NextDealer(standing(), RULES, 0),
            _("The dealer is always East. A dealer who wins deals again."),
        ),
        Step(
            "other-wins",
            NextDealer(standing(), RULES, 2),
            _(
                "When someone else wins, the deal passes to the right, and every seat wind moves "
                "with it."
            ),
        ),
        Step(
            "drawn",
            NextDealer(standing(1), RULES),
            _("If the wall runs out, the hand is drawn. Nobody pays, and the dealer stays."),
        ),
        Step("third-hand", NextDealer(standing(2), RULES, 1)),
        Step(
            "new-round",
            NextDealer(standing(3), RULES, 1, may_end=True),
            _(
                "A round ends when all four have dealt. A full game has four rounds: East, "
                "South, West and North."
            ),
        ),
        Step("last-hand", NextDealer(standing(3, NORTH), RULES, 0, may_end=True)),
    ),
    "who-deals-next",
)
