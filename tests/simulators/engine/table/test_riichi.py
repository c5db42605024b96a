"""Declaring riichi, what it locks, and furiten."""

from dataclasses import replace

import pytest

from simulators.engine.notation import parse
from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.standing import Standing
from simulators.engine.table import Furiten, view_of

from .scenes import all_pass, offered, play, refusal, scene, settled, throw_draws, with_left

READY = "23m456p789s22777z"  # waits on 1m and 4m, with a yaku
NO_YAKU = "13m456p789s111s22z"


def flags(table):
    return table.result.winners[0].win.flags


@pytest.mark.parametrize(
    ("points", "needed", "allowed"), [(1000, True, True), (900, True, False), (900, False, True)]
)
def test_riichi_may_need_a_stick(points, needed, allowed):
    rules = replace(TENHOU, riichi_needs_points=needed)
    table = scene(rules, {0: READY}, "9p", standing=Standing((points, 30000, 30000, 30000)))
    assert ("0:riichi:9p" in offered(table, 0)) == allowed


@pytest.mark.parametrize("needed", [1, 4])
def test_riichi_needs_tiles_left_to_draw(needed):
    table = scene(replace(TENHOU, riichi_needs_tiles=needed), {0: READY}, "9p")
    assert "0:riichi:9p" in offered(with_left(table, needed), 0)
    assert refusal(with_left(table, needed - 1), "0:riichi:9p") == "wall_too_short"


def test_an_open_hand_cannot_declare_riichi():
    table = settled(scene(TENHOU, {1: "23m456p789s2277z9m"}, "7z"), "0:discard:7z 1:pon:77z")
    assert refusal(table, "1:riichi:9m") == "hand_open"


def test_riichi_locks_the_hand_and_costs_a_stick():
    table = play(scene(TENHOU, {0: READY}, "9p 2z 9p 9p 1p"), "0:riichi:9p 1:discard:2z")
    assert "0:pon:22z" not in offered(table, 0)
    table = all_pass(throw_draws(table, 2))
    view = view_of(table, 1)
    assert (view.sticks, view.seats[0].score, view.seats[0].pond[0].riichi) == (1, 24000, True)
    assert offered(table, 0) == {"0:discard:1p"}
    assert refusal(table, "0:discard:2m") == "hand_locked"


def test_no_stick_is_paid_for_a_riichi_discard_that_is_won_on():
    table = scene(TENHOU, {0: "123456789p1113z", 1: READY}, "1m")
    settlement = play(table, "0:riichi:1m 1:win").result.settlement
    assert settlement.after.scores[0] == 25000 + settlement.deltas[0]


def test_a_first_turn_riichi_is_double_and_a_call_ends_ippatsu():
    table = scene(TENHOU, {0: READY, 2: "33z1m"}, "9p 3z 1m")
    table = play(table, "0:riichi:9p 1:discard:3z")
    assert flags(settled(table, "2:discard:1m 0:win")) == {"double_riichi", "ippatsu"}
    table = settled(table, "2:pon:33z")
    assert flags(settled(table, "2:discard:1m 0:win")) == {"double_riichi"}


@pytest.mark.parametrize(("rules", "points"), [(TENHOU, 1300), (PRESETS["ema"], 8000)])
def test_renhou_is_a_mangan_where_it_is_played(rules, points):
    table = play(
        scene(rules, {1: "23m456p789s33777z"}, "1m", indicators="1p"), "0:discard:1m 1:win"
    )
    assert table.result.winners[0].score.points == points


def test_a_win_on_the_first_draw_is_a_yakuman():
    assert flags(play(scene(TENHOU, {0: READY}, "1m"), "0:win")) == {"tenhou"}
    table = settled(scene(TENHOU, {1: READY}, "9p1m"), "0:discard:9p")
    assert flags(play(table, "1:win")) == {"chiihou"}


def test_a_complete_hand_without_a_yaku_cannot_win_and_is_told_why():
    table = play(scene(TENHOU, {2: NO_YAKU}, "2m"), "0:discard:2m")
    assert "2:win" not in offered(table, 2)
    view = view_of(all_pass(table), 2)
    assert (view.blocked.reason, view.blocked.source) == ("no_yaku", 0)
    assert view.furiten == Furiten("temporary", parse("2m"))


def test_one_discarded_wait_bars_ron_on_all_but_not_tsumo():
    table = play(scene(TENHOU, {0: READY}, "1m 4m 9p 9p 4m"), "0:discard:1m 1:discard:4m")
    assert "0:win" not in offered(table, 0)
    view = view_of(table, 0)
    assert view.furiten == view.blocked.furiten == Furiten("discard", parse("1m"))
    assert "0:win" in offered(all_pass(throw_draws(table, 2)), 0)


def test_a_discard_that_was_called_away_still_makes_furiten():
    table = settled(scene(TENHOU, {0: READY, 2: "114m"}, "1m"), "0:discard:1m 2:pon:11m")
    assert "0:win" not in offered(play(table, "2:discard:4m"), 0)


@pytest.mark.parametrize(("move", "kind"), [("discard", "temporary"), ("riichi", "riichi")])
def test_passing_a_robbable_kan_is_furiten_until_the_next_turn_or_for_good_in_riichi(move, kind):
    hands = {0: "1m", 1: "11m3z", 3: "2m456p789s22777z9m"}
    table = scene(TENHOU, hands, "9p 9p 3m 9p 1m 4m 1p 4m", replacements="1p")
    table = settled(table, "0:discard:1m 1:pon:11m")
    table = play(table, f"1:discard:3z 2:discard:9p 3:{move}:9m 0:discard:9p 1:added_kan:1m")
    assert "chankan" in flags(play(table, "3:win"))
    table = play(table, "3:pass 1:discard:1p 2:discard:4m")
    assert view_of(table, 3).furiten.kind == kind
    assert "3:win" not in offered(table, 3)
    table = play(table, "3:discard:1p 0:discard:4m")
    assert ("3:win" in offered(table, 3)) == (kind == "temporary")
