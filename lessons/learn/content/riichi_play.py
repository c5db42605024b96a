"""Riichi: the lessons on play."""

from django.utils.translation import gettext_lazy as _

from simulators.display import words
from simulators.display.words import WAITS
from simulators.display.words.readiness import TENPAI
from simulators.engine.games import RIICHI
from simulators.engine.hands import Hand
from simulators.engine.notation import parse
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.calls import IsFuriten, MayRiichi, MayWin
from ..questions.discards import SafeTile
from ..questions.patterns import CountValue
from ..questions.seats import WhoGetsIt
from ..questions.waits import NameWait
from ..sketches import LEFT, OPPOSITE, RIGHT
from .positions import RIICHI_RULES as RULES
from .positions import call, complete, discard, waits, win

EAST, SOUTH, WEST, NORTH = Wind
NAMES = words.riichi.GROUPS


def _furiten(hand: str, pond: str) -> IsFuriten:
    return IsFuriten(Hand.of(hand), parse(pond))


def _safe(hand: str, pond: str, passed: str = "") -> SafeTile:
    return SafeTile(Hand.of(hand), parse(pond), parse(passed))


WAIT_SHAPES = Lesson(
    "waits",
    _("Kinds of wait"),
    "4s",
    {RIICHI: "winning"},
    _(
        "A hand that needs one more tile is tenpai. A two-sided wait has up to eight "
        "winning tiles; the other simple waits have four at most."
    ),
    (
        Step(
            "two-sided",
            waits("67p11s"),
            _(
                "In riichi, a ready hand is called tenpai. Three in a row are a sequence, and "
                "three alike are a triplet."
            ),
            [(NAMES["chow"], "234m"), (NAMES["pung"], "888s")],
        ),
        Step(
            "closed",
            NameWait(Hand.of("35m99p")),
            _(
                "An unfinished sequence can lack either end, its middle, or the one tile beside "
                "1-2 or 8-9."
            ),
            [(WAITS["two_sided"], "56s"), (WAITS["closed"], "57s"), (WAITS["edge"], "89s")],
        ),
        Step("edge", NameWait(Hand.of("456m12p77z"))),
        Step(
            "pair",
            NameWait(Hand.of("234p777s3z")),
            _(
                "A single tile waits to become the pair. With two pairs, one waits to become a "
                "triplet."
            ),
            [(WAITS["pair"], "9m"), (WAITS["two_pairs"], "22m55s")],
        ),
        Step(
            "four-in-a-row",
            waits("3456s"),
            _("Longer shapes can be split in several ways, and each way adds its waits."),
        ),
        Step("three-sided", waits("34567p99p")),
        Step("triplet-and-neighbour", waits("123789m456p5556s")),
        Step("better-wait", discard("345m11p789p222s578s", widest=True)),
    ),
    "find-the-waits",
)

CALLS = Lesson(
    "calls",
    _("Chii, pon and kan"),
    "2s",
    {RIICHI: "calls"},
    _(
        "Call pon and kan from anyone, and chii only from your left. A call opens your hand. Ron "
        "beats pon and kan, which beat chii."
    ),
    (
        Step(
            "pon",
            call("3m77z8s", "7z", RIGHT, RULES),
            _(
                "With two alike, you may call pon on anyone’s discard to make a triplet. Lay it "
                "face up, then discard."
            ),
        ),
        Step(
            "chii",
            call("2m67p19s44z", "8p", LEFT, RULES),
            _("Chii takes a discard for a sequence, but only from the player on your left."),
        ),
        Step("wrong-side", call("23s159m66z", "4s", RIGHT, RULES)),
        Step(
            "kan",
            call("999p26s14z", "9p", OPPOSITE, RULES, every=True),
            _(
                "With three alike, you may call kan on the fourth, or just pon. A kan counts as "
                "one set, and you draw a replacement tile."
            ),
            [(NAMES["kong"], "3333m")],
        ),
        Step(
            "open-hand",
            complete("345m66p789s", "777z 2222s"),
            _(
                "Called sets count towards your four. A hand with one is open; a hand with none "
                "is closed."
            ),
        ),
        Step("both", call("28m5667p139s2257z", "6p", LEFT, RULES, every=True)),
        Step(
            "priority",
            WhoGetsIt(NORTH, {EAST: "chi", WEST: "pon"}, RIICHI),
            _("When two players want one tile, pon and kan beat chii."),
        ),
        Step(
            "ron",
            WhoGetsIt(EAST, {SOUTH: "pon", NORTH: "win"}, RIICHI),
            _(
                "Winning on a discard is called ron. You may call ron on anyone’s discard, "
                "and ron beats every other call."
            ),
        ),
    ),
    "may-i-call",
)

