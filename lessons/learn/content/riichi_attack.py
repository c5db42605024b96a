"""Riichi, second course: value, calls and the riichi itself."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import RIICHI
from simulators.engine.riichi.points import Worth
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.calls import MayWin
from ..questions.decisions import BestDiscard
from ..questions.patterns import CountValue
from ..questions.payments import HanPayment
from ..sketches import LEFT, OPPOSITE, YOU, Shown, sketch
from .positions import RIICHI_RULES as RULES
from .positions import win
from .tables import call_or_pass, last_hand, riichi_or_not

VALUE = Lesson(
    "building-value",
    _("Building value"),
    "0m",
    {RIICHI: "value-and-calling"},
    _(
        "Up to 4 han, each han about doubles your win. Take the han that cost no speed: all "
        "simples, pinfu and dora. With 4 han in hand, take the fastest way."
    ),
    (
        Step(
            "doubling",
            HanPayment(Worth(3, 30), RULES),
            _(
                "With 30 fu, 1 han brings 1,000 points and 2 han bring 2,000. Each han about "
                "doubles the win, until you reach mangan."
            ),
        ),
        Step(
            "usual-han",
            CountValue(win("234678m456p34s88s", "5s", flags="riichi"), RULES),
            _("Most good hands need no rare yaku. Middle tiles and two-sided waits are enough."),
        ),
        Step(
            "all-simples",
            BestDiscard(sketch(RULES, "123m22456p34678s", "4m")),
            _("A draw that does not bring you closer may still replace a tile that costs a han."),
        ),
        Step(
            "dora",
            BestDiscard(sketch(RULES, "23499m678p45777s", "5m", indicator="4m")),
            _("Look at the dora before every discard."),
        ),
        Step("red-five", BestDiscard(sketch(RULES, "34599m067p34789s", "8p"))),
        Step(
            "three-suits",
            BestDiscard(sketch(RULES, "345m456999p1146s", "6m")),
            _("When two suits have the same numbers, see whether the third can follow."),
        ),
        Step(
            "half-flush",
            BestDiscard(
                sketch(RULES, "3m12357p99p33z", "4m", turn=4, shown={YOU: Shown(melds="777z")})
            ),
            _(
                "An open hand with a dragon triplet has just 1 han. If nearly all the rest is of "
                "one suit, a half flush makes that 3."
            ),
        ),
        Step(
            "enough",
            BestDiscard(
                sketch(
                    RULES, "222789m33p07s", "8s", indicator="7z", shown={YOU: Shown(melds="555z")}
                )
            ),
            _("With 4 han, one more adds almost nothing. Choose the widest wait."),
        ),
    ),
    "hand-to-payment",
)

CALLING = Lesson(
    "when-to-call",
    _("When to call"),
    "6z",
    {RIICHI: "value-and-calling"},
    _(
        "Call only if you can name your yaku, and if the hand is still worth something or would "
        "hardly finish otherwise. A cheap hand that is far from tenpai stays closed."
    ),
    (
        Step(
            "dragon",
            call_or_pass(
                sketch(RULES, "13m99m46p78p24s9s66z", "6z", source=OPPOSITE, turn=3, indicator="8m")
            ),
            _(
                "A pon of dragons gives you a yaku, and lets you call for the rest. Only two more "
                "copies exist, so take the first."
            ),
        ),
        Step(
            "no-yaku",
            call_or_pass(sketch(RULES, "13789m456p78s11p4z", "2m", source=LEFT, turn=5)),
            _("An open hand cannot declare riichi. Before you call, name the yaku that is left."),
        ),
        Step(
            "other-wind",
            call_or_pass(sketch(RULES, "234m78m567p45s9s33z", "3z", source=OPPOSITE, turn=4)),
            _("A wind gives a yaku only if it is your seat wind or the round wind."),
        ),
        Step(
            "too-cheap",
            call_or_pass(sketch(RULES, "234m67m345p34s88s7p", "2s", source=LEFT, turn=3)),
            _(
                "Early in a hand, good shapes finish by themselves. A call would turn riichi, "
                "pinfu and all simples into 1 han."
            ),
        ),
        Step(
            "dora-rich",
            call_or_pass(
                sketch(RULES, "24m067m68p345s77s1z", "3m", source=LEFT, turn=8, indicator="6s")
            ),
            _(
                "Dora keep their value in an open hand. With plenty of them, call on your weak "
                "blocks."
            ),
        ),
        Step(
            "half-flush",
            call_or_pass(sketch(RULES, "1246899s5m22277z", "3s", source=LEFT, turn=7)),
            _("A hand in one suit needs many particular tiles, and is slow without calls."),
        ),
        Step(
            "last-turns",
            call_or_pass(sketch(RULES, "13789m456p78s11p4z", "2m", source=LEFT, turn=17)),
            _(
                "Just before the wall runs out, a call that makes you tenpai is good even without "
                "a yaku. You then get the noten payment."
            ),
        ),
        Step(
            "against-riichi",
            call_or_pass(
                sketch(
                    RULES,
                    "146m357p2468s9s55z",
                    "5z",
                    source=LEFT,
                    turn=9,
                    wind=Wind.WEST,
                    shown={OPPOSITE: Shown("1z9m3z2z9p4z8m1p", riichi=True)},
                )
            ),
            _("Against a riichi, think of what you must discard after the call."),
        ),
    ),
    "may-i-call",
)

RIICHI_OR_QUIET = Lesson(
    "riichi-or-quiet",
    _("Riichi, or stay quiet?"),
    "1p",
    {RIICHI: "value-and-calling"},
    _(
        "When in doubt, declare riichi. Stay quiet only if the hand has a yaku and is already "
        "big, or if you lead narrowly in the last hand."
    ),
    (
        Step(
            "quiet-needs-a-yaku",
            MayWin(win("123m567p999s45s22p", "6s"), RULES),
            _(
                "You may be tenpai and say nothing, which is called damaten. Nobody is warned, "
                "but the hand needs a yaku of its own."
            ),
        ),
        Step("no-yaku", riichi_or_not(sketch(RULES, "123m22567p45999s", "3z"), "3z")),
        Step(
            "small-hand",
            riichi_or_not(sketch(RULES, "123567m345p1178s", "4z", indicator="2p"), "4z"),
            _(
                "A small hand gains most from riichi: one han for certain, and the chance of "
                "ippatsu and ura dora."
            ),
        ),
        Step(
            "poor-wait",
            riichi_or_not(sketch(RULES, "13789m456p11678s", "4z", turn=5, indicator="9s"), "4z"),
            _(
                "Even a poor wait is worth a riichi if nobody else has declared one, and you "
                "have a dora or two."
            ),
        ),
        Step(
            "big-hand",
            riichi_or_not(sketch(RULES, "12345679m33555z", "4z", turn=10), "4z"),
            _(
                "A big hand with a poor wait gains little from riichi. Stay quiet, and the others "
                "may still discard your tile."
            ),
        ),
        Step(
            "seven-pairs",
            riichi_or_not(sketch(RULES, "2244m3388p06677s", "3z", turn=12, indicator="7p"), "3z"),
        ),
        Step(
            "leading",
            riichi_or_not(
                sketch(
                    RULES,
                    "234567m345p4688s",
                    "4z",
                    standing=last_hand(21_000, 33_000, 32_500, 13_500),
                ),
                "4z",
            ),
            _(
                "“South 4” is the last hand of the game. If you lead, any win will usually "
                "do. With a narrow lead, the riichi stick alone could cost you first place."
            ),
        ),
        Step(
            "behind",
            riichi_or_not(
                sketch(
                    RULES,
                    "123567m345p1178s",
                    "4z",
                    indicator="2p",
                    standing=last_hand(21_000, 30_000, 33_500, 15_500),
                ),
                "4z",
            ),
        ),
    ),
)
