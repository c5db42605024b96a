"""Calls on a discard, their priority, and what may be discarded next."""

from dataclasses import replace
from itertools import permutations

import pytest

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.tiles import Tile

from .scenes import all_pass, offered, play, refusal, scene, settled, throw_draws, with_left

GAMES = [TENHOU, HongKongRules(minimum=0)]
CONTESTED = {1: "45m", 2: "33m", 3: "12m456p789s77755z"}
THREE_WAITING = {1: "12m123456789p11z", 2: "12m123456789s22z", 3: "12m234p234s77733z"}


def contested(rules):
    return play(scene(rules, CONTESTED, "3m"), "0:discard:3m")


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("order", list(permutations(["1:chi:45m", "2:pon:33m", "3:win"])))
def test_a_win_beats_every_call_whoever_answers_first(rules, order):
    table = play(contested(rules), " ".join(order))
    assert [one.seat for one in table.result.winners] == [3]


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("order", list(permutations(["1:chi:45m", "2:pon:33m", "3:pass"])))
def test_a_pung_beats_a_chow_whoever_answers_first(rules, order):
    table = play(contested(rules), " ".join(order))
    (meld,) = table.players[2].melds
    assert (table.waiting, meld.source, meld.called) == ((2,), 0, Tile.of("3m"))
    assert table.players[0].pond[-1].called
    assert not table.players[1].melds


def test_a_seat_answers_once():
    table = play(contested(TENHOU), "2:pass")
    assert table.waiting == (1, 3)
    assert refusal(table, "2:pon:33m") == "not_your_turn"


@pytest.mark.parametrize("rules", GAMES)
def test_a_chow_comes_only_from_the_left(rules):
    assert refusal(contested(rules), "3:chi:12m") == "chi_not_from_left"


@pytest.mark.parametrize("rules", GAMES)
def test_the_last_discard_can_only_be_won_on(rules):
    table = all_pass(throw_draws(scene(rules, CONTESTED, "1p1p1p9p3m"), 4))
    table = play(with_left(table, 0), "0:discard:3m")
    assert refusal(table, "2:pon:33m") == "wall_too_short"
    assert play(table, "3:win").result.winners[0].win.flags & {"houtei", "last_tile"}


def test_a_red_five_may_be_kept_out_of_a_call():
    table = play(scene(TENHOU, {1: "055m"}, "5m"), "0:discard:5m")
    assert {"1:pon:05m", "1:pon:55m", "1:kan:055m"} <= offered(table, 1)


@pytest.mark.parametrize("tile", ["3m", "6m"])
def test_swap_calling_is_barred_unless_the_rules_allow_it(tile):
    def after_chi(rules):
        return settled(scene(rules, {1: "3456m"}, "6m"), "0:discard:6m 1:chi:45m")

    assert refusal(after_chi(TENHOU), f"1:discard:{tile}") == "swap_call"
    for rules in (replace(TENHOU, swap_calling=True), HongKongRules()):
        assert f"1:discard:{tile}" in offered(after_chi(rules), 1)


def test_a_chi_that_leaves_only_barred_discards_is_not_offered():
    table = scene(TENHOU, {0: "123z6m", 1: "3456m112233z147p"}, "9s")
    for honour, spare in (("1z", "1p"), ("2z", "4p"), ("3z", "7p")):
        table = settled(table, f"0:discard:{honour} 1:pon:{honour[0]}{honour}")
        table = settled(table, f"1:discard:{spare}")
        for seat in (2, 3):
            table = settled(table, f"{seat}:discard:{table.drawn}")
    table = play(table, "0:discard:6m")
    assert str(table.players[1].concealed[0]) == "3m"
    assert len(table.players[1].concealed) == 4
    assert refusal(table, "1:chi:45m") == "swap_call"


def test_no_kong_follows_a_call_before_the_discard():
    table = settled(scene(TENHOU, {2: "33m1111p"}, "3m"), "0:discard:3m 2:pon:33m")
    assert refusal(table, "2:closed_kan:1111p") == "not_now"


@pytest.mark.parametrize(
    ("rules", "kind", "winners"),
    [
        (TENHOU, "triple_ron", []),
        (PRESETS["mahjong-soul"], "ron", [1, 2, 3]),
        (PRESETS["m-league"], "ron", [1]),
        (HongKongRules(), "ron", [1]),
    ],
)
def test_three_winners_on_one_discard(rules, kind, winners):
    table = play(scene(rules, THREE_WAITING, "3m"), "0:discard:3m 3:win 1:win 2:win")
    assert (table.result.kind, [one.seat for one in table.result.winners]) == (kind, winners)
    assert [seat for seat in range(4) if table.result.settlement.deltas[seat] > 0] == winners
