"""The three kongs: replacements, indicators, robbing, and kongs in riichi."""

from dataclasses import replace

import pytest

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.riichi.rules import TENHOU

from .scenes import all_pass, offered, play, refusal, scene, settled, throw_draws, with_left

ORPHANS = "99m19p19s1234567z"


def in_riichi(rules, hand, draw):
    table = play(scene(rules, {0: hand}, f"9p 9p 9p 9m {draw}"), "0:riichi:9p")
    return all_pass(throw_draws(table, 3))


def test_a_kan_in_riichi_must_keep_the_waits():
    assert "0:closed_kan:3333s" in offered(in_riichi(TENHOU, "3335666s555777z", "3s"), 0)
    table = in_riichi(TENHOU, "3335666s555777z", "6s")
    assert refusal(table, "0:closed_kan:6666s") == "kan_changes_wait"


def test_some_rules_also_want_the_shape_kept():
    rules = replace(TENHOU, kan_keeps_shape=True)
    table = in_riichi(rules, "3335666s555777z", "3s")
    assert refusal(table, "0:closed_kan:3333s") == "kan_changes_shape"
    assert "0:closed_kan:7777z" in offered(in_riichi(rules, "3335666s555777z", "7z"), 0)


def test_a_kan_in_riichi_needs_the_tile_just_drawn():
    table = in_riichi(TENHOU, "111123m456p789s2z", "4m")
    assert refusal(table, "0:closed_kan:1111m") == "hand_locked"


def test_a_closed_kan_turns_its_indicator_at_once_and_shortens_the_wall():
    table = scene(TENHOU, {0: "111m456p789s2227z"}, "1m", replacements="7z", indicators="12z")
    after = settled(table, "0:closed_kan:1111m")
    assert (after.indicators, after.left) == (parse("12z"), table.left - 1)
    assert play(after, "0:win").result.winners[0].win.flags == {"rinshan"}


@pytest.mark.parametrize(("late", "at_first"), [(True, 1), (False, 2)])
def test_an_open_kan_may_turn_its_indicator_only_with_the_discard(late, at_first):
    table = scene(replace(TENHOU, late_kan_dora=late), {2: "111m"}, "1m", replacements="9p")
    table = settled(table, "0:discard:1m 2:kan:111m")
    assert len(table.indicators) == at_first
    assert len(play(table, "2:discard:9p").indicators) == 2


@pytest.mark.parametrize("rules", [TENHOU, HongKongRules()])
def test_no_kong_is_made_with_an_empty_wall(rules):
    table = with_left(scene(rules, {0: "111m"}, "1m"), 0)
    assert refusal(table, "0:closed_kan:1111m") == "wall_too_short"


@pytest.mark.parametrize(
    ("rules", "option"), [(TENHOU, "orphans_rob_kan"), (HongKongRules(), "orphans_rob_kong")]
)
def test_only_thirteen_orphans_robs_a_closed_kan_and_only_by_option(rules, option):
    def declared(allowed):
        hands = {0: "111m", 1: ORPHANS, 2: "23m234567p23455s"}
        return play(scene(replace(rules, **{option: allowed}), hands, "1m"), "0:closed_kan:1111m")

    assert declared(False).waiting == (0,)
    assert declared(True).waiting == (1,)
    result = play(declared(True), "1:win").result
    assert (result.kind, result.discarder) == ("ron", 0)


def four_kans(rules):
    hands = {0: "1111m2222m3333m", 1: "4444m6666m"}
    table = scene(rules, hands, "9p 9p", replacements="1p 1p 1p 9s")
    kans = "0:closed_kan:1111m 0:closed_kan:2222m 0:closed_kan:3333m"
    return settled(table, f"{kans} 0:discard:9p 1:closed_kan:4444m")


def test_there_is_no_fifth_kan():
    assert refusal(four_kans(TENHOU), "1:closed_kan:6666m") == "fifth_kan"


def test_four_kans_by_two_players_abort_the_hand_after_the_discard():
    assert settled(four_kans(TENHOU), "1:discard:9s").result.kind == "four_kans"
    assert settled(four_kans(replace(TENHOU, four_kans=False)), "1:discard:9s").result is None


def test_four_kans_by_one_player_do_not():
    table = scene(TENHOU, {0: "1111m2222m3333m4m"}, "4m", replacements="4m 4m 1p 9s")
    kans = " ".join(f"0:closed_kan:{rank * 4}m" for rank in "1234")
    assert settled(table, f"{kans} 0:discard:9s").result is None