DECLARING = Lesson(
    "riichi",
    _("Declaring riichi"),
    "1p",
    {RIICHI: "riichi"},
    _(
        "A win needs a yaku. Riichi gives one to any closed tenpai hand, for a bet of 1,000 "
        "points. After that you discard every tile that does not win."
    ),
    (
        Step(
            "no-yaku",
            MayWin(win("123m567p999s46s22p", "5s"), RULES),
            _(
                "A complete hand is not enough. It also needs a yaku: a pattern that scores. "
                "This hand has none."
            ),
        ),
        Step(
            "declare",
            MayRiichi(Hand.of("123m567p999s46s22p4z"), RULES),
            _(
                "With a closed hand that is tenpai after your discard, you may bet 1,000 points "
                "and declare riichi. Riichi is a yaku."
            ),
        ),
        Step("with-riichi", MayWin(win("123m567p999s46s22p", "5s", flags="riichi"), RULES)),
        Step("open", MayRiichi(Hand.of("345m78p11s456s3z", "999m"), RULES)),
        Step("not-tenpai", MayRiichi(Hand.of("234m68m35p789s115z9p"), RULES)),
        Step(
            "choose",
            discard("678m134p55s123s999p", widest=True, wording=TENPAI),
            _("After riichi you cannot change your hand, so choose the best wait first."),
        ),
        Step(
            "tsumo",
            CountValue(win("123m567p999s46s22p", "5s", drawn=True, flags="riichi"), RULES),
            _(
                "Yaku are valued in han, and riichi is worth 1. Drawing your winning tile is "
                "called tsumo; with a closed hand it is a yaku of 1 han too."
            ),
        ),
        Step(
            "ippatsu",
            CountValue(win("55789m111p234s79s", "8s", drawn=True, flags="riichi ippatsu"), RULES),
            _(
                "If you win no later than your next draw after riichi, and nobody makes a "
                "chii, pon or kan in between, ippatsu adds 1 han."
            ),
        ),
    ),
    "find-the-waits",
)

FURITEN = Lesson(
    "furiten",
    _("Furiten"),
    "6m",
    {RIICHI: "furiten-and-fouls"},
    _(
        "If any of your waits is among your own discards, you are furiten: no ron, only tsumo. "
        "Letting a winning tile pass also makes you furiten until your next turn, or for the "
        "rest of the hand "
        "after riichi."
    ),
    (
        Step(
            "own-discard",
            _furiten("46p99s", "1z9m5p2s"),
            _(
                "If you have discarded a tile that would now complete your hand, you are "
                "furiten. You may not win by ron."
            ),
        ),
        Step("clear", _furiten("123m78s55p", "4z1p5s6m")),
        Step(
            "any-wait",
            _furiten("45m678p22s", "3z9s3m1p7z"),
            _("If you have discarded just one of your waits, you cannot call ron on any of them."),
        ),
        Step("other-end", MayWin(win("45m234678p22s567s", "6m"), RULES, parse("3z9s3m1p7z"))),
        Step(
            "tsumo",
            MayWin(win("45m234678p22s567s", "6m", drawn=True), RULES, parse("3z9s3m1p7z")),
            _("A furiten hand can still win by tsumo."),
        ),
        Step("hidden-wait", _furiten("23456p789m555s11z", "9s4z1m7p2s6z")),
        Step("near-miss", MayWin(win("234m567m88p34s666s", "5s"), RULES, parse("1z9p1s7s5p6z"))),
    ),
    "am-i-furiten",
)

DEFENCE = Lesson(
    "defence",
    _("The basics of defence"),
    "4z",
    {RIICHI: "strategy"},
    _(
        "When someone declares riichi and your hand is far from tenpai, give up on winning. "
        "Discard what they have discarded, or have let pass since."
    ),
    (
        Step(
            "their-discard",
            _safe("3m58p27s", "1z9m8p4z"),
            _(
                "After ron, the discarder pays alone. Furiten protects you: a player can never "
                "call ron on a tile that they have discarded."
            ),
        ),
        Step("same-suit", _safe("46m46p46s37z", "2z1s6p9m3s5m")),
        Step(
            "passed",
            _safe("258m37p149s", "3z9p1m6s4p", "2z7p"),
            _(
                "A player in riichi who lets a tile pass can never call ron on it later. Those "
                "tiles are safe too."
            ),
        ),
        Step(
            "break-a-set",
            _safe("147m345p2589s1367z", "4z9m2m4p6s8p"),
            _("Far from tenpai, safety comes first. Break up a finished set if you must."),
        ),
        Step("honours", _safe("2368m1479p358s255z", "1z9s3z7m2p6p", "1m5s")),
        Step("late", _safe("1457m2268p3479s16z", "2z9m1p5z8s3m5p6s", "9p2s8p")),
    ),
    "safe-tile",
)
