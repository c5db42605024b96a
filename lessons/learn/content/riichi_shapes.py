"""Riichi, second course: the lessons on the shape of a hand."""

from django.utils.translation import gettext_lazy as _

from simulators.display.words import WAITS
from simulators.display.words.readiness import TENPAI
from simulators.engine.games import RIICHI
from simulators.engine.hands import Hand
from simulators.engine.readings import ALL_SHAPES

from ..lesson import Lesson, Step
from ..questions.decisions import BestDiscard
from ..questions.discards import ChooseDiscard
from ..questions.waits import DistanceToReady
from ..sketches import LEFT, OPPOSITE, RIGHT, Shown, sketch
from .positions import RIICHI_RULES as RULES
from .positions import group, waits


def _widest(hand: str) -> ChooseDiscard:
    return ChooseDiscard(Hand.of(hand), ALL_SHAPES, widest=True, wording=TENPAI)


FIVE_BLOCKS = Lesson(
    "five-blocks",
    _("Five blocks"),
    "5p",
    {RIICHI: "efficiency"},
    _(
        "Count your blocks. With four, keep the lone tile that most easily makes a fifth. With "
        "six, break up the weakest. Two pairs are better than one or three."
    ),
    (
        Step(
            "blocks",
            group("234m345p678s99s777z"),
            _(
                "A block is a group of tiles that is a set or your pair, or can become one. A "
                "finished hand has exactly five."
            ),
        ),
        Step(
            "five",
            _widest("234m67m45p88p678s1s3z"),
            _("Once you have five blocks, any tile outside them can go."),
        ),
        Step(
            "four",
            _widest("345678m16p22345s3z"),
            _(
                "With only four blocks, you need a fifth. A lone middle tile finds a neighbour "
                "most easily, and a lone honour hardly ever does."
            ),
        ),
        Step(
            "six",
            _widest("12m567m67p99p34s789s"),
            _("With six blocks, one must go in the end. Break up the weakest now."),
        ),
        Step(
            "overlap",
            _widest("1245m678p3499s777z"),
            _("If two blocks need the same tile, the weaker one adds almost nothing."),
        ),
        Step(
            "three-pairs",
            _widest("334789m668p45699s"),
            _(
                "Keep two pairs, so that either can become a triplet. A third pair adds only two "
                "useful tiles, and takes the place of something better."
            ),
        ),
        Step(
            "five-pairs",
            DistanceToReady(Hand.of("2255m3388p4479s1z"), ALL_SHAPES, TENPAI),
            _("With five pairs, stop counting blocks, and count your steps to seven pairs."),
        ),
        Step("together", _widest("23m778m89p456p1167s")),
    ),
    "best-discard",
)

GOOD_SHAPES = Lesson(
    "good-shapes",
    _("Good and bad shapes"),
    "6s",
    {RIICHI: "efficiency"},
    _(
        "A shape is as good as the number of tiles that finish it. Keep two-sided blocks and "
        "long rows, and subtract the tiles that you can already see."
    ),
    (
        Step(
            "two-sided",
            _widest("123m456789p22457s"),
            _("Eight tiles finish a two-sided block. Only four finish a gap or an edge."),
            [(WAITS["two_sided"], "45p"), (WAITS["closed"], "46p"), (WAITS["edge"], "12p")],
        ),
        Step("two-pairs", _widest("345678m556p12399s")),
        Step(
            "two-gaps",
            _widest("357m23478p117889s"),
            _("Three tiles with two gaps are as quick as a two-sided block: either gap will do."),
            [("", "246s")],
        ),
        Step(
            "four-in-a-row",
            _widest("3456m2789p11s777z9s"),
            _(
                "Four in a row look like a set and a spare tile. But many draws turn them into "
                "a set and a two-sided block."
            ),
            [("", "4567s")],
        ),
        Step(
            "doubled-middle",
            _widest("4556m1789p118s777z"),
            _("A sequence with its middle tile doubled holds two two-sided blocks."),
            [("", "3445s")],
        ),
        Step(
            "extra-tile",
            _widest("334789m167p45699s"),
            _(
                "One step from tenpai, a second copy of a tile in a block is not spare. That "
                "copy gives you a second pair."
            ),
        ),
        Step(
            "count-the-table",
            BestDiscard(
                sketch(
                    RULES,
                    "35m234678p34588s",
                    "7m",
                    shown={RIGHT: Shown("6m"), OPPOSITE: Shown("6m"), LEFT: Shown("6m")},
                )
            ),
            _(
                "This is the table from your seat, at the bottom. “East 1” in the middle means "
                "the East round and its first dealer. Tiles that lie on the table cannot come."
            ),
        ),
        Step(
            "dead-wait",
            BestDiscard(
                sketch(
                    RULES,
                    "345678m55p23488s",
                    "6p",
                    turn=9,
                    shown={
                        RIGHT: Shown("4p7p"),
                        OPPOSITE: Shown("7p", "444p"),
                        LEFT: Shown("7p7p"),
                    },
                )
            ),
        ),
    ),
    "best-discard",
)

MANY_WAITS = Lesson(
    "many-waits",
    _("Waits of three tiles and more"),
    "7s",
    {RIICHI: "winning"},
    _(
        "Take a sequence off either end, or a triplet out, and see what the rest waits for. "
        "Then try that triplet as a pair and a single tile."
    ),
    (
        Step(
            "five-in-a-row",
            waits("45678m11p"),
            _("Take a sequence off the left, and a two-sided wait is left. Then try the right."),
        ),
        Step(
            "seven-in-a-row",
            waits("2345678p"),
            _("Without a pair, take two sequences away. The tile that is left waits for its twin."),
        ),
        Step(
            "triplet",
            waits("3444s"),
            _("A triplet can also be read as a pair and a single tile, which joins its neighbour."),
        ),
        Step("triplet-and-gap", waits("5777m")),
        Step(
            "triplet-and-pair",
            waits("44456p99s"),
            _("Beside another pair, such a triplet can be a pair and the start of a sequence."),
        ),
        Step("triplet-and-row", waits("3334567s")),
        Step("two-triplets", waits("4445666p")),
        Step(
            "choose",
            _widest("23456667m345p789s"),
            _("When you have a choice of waits, work out each one before you discard."),
        ),
    ),
    "one-suit-waits",
)
