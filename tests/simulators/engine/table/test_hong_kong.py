"""What only Hong Kong play has."""

import pytest

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.table import Furiten, view_of

from .scenes import all_pass, offered, play, scene, settled, throw_draws, with_left

RULES = HongKongRules()
ANY_HAND = HongKongRules(minimum=0)
READY = "23m456p789s11133s"


def flags(table):
    return table.result.winners[0].win.flags


def test_dealt_bonus_tiles_are_replaced_from_the_back_dealer_first():
    table = scene(RULES, {0: "1f", 2: "2f"}, "9p", replacements="1g 5z 6z")
    assert [one.bonus for one in table.players] == [parse("1f1g"), (), parse("2f"), ()]
    replaced = [(e.seat, str(e.tile)) for e in table.events if e.kind == "replacement"]
    assert replaced == [(0, "5z"), (2, "6z")]
    assert [len(one.concealed) for one in table.players] == [14, 13, 13, 13]


@pytest.mark.parametrize(("flowers", "left"), [(True, 91), (False, 83)])
def test_there_is_no_dead_wall(flowers, left):
    assert scene(HongKongRules(flowers=flowers), {}, "9p").left == left


@pytest.mark.parametrize(("replacements", "expected"), [("7z", {"after_kong"}), ("1f7z", set())])
def test_a_flower_s_replacement_is_no_win_after_a_kong(replacements, expected):
    table = scene(ANY_HAND, {0: "111m456p789s2227z"}, "1m", replacements=replacements)
    assert flags(play(table, "0:closed_kan:1111m 0:win")) == expected


def test_a_bonus_tile_that_cannot_be_replaced_ends_the_hand():
    table = scene(RULES, {}, "9p1f")
    table = settled(table._replace(back=table.left - 1), "0:discard:9p")
    assert table.result.kind == "exhaustive_draw"
    assert table.players[1].bonus == parse("1f")


@pytest.mark.parametrize(("stays", "dealer"), [(True, 0), (False, 1)])
def test_an_empty_wall_is_a_draw_without_payment(stays, dealer):
    table = with_left(scene(HongKongRules(dealer_stays_on_draw=stays), {1: READY}, "9p"), 0)
    settlement = settled(table, "0:discard:9p").result.settlement
    assert (settlement.deltas, settlement.after.dealer) == ((0, 0, 0, 0), dealer)


def test_heavenly_hand_survives_flowers_and_earthly_needs_the_first_discard():
    table = scene(RULES, {0: READY}, "1f", replacements="1m")
    assert flags(play(table, "0:win")) == {"heavenly"}
    assert flags(play(scene(RULES, {2: READY}, "1m"), "0:discard:1m 2:win")) == {"earthly"}
    table = throw_draws(scene(ANY_HAND, {2: READY}, "9p1m"), 2)
    assert flags(play(table, "2:win")) == set()


def test_a_hand_below_the_minimum_cannot_win_and_is_told_why():
    table = throw_draws(scene(RULES, {3: READY}, "9p1m"), 2)
    assert "3:win" not in offered(table, 3)
    blocked = view_of(table, 3).blocked
    assert (blocked.reason, blocked.score.short) == ("too_few_fan", 1)


@pytest.mark.parametrize("played", [True, False])
def test_seven_pairs_win_only_by_option(played):
    table = scene(HongKongRules(seven_pairs=played), {3: "1133m5577p2299s1z"}, "9p1z")
    assert ("3:win" in offered(throw_draws(table, 2), 3)) == played


def test_there_is_no_furiten():
    table = throw_draws(scene(ANY_HAND, {0: READY}, "1m1m"), 2)
    assert "0:win" in offered(table, 0)
    assert view_of(table, 0).furiten is None


@pytest.mark.parametrize("barred", [True, False])
def test_a_passed_win_may_bar_the_same_tile_until_the_next_turn(barred):
    rules = HongKongRules(minimum=0, passed_win_bar=barred)
    table = throw_draws(scene(rules, {3: READY}, "1m 1m 4m 9p 1m"), 2)
    assert ("3:win" in offered(table, 3)) != barred
    assert view_of(table, 3).furiten == (Furiten("passed_win", parse("1m")) if barred else None)
    assert "3:win" in offered(throw_draws(table, 1), 3)
    assert "3:win" in offered(throw_draws(table, 3), 3)


def test_a_robbed_kong_is_paid_by_its_maker_and_stays_a_pung():
    table = scene(ANY_HAND, {0: "1m", 1: "11m3z", 3: READY}, "9p 9p 9p 9p 1m")
    table = throw_draws(play(settled(table, "0:discard:1m 1:pon:11m"), "1:discard:3z"), 3)
    table = play(table, "1:added_kan:1m 3:win")
    assert (flags(table), table.result.discarder) == ({"robbed_kong"}, 1)
    assert not table.players[1].melds[0].is_kan


@pytest.mark.parametrize(("liability", "payers"), [(True, [2]), (False, [0, 2, 3])])
def test_whoever_feeds_the_fourth_set_may_pay_for_a_self_draw(liability, payers):
    hands = {0: "1m", 1: "1199m1199p1234z5s", 2: "9m19p"}
    table = scene(HongKongRules(liability=liability), hands, "2s 2s 2s 2s 8s 8s 8s 5s")
    for giver, tile, spare in ((0, "1m", "1z"), (2, "9m", "2z"), (2, "1p", "3z"), (2, "9p", "4z")):
        table = settled(table, f"{giver}:discard:{tile} 1:pon:{tile[0]}{tile}")
        table = play(table, f"1:discard:{spare}")
    deltas = play(all_pass(throw_draws(table, 3)), "1:win").result.settlement.deltas
    assert [seat for seat in range(4) if deltas[seat] < 0] == payers
