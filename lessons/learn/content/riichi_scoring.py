"""Riichi: the lessons on fu, points and the end of a hand."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import RIICHI
from simulators.engine.riichi.points import Worth
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.patterns import CountFu
from ..questions.payments import HanPayment, NotenPayment
from ..questions.seats import CountHonba, NextDealer
from .positions import RIICHI_RULES as RULES
from .positions import standing, win

EAST, SOUTH, WEST, NORTH = Wind

FU = Lesson(
    "fu",
    _("Counting fu"),
    "8p",
    {RIICHI: "scoring"},
    _(
        "Start at 20. Add fu for the way of winning, the triplets, the pair and the wait, then "
        "round up to the next ten. Seven pairs is always 25."
    ),
    (
        Step(
            "closed-ron",
            CountFu(win("123567m345p78s99p", "6s"), RULES),
            _(
                "Besides han, a hand has fu: small points for its parts. Every hand starts with "
                "20. Ron with a closed hand adds 10."
            ),
        ),
        Step(
            "wait",
            CountFu(win("123567m345p79s99p", "8s", flags="riichi"), RULES),
            _("A closed, edge or pair wait adds 2 fu. The total is rounded up to the next ten."),
        ),
        Step(
            "open-triplet",
            CountFu(win("234m567p34s88s", "5s", "666m"), RULES),
            _("A called triplet of simples adds 2 fu. Sequences add nothing."),
        ),
        Step(
            "open-plain",
            CountFu(win("234m567p34s88s", "5s", "678m"), RULES),
            _("An open hand that earns no other fu gets 2 fu, and so is rounded up to 30."),
        ),
        Step(
            "doubling",
            CountFu(win("999m567p34s88s", "5s", "777z"), RULES),
            _(
                "Double those 2 fu for terminals or honours. Double them again if you drew all "
                "three yourself: a concealed triplet."
            ),
        ),
        Step(
            "tsumo",
            CountFu(win("111m567p234s34s66z", "5s", drawn=True), RULES),
            _(
                "Tsumo adds 2 fu, except with pinfu. So does a pair of dragons, of your seat "
                "wind or of the round wind."
            ),
        ),
        Step(
            "kan",
            CountFu(win("345m678p23s55p", "4s", "(9999s)", flags="riichi"), RULES),
            _(
                "A kan has four times the fu of the same triplet. A kan of four tiles that you "
                "drew yourself keeps the hand closed."
            ),
        ),
        Step(
            "seven-pairs",
            CountFu(win("1155m3388p44s117z", "7z"), RULES),
            _("Seven pairs is the exception: always 25 fu, with no rounding."),
        ),
        Step("together", CountFu(win("444m111p789s13s55p", "2s", flags="riichi"), RULES)),
    ),
    "count-the-fu",
)

POINTS = Lesson(
    "points",
    _("From han and fu to points"),
    "1m",
    {RIICHI: "scoring"},
    _(
        "Han and fu give base points. Ron costs four times that, or six times if the dealer "
        "wins; tsumo shares the cost. From 5 han, the values are fixed."
    ),
    (
        Step(
            "ron",
            HanPayment(Worth(1, 30), RULES),
            _(
                "Double the fu once for each han, then twice more: these are the base points. "
                "After ron, the discarder pays four times that, rounded up to the next hundred."
            ),
        ),
        Step("two-han", HanPayment(Worth(2, 30), RULES)),
        Step(
            "dealer",
            HanPayment(Worth(2, 40), RULES, dealer=True),
            _("When the dealer wins by ron, the discarder pays six times the base points."),
        ),
        Step(
            "tsumo",
            HanPayment(Worth(3, 30), RULES, self_draw=True),
            _(
                "After tsumo, the dealer pays twice the base points and the other two pay them "
                "once. Each payment is rounded up."
            ),
        ),
        Step(
            "dealer-tsumo",
            HanPayment(Worth(2, 30), RULES, dealer=True, self_draw=True),
            _("When the dealer wins by tsumo, everyone pays twice the base points."),
        ),
        Step(
            "mangan",
            HanPayment(Worth(4, 40), RULES),
            _(
                "The doubling stops at 2,000 base points. That value is called mangan, and every "
                "hand of 5 han has it."
            ),
        ),
        Step(
            "haneman",
            HanPayment(Worth(6), RULES, self_draw=True),
            _(
                "Above mangan, base points are fixed: 3,000 from 6 han, 4,000 from 8, 6,000 from "
                "11 and 8,000 for a yakuman."
            ),
        ),
    ),
    "han-and-fu",
)

DRAWS = Lesson(
    "noten",
    _("When nobody wins"),
    "5z",
    {RIICHI: "tenpai-and-noten"},
    _(
        "When the wall runs out, the noten players pay 3,000 points in all to the tenpai "
        "players. The dealer stays only if tenpai."
    ),
    (
        Step(
            "one-tenpai",
            NotenPayment(frozenset({WEST})),
            _(
                "If the wall runs out, each player is either tenpai or not: noten. The noten "
                "players share a payment of 3,000 points."
            ),
        ),
        Step(
            "two-tenpai",
            NotenPayment(frozenset({EAST, NORTH}), both=True),
            _("The tenpai players split those 3,000 points equally."),
        ),
        Step("three-tenpai", NotenPayment(frozenset({EAST, SOUTH, WEST}), both=True)),
        Step(
            "nobody",
            NotenPayment(frozenset()),
            _("If nobody is tenpai, or everybody is, no points move."),
        ),
        Step(
            "dealer-stays",
            NextDealer(standing(), RULES, tenpai=frozenset({EAST, WEST})),
            _("A tenpai dealer deals again. If the dealer is noten, the deal passes to the right."),
        ),
        Step("dealer-passes", NextDealer(standing(), RULES, tenpai=frozenset({NORTH}))),
    ),
    "noten-payments",
)

HONBA = Lesson(
    "honba",
    _("Honba and the next hand"),
    "1z",
    {RIICHI: "end-of-game"},
    _(
        "A dealer’s win or a hand without a winner adds one honba, and a non-dealer’s win clears "
        "them. Each honba adds 300 points to the next win."
    ),
    (
        Step(
            "dealer-wins",
            NextDealer(standing(1), RULES, 1),
            _("A dealer who wins deals again. If someone else wins, the deal passes to the right."),
        ),
        Step(
            "added",
            CountHonba(standing(), RULES, 0),
            _(
                "Honba are counters on the table. One is added when the dealer wins, and when "
                "nobody wins."
            ),
        ),
        Step("after-a-draw", CountHonba(standing(honba=1), RULES, tenpai=frozenset({SOUTH}))),
        Step(
            "cleared",
            CountHonba(standing(2, honba=2), RULES, 3),
            _("A win by a non-dealer clears all the honba."),
        ),
        Step(
            "ron",
            HanPayment(Worth(5), RULES, honba=2),
            _("Each honba adds 300 points to a win. After ron, the discarder pays them."),
        ),
        Step(
            "tsumo",
            HanPayment(Worth(5), RULES, self_draw=True, honba=1),
            _("After tsumo, each player pays 100 for each honba."),
        ),
        Step(
            "south-round",
            NextDealer(standing(3), RULES, 1, may_end=True),
            _(
                "A round ends when all four have dealt. The usual game has two rounds, East and "
                "South."
            ),
        ),
    ),
    "who-deals-next",
)
