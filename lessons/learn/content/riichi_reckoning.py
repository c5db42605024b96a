"""Riichi, second course: the sums that a player does at the table."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import RIICHI
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEAT_COUNT, Wind

from ..lesson import Lesson, Step
from ..questions.last_hand import CheapestWin
from ..questions.whole_hand import HanHandToPayment
from ..sketches import LEFT, Shown, sketch
from .positions import RIICHI_RULES as RULES
from .positions import win
from .tables import call_or_pass, last_hand, push_or_fold

EAST, SOUTH, WEST, NORTH = Wind


def to_pass(standing: Standing, rival: Wind, discarder: Wind | None) -> CheapestWin:
    """You are South."""

    def seat(wind: Wind) -> int:
        return (standing.dealer + wind) % SEAT_COUNT

    source = None if discarder is None else seat(discarder)
    return CheapestWin(standing, RULES, seat(SOUTH), seat(rival), source)


IN_YOUR_HEAD = Lesson(
    "in-your-head",
    _("Scoring a hand in your head"),
    "8m",
    {RIICHI: "scoring"},
    _(
        "Count the han first. Most hands have 30 fu, and a closed ron without pinfu "
        "mostly has 40. Count the fu properly if you see a kan, a triplet of "
        "terminals or honours, or several triplets."
    ),
    (
        Step(
            "pinfu",
            HanHandToPayment(win("123567m345p78s99p", "6s", flags="riichi"), RULES),
            _(
                "Learn one row by heart. With 30 fu, a ron of 1 to 4 han brings 1,000, 2,000, "
                "3,900 and 7,700. A ron with pinfu always has 30 fu."
            ),
        ),
        Step(
            "open",
            HanHandToPayment(win("234m067p78s33s", "9s", "777z", dora="1m"), RULES),
            _("Most open hands have 30 fu too."),
        ),
        Step(
            "closed-ron",
            HanHandToPayment(win("234678m456p35s88s", "4s", flags="riichi"), RULES),
            _(
                "A closed ron without pinfu mostly has 40 fu. That row is 1,300, 2,600 and 5,200, "
                "and then mangan."
            ),
        ),
        Step(
            "tsumo",
            HanHandToPayment(win("234678m456p35s88s", "4s", drawn=True, flags="riichi"), RULES),
            _(
                "A tsumo without pinfu mostly has 30 fu. The dealer pays half of the ron, and "
                "each of the others a quarter. Round up to a hundred."
            ),
        ),
        Step(
            "pinfu-tsumo",
            HanHandToPayment(win("123567m345p78s99p", "6s", drawn=True, flags="riichi"), RULES),
            _("Pinfu with tsumo has 20 fu, which pays like 40 fu with one han less."),
        ),
        Step(
            "seven-pairs",
            HanHandToPayment(win("1155m3388p44667s", "7s", flags="riichi"), RULES),
            _("Seven pairs has 25 fu. Its row starts at 2 han: 1,600, 3,200 and 6,400."),
        ),
        Step(
            "dealer",
            HanHandToPayment(
                win("234678m406p34s88s", "5s", seat=EAST, flags="riichi", dora="1m"), RULES
            ),
            _(
                "From 5 han on, forget the fu. Mangan is 8,000, and half as much again for the "
                "dealer."
            ),
        ),
        Step(
            "count-after-all",
            HanHandToPayment(win("111m456p999s78s22p", "6s", flags="riichi"), RULES),
            _("Concealed triplets of terminals or honours add 8 fu each. If you see one, count."),
        ),
    ),
    "hand-to-payment",
)

LAST_HAND = Lesson(
    "last-hand",
    _("The last hand"),
    "2z",
    {RIICHI: "push-or-fold"},
    _(
        "Work out the gap before the last hand. A ron from your rival counts twice, and a tsumo "
        "adds your rival’s share. Build the value that you need, and no more."
    ),
    (
        Step(
            "from-another",
            to_pass(last_hand(22_000, 28_500, 32_000, 17_500), WEST, NORTH),
            _(
                "At the end, your place counts for more than your points. Work out the gap to the "
                "player above you, and look for the cheapest win that closes it."
            ),
        ),
        Step(
            "from-the-rival",
            to_pass(last_hand(22_000, 28_500, 32_000, 17_500), WEST, WEST),
            _("A ron from your rival counts twice: you gain what they lose."),
        ),
        Step(
            "tsumo",
            to_pass(last_hand(22_000, 27_200, 32_000, 18_800), WEST, None),
            _(
                "After a tsumo, a rival who is not the dealer pays a quarter, so the gap "
                "closes by more than you win."
            ),
        ),
        Step(
            "dealer-pays-more",
            to_pass(last_hand(36_000, 24_500, 21_000, 18_500), EAST, None),
            _("If your rival is the dealer, they pay half of your tsumo."),
        ),
        Step(
            "sticks",
            to_pass(last_hand(22_000, 28_000, 31_200, 17_800, honba=1, sticks=1), WEST, EAST),
            _("Add what lies on the table: 1,000 for each riichi stick, and 300 for each honba."),
        ),
        Step("together", to_pass(last_hand(19_000, 26_000, 18_000, 37_000, honba=2), NORTH, NORTH)),
        Step(
            "any-win",
            call_or_pass(
                sketch(
                    RULES,
                    "234m68m345p34s88s7p",
                    "7m",
                    source=LEFT,
                    turn=6,
                    standing=last_hand(30_500, 31_000, 20_000, 18_500),
                )
            ),
            _("If you lead, the cheapest win usually ends the game. Value no longer matters."),
        ),
        Step(
            "safe-lead",
            push_or_fold(
                sketch(
                    RULES,
                    "23467m678p3488s7s",
                    "4p",
                    turn=9,
                    wind=WEST,
                    indicator="3p",
                    standing=last_hand(9_000, 33_000, 45_000, 13_000),
                    shown={LEFT: Shown("1z9m3z1s7z9p4z6z2m", riichi=True)},
                ),
                "4p",
                "2m",
            ),
            _("With a wide lead, ask what could still take it from you."),
        ),
    ),
    "last-hand",
)
