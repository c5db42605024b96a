"""The placement tests. Each question is hard to guess, and stands for a few lessons."""

from typing import NamedTuple

from simulators.display.words.readiness import TENPAI
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hands import Hand
from simulators.engine.notation import parse
from simulators.engine.riichi.points import Worth
from simulators.engine.tiles import Wind

from ..lesson import Lesson
from ..questions import Question
from ..questions.discards import SafeTile
from ..questions.patterns import CountValue
from ..questions.payments import FanPayment, HanPayment, NotenPayment
from ..questions.plans import NearestPlan, PossiblePlans
from ..questions.safety import SujiTiles
from ..questions.seats import NextDealer
from ..questions.whole_hand import HanHandToPayment
from ..sketches import LEFT, Shown, sketch
from . import (
    hong_kong_defence,
    hong_kong_plans,
    hong_kong_play,
    hong_kong_scoring,
    riichi_defence,
    riichi_play,
    riichi_reckoning,
    riichi_scoring,
    riichi_shapes,
    riichi_yaku,
)
from .basics import BASICS
from .positions import NO_FLOWERS, RIICHI_RULES, WITH_FLOWERS, call, discard, standing, waits, win
from .tables import last_hand


class Probe(NamedTuple):
    question: Question
    lessons: tuple[Lesson, ...]


_HAND = "234m678p55s34s777z"
_RIICHI_POND = {LEFT: Shown("1z9m3z4p7z5s", riichi=True)}
_TWO_PUNGS = {LEFT: Shown(melds="444p 777z")}

PROBES = {
    HONG_KONG: (
        Probe(waits(_HAND), (hong_kong_play.TWO_MINUTES, *BASICS)),
        Probe(
            call("29m45556p138s257z", "5p", LEFT, NO_FLOWERS, every=True),
            (hong_kong_play.CLAIMS, hong_kong_play.KONGS),
        ),
        Probe(
            CountValue(win("123678m99m22z", "2z", "666z", drawn=True, bonus="2f3g"), WITH_FLOWERS),
            (
                hong_kong_scoring.FAN,
                hong_kong_scoring.BIG_HANDS,
                hong_kong_scoring.THREE_FAN,
                hong_kong_scoring.FLOWERS,
            ),
        ),
        Probe(FanPayment(5, NO_FLOWERS, self_draw=True, total=True), (hong_kong_scoring.PAYMENT,)),
        Probe(NextDealer(standing(3), NO_FLOWERS, 2, may_end=True), (hong_kong_play.ROUNDS,)),
        Probe(NearestPlan(Hand.of("1479m33p88p22s6s55z")), (hong_kong_plans.CHOOSING,)),
        Probe(
            PossiblePlans(sketch(NO_FLOWERS, "147m258p369s1234z", "9m", shown=_TWO_PUNGS), LEFT),
            (hong_kong_defence.READING,),
        ),
    ),
    RIICHI: (
        Probe(waits(_HAND), (*BASICS, riichi_play.WAIT_SHAPES)),
        Probe(
            call("29m45556p138s257z", "5p", LEFT, RIICHI_RULES, every=True), (riichi_play.CALLS,)
        ),
        Probe(
            CountValue(win("223344m067p34s88s", "5s", flags="riichi", dora="6p"), RIICHI_RULES),
            (
                riichi_play.DECLARING,
                riichi_yaku.FIRST_YAKU,
                riichi_yaku.MORE_YAKU,
                riichi_yaku.DORA,
            ),
        ),
        Probe(
            SafeTile(Hand.of("2367m3458p24679s5z"), parse("1z9m4z1p5s7p"), parse("3z6m")),
            (riichi_play.FURITEN, riichi_play.DEFENCE),
        ),
        Probe(
            HanHandToPayment(
                win("123m456p999s46s22p", "5s", flags="riichi", dora="1p"), RIICHI_RULES
            ),
            (riichi_scoring.FU, riichi_scoring.POINTS, riichi_reckoning.IN_YOUR_HEAD),
        ),
        Probe(NotenPayment(frozenset({1, 2, 3}), both=True), (riichi_scoring.DRAWS,)),
        Probe(HanPayment(Worth(5), RIICHI_RULES, honba=2), (riichi_scoring.HONBA,)),
        Probe(
            discard("455m678m779p11s234s", widest=True, wording=TENPAI),
            (riichi_shapes.FIVE_BLOCKS, riichi_shapes.GOOD_SHAPES),
        ),
        Probe(waits("2345666p"), (riichi_shapes.MANY_WAITS,)),
        Probe(
            SujiTiles(
                sketch(RIICHI_RULES, "2356m1357p24688s", "6m", turn=6, shown=_RIICHI_POND), True
            ),
            (riichi_defence.SUJI,),
        ),
        Probe(
            riichi_reckoning.to_pass(last_hand(20_000, 27_000, 33_400, 19_600), Wind.WEST, None),
            (riichi_reckoning.LAST_HAND,),
        ),
    ),
}
