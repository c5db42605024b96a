"""Positions where one house rule decides the answer. Dealt questions meet these too seldom."""

from dataclasses import replace

import pytest

from lessons.learn.content.positions import win
from lessons.learn.questions.calls import MayCall
from lessons.learn.questions.patterns import CountFu, CountValue
from lessons.learn.questions.payments import FanPayment, HanPayment
from lessons.learn.questions.seats import NextDealer
from lessons.learn.sketches import LEFT
from simulators.engine.hands import Hand
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.points import Worth
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.standing import Standing
from simulators.engine.tiles import Tile, Wind

from .judging import check_judge
from .oracle import right_answers

HONG_KONG = HongKongRules()
LEVEL, LEADING = (25_000,) * 4, (20_000, 20_000, 20_000, 40_000)


def call(rules, hand, tile, melds=""):
    return MayCall(Hand.of(hand, melds), Tile.of(tile), LEFT, rules, every=True, with_win=True)


def fourth_hand(rules, scores, round_wind, winner, tenpai=()):
    return NextDealer(Standing(scores, round_wind, 3), rules, winner, frozenset(tenpai), True)


# Concealed, all chows and no bonus tiles: just 3 fan.
THREE_FAN = call(HONG_KONG, "123456m23p789s55s", "1p")
PURE = CountValue(win("1234567899p", "9p", "222p"), HONG_KONG)
DOUBLE_EAST = win("999m456p23s678s11z", "4s", seat=Wind.EAST, flags="riichi")
CASES = [
    ("minimum", 4, THREE_FAN),
    ("bonus_counts", False, THREE_FAN),
    ("flowers", False, PURE),
    ("limit", 6, PURE),
    ("seven_pairs", True, call(HONG_KONG, "1144m2277p3399s1z", "1z")),
    ("mixed_terminals", True, CountValue(win("111m999p111s3z", "3z", "444z"), HONG_KONG)),
    ("payment", "everyone", FanPayment(4, HONG_KONG)),
    ("payment", "traditional", FanPayment(4, HONG_KONG, self_draw=True)),
    ("scale", "full_spicy", FanPayment(7, HONG_KONG)),
    ("scale", "banded", FanPayment(7, HONG_KONG)),
    ("dealer_stays_on_draw", False, fourth_hand(HONG_KONG, (0,) * 4, Wind.EAST, None)),
    ("rounds", 1, fourth_hand(HONG_KONG, (0,) * 4, Wind.EAST, 0)),
    ("open_tanyao", False, call(TENHOU, "234m34p55678s", "2p", "666p")),
    ("swap_calling", True, call(TENHOU, "1234m", "1m")),
    ("double_wind_fu", 2, CountFu(DOUBLE_EAST, TENHOU)),
    ("kiriage", True, HanPayment(Worth(4, 30), TENHOU)),
    ("kiriage", True, HanPayment(Worth(3, 60), TENHOU, self_draw=True)),
    ("counted_yakuman", False, HanPayment(Worth(13), TENHOU)),
    ("length", "east", fourth_hand(TENHOU, LEADING, Wind.EAST, 0)),
    ("extension", False, fourth_hand(TENHOU, LEVEL, Wind.SOUTH, 0)),
    ("agari_yame", False, fourth_hand(TENHOU, LEADING, Wind.SOUTH, 3)),
    ("tenpai_yame", False, fourth_hand(TENHOU, LEADING, Wind.SOUTH, None, [3])),
    ("tobi", False, fourth_hand(TENHOU, (200, 33_000, 33_000, 33_800), Wind.EAST, 1)),
]


@pytest.mark.parametrize(("option", "value", "question"), CASES, ids=[case[0] for case in CASES])
def test_the_judge_follows_a_house_rule_that_changes_the_answer(option, value, question):
    changed = replace(question, rules=replace(question.rules, **{option: value}))
    assert right_answers(changed) != right_answers(question)
    check_judge(question)
    check_judge(changed)
