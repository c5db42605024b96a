"""Draws and liability in riichi."""

from dataclasses import replace

import pytest

from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.standing import Standing
from simulators.engine.tiles import Wind

from .scenes import all_pass, offered, play, refusal, scene, settled, throw_draws, with_left

NINE = "19m19p19s123z2468m"
READY = ["123456789m1112z", "123456789p2223z", "123456789s3334z", "234m234p234s5556z"]


def test_nine_terminals_is_declared_only_on_an_undisturbed_first_turn():
    table = scene(TENHOU, {0: NINE}, "5p")
    assert play(table, "0:nine_terminals").result.kind == "nine_terminals"
    assert refusal(all_pass(throw_draws(table, 4)), "0:nine_terminals") == "not_now"
    table = scene(replace(TENHOU, nine_terminals=False), {0: NINE}, "5p")
    assert refusal(table, "0:nine_terminals") == "not_in_rules"


def test_an_abortive_draw_in_south_4_does_not_end_the_game():
    standing = Standing((20000, 20000, 20000, 40000), Wind.SOUTH, dealer=3)
    table = play(scene(TENHOU, {0: NINE}, "5p", standing=standing), "3:nine_terminals")
    assert not table.result.settlement.game_over
    assert table.result.settlement.after == replace(standing, honba=1)


@pytest.mark.parametrize(
    ("draws", "played", "aborts"),
    [
        ("4444z", True, True),
        ("4444z", False, False),
        ("7777z", True, False),
        ("4443z", True, False),
    ],
)
def test_four_equal_winds_abort_the_hand(draws, played, aborts):
    table = all_pass(throw_draws(scene(replace(TENHOU, four_winds=played), {}, draws), 4))
    assert (table.result and table.result.kind) == ("four_winds" if aborts else None)


@pytest.mark.parametrize("played", [True, False])
def test_four_riichi_abort_the_hand(played):
    table = scene(replace(TENHOU, four_riichi=played), dict(enumerate(READY)), "7777z")
    result = settled(table, " ".join(f"{seat}:riichi:7z" for seat in range(4))).result
    assert (result and (result.kind, result.settlement.after.sticks)) == (
        ("four_riichi", 4) if played else None
    )


def run_out(rules, hands, draws="5m5p5s6p"):
    return all_pass(throw_draws(with_left(scene(rules, hands, draws), 3), 4))


def test_ready_hands_are_paid_and_shown_when_the_wall_runs_out():
    result = run_out(TENHOU, {1: READY[1]}).result
    assert (result.kind, result.tenpai) == ("exhaustive_draw", (1,))
    assert [seat for seat, _ in result.shown] == [1]
    assert result.settlement.deltas == (-1000, 3000, -1000, -1000)


def test_some_rules_let_a_ready_hand_stay_hidden():
    table = run_out(PRESETS["wrc"], {1: READY[1], 2: READY[2]})
    assert offered(table, 1) == {"1:tenpai", "1:noten"}
    result = play(table, "2:tenpai 1:noten").result
    assert (result.tenpai, len(result.shown)) == ((2,), 1)


@pytest.mark.parametrize(("counts", "tenpai"), [(True, (0,)), (False, ())])
def test_a_wait_on_a_tile_melded_four_times_is_tenpai_by_option(counts, tenpai):
    rules = replace(TENHOU, melded_wait_tenpai=counts)
    table = scene(rules, {0: "1222m456p789s11z3m"}, "2m", replacements="5s")
    table = with_left(settled(table, "0:closed_kan:2222m"), 0)
    assert ("0:riichi:5s" in offered(table._replace(front=table.front - 4), 0)) == counts
    assert settled(table, "0:discard:5s").result.tenpai == tenpai


def test_nagashi_mangan_needs_only_terminals_and_honours():
    result = run_out(TENHOU, {}, "5m9p5s6p").result
    assert (result.kind, result.settlement.deltas) == (
        "nagashi_mangan",
        (-4000, 8000, -2000, -2000),
    )
    rules = replace(TENHOU, nagashi_mangan=False)
    assert run_out(rules, {}, "5m9p5s6p").result.kind == "exhaustive_draw"


def test_a_called_discard_spoils_nagashi_mangan():
    table = with_left(scene(TENHOU, {1: "99p5s"}, "9p5m"), 1)
    table = settled(table, "0:discard:9p 1:pon:99p")
    assert settled(table, "1:discard:5s 2:discard:5m").result.kind == "exhaustive_draw"


@pytest.mark.parametrize(
    ("preset", "deltas"),
    [("tenhou", (0, 0, 64000, -64000)), ("mahjong-soul", (-16000, -8000, 64000, -40000))],
)
def test_whoever_feeds_the_third_dragon_is_liable(preset, deltas):
    hands = {0: "5z", 2: "5566771112z159m", 3: "67z"}
    table = scene(PRESETS[preset], hands, "9p 9p 9p 9s 9s 9s 2z")
    table = settled(table, "0:discard:5z 2:pon:55z")
    table = settled(table, "2:discard:1m 3:discard:6z 2:pon:66z")
    table = settled(table, "2:discard:5m 3:discard:7z 2:pon:77z")
    table = all_pass(throw_draws(play(table, "2:discard:9m"), 3))
    result = play(table, "2:win").result
    assert (result.winners[0].liable, result.settlement.deltas) == (3, deltas)


@pytest.mark.parametrize(("played", "liable"), [(True, 1), (False, None)])
def test_feeding_a_fourth_kan_is_liable_by_option(played, liable):
    rules = replace(TENHOU, pao_four_kans=played)
    table = scene(rules, {0: "1111m2222p3333s4z"}, "4z 4z", replacements="4z 1p 9s 1p")
    kans = "0:closed_kan:1111m 0:closed_kan:2222p 0:closed_kan:3333s"
    table = settled(table, f"{kans} 0:discard:9s 1:discard:4z 0:kan:444z")
    assert play(table, "0:win").result.winners[0].liable == liable
