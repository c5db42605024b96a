from random import Random

import pytest

from simulators.engine.bots import LEVELS, choose, play_on
from simulators.engine.coach import advise
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.refusals import Illegal
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import deal, shuffled, start, view_of
from tests.bench.hong_kong_bot import mean_gain
from tests.simulators.engine.table.scenes import play, scene, settled, with_left
from tests.support.selfplay import mean_and_margin


def choices(table, seat, level):
    view = view_of(table, seat)
    return {str(choose(view, level, Random(seed))) for seed in range(12)}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    table = play(scene(TENHOU, {1: "23m456p789s22777z"}, "1m"), "0:discard:1m")
    assert choices(table, 1, level) == {"1:win"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [TENHOU, HongKongRules()])
def test_no_level_makes_a_call_that_leaves_no_way_to_win(rules, level):
    table = play(scene(rules, {1: "12789m456p13599s"}, "3m"), "0:discard:3m")
    assert choices(table, 1, level) == {"1:pass"}


@pytest.mark.parametrize("rules", [TENHOU, HongKongRules(minimum=1, flowers=False)])
def test_a_dragon_pung_that_makes_the_hand_ready_is_called(rules):
    table = play(with_left(scene(rules, {2: "23m456p789s11s177z"}, "7z"), 52), "0:discard:7z")
    assert choices(table, 2, "top") == choices(table, 2, "middle") == {"2:pon:77z"}
    assert choices(table, 2, "gentle") == {"2:pon:77z", "2:pass"}


def test_a_hong_kong_bot_breaks_up_a_quick_hand_that_lacks_the_minimum():
    table = scene(HongKongRules(flowers=False), {1: "1235678m23p1177z"}, "7z")
    table = settled(table, "0:discard:7z 1:pon:77z")
    assert choices(table, 1, "top") <= {"1:discard:2p", "1:discard:3p"}


def test_only_the_top_level_folds_against_riichi():
    hands = {0: "123456789m1122z", 1: "2479m2455p13678s"}
    table = settled(scene(TENHOU, hands, "5p3s", indicators="3z"), "0:riichi:5p")
    assert choices(table, 1, "top") == {"1:discard:5p"}
    assert "1:discard:5p" not in choices(table, 1, "middle")


def test_only_the_top_level_keeps_back_the_suit_that_a_hong_kong_opponent_collects():
    hands = {0: "4m147p147s123456z", 1: "1188m23m55677z19p", 2: "69m1258p369s1234z"}
    table = scene(HongKongRules(flowers=False), hands, "1m8m7z")
    rounds = "0:discard:1m 1:pon:11m 1:discard:1p 2:discard:8m 1:pon:88m 1:discard:9p"
    table = settled(table, f"{rounds} 2:discard:7z 1:pon:77z 1:discard:6z")
    risks = {str(one.action.tiles[0]): one.risk for one in advise(view_of(table, 2)).choices}
    assert risks["6m"] > 5 * risks["3s"] > 0
    assert not {move[-1] for move in choices(table, 2, "top")} & {"m"}
    assert {move[-1] for move in choices(table, 2, "middle")} & {"m"}


@pytest.mark.slow
def test_the_top_hong_kong_bot_gains_against_the_middle_level():
    gain, margin = mean_and_margin([mean_gain(seed) for seed in range(5000, 5100)])
    assert gain > margin


def test_bots_play_until_a_person_must_decide_and_the_same_way_for_a_seed():
    table = deal(TENHOU, start(TENHOU), shuffled(TENHOU, Random(3)))
    levels = dict(enumerate(LEVELS))
    after = play_on(table, levels, Random(0))
    assert after.waiting == (3,)
    assert after == play_on(table, levels, Random(0))


def test_a_bot_needs_a_level_and_a_decision():
    table = scene(TENHOU, {})
    with pytest.raises(ValueError, match="master"):
        choose(view_of(table, 0), "master", Random(0))
    with pytest.raises(Illegal, match="not_your_turn"):
        choose(view_of(table, 1), "top", Random(0))
