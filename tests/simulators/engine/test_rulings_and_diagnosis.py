"""Diagnosis, rulings on a discard, the opening of the wall and the comparison of the games."""

import pytest

from simulators.engine.comparison import compare
from simulators.engine.diagnosis import diagnose
from simulators.engine.hands import Hand
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse, write
from simulators.engine.opening import Opening
from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.rulings import Claimant, ContestedTile, rule_on
from simulators.engine.tiles import Tile
from tests.simulators.engine.table.scenes import play, refusal, scene

from .hands import EAST, NORTH, SOUTH, WEST, win

HONG_KONG = HongKongRules()
GOOD = "234m567p55678s34s2s"


@pytest.mark.parametrize(
    ("hand", "rules", "discards", "causes", "fixes"),
    [
        (win(GOOD), TENHOU, "9m", (), []),
        (win(GOOD, self_draw=True), TENHOU, "5s", (), []),
        (win(GOOD, flags="riichi"), TENHOU, "5s", ("furiten",), ["self_draw"]),
        (win("111m567p99s234s798m"), TENHOU, "", ("no_yaku",), ["riichi", "self_draw"]),
        (
            win("234m55p67889s7s", "123p", dora="4p"),
            TENHOU,
            "",
            ("dora_only",),
            ["scoring_triplet"],
        ),
        (win("456m88p345s23m1m", "666s"), TENHOU, "", ("no_yaku", "some_waits"), ["other_wait"]),
        (
            win("234567s44z34p5p", "555z"),
            HONG_KONG,
            "",
            ("too_few_fan",),
            ["self_draw", "one_suit"],
        ),
        (win("891m234p55567s111z"), TENHOU, "", ("incomplete",), ["swap"]),
    ],
)
def test_causes_and_their_first_fixes(hand, rules, discards, causes, fixes):
    found = diagnose(hand, rules, parse(discards))
    assert found.causes == causes
    assert [fix.code for fix in found.fixes][: len(fixes) or None] == fixes


def test_the_diagnosis_names_the_tiles():
    assert write(diagnose(win(GOOD), TENHOU, parse("1z5s")).furiten) == "5s"
    assert write(diagnose(win("456m88p345s23m1m", "666s"), TENHOU).fixes[0].tiles) == "47m"


def test_a_passed_win_bars_only_where_the_rules_say_so():
    hand = win("23456799p11z9p", "666z")
    assert diagnose(hand, HONG_KONG, passed=True).causes == ()
    assert diagnose(hand, HongKongRules(passed_win_bar=True), passed=True).causes == ("passed",)
    assert diagnose(win(GOOD, flags="riichi"), TENHOU, passed=True).causes == ("passed_in_riichi",)


NOTHING, RUN, PAIR = "147m19p147s12345z", "147m34p147s12345z", "147m55p147s12345z"
READY = "1234678999p777z"


def ruling(*hands, rules=HONG_KONG, last=False, **circumstances):
    players = {seat: Claimant(Hand.of(hand), **circumstances) for seat, hand in enumerate(hands, 1)}
    return rule_on(ContestedTile(Tile.of("5p"), EAST, last=last), players, rules)


@pytest.mark.parametrize(
    ("hands", "takers", "call", "next_seat"),
    [
        ((NOTHING, RUN, RUN), [], None, SOUTH),
        ((RUN, NOTHING, NOTHING), [SOUTH], "chi", SOUTH),
        ((RUN, NOTHING, PAIR), [NORTH], "pon", NORTH),
        ((RUN, PAIR, READY), [NORTH], "win", None),
        ((RUN, READY, READY), [WEST], "win", None),
    ],
)
def test_who_gets_a_discard(hands, takers, call, next_seat):
    found = ruling(*hands)
    assert (found.takers, found.call, found.next_seat) == (takers, call, next_seat)


def test_several_winners_under_each_preset():
    assert [len(ruling(READY, READY, READY, rules=r).takers) for r in PRESETS.values()] == [
        0,
        3,
        1,
        1,
        3,
    ]


def test_a_barred_call_says_why():
    assert ruling(NOTHING, RUN, NOTHING).offers[WEST][0].barred == "not_from_left"
    assert ruling(PAIR, RUN, RUN, last=True).offers[SOUTH][0].barred == "last_discard"
    assert ruling(PAIR, RUN, RUN, rules=TENHOU, riichi=True).offers[SOUTH][0].barred == "in_riichi"
    assert ruling(READY, RUN, RUN, rules=TENHOU, furiten=True).offers[SOUTH][0].barred == "furiten"


@pytest.mark.parametrize(
    ("total", "wall"), [(5, EAST), (9, EAST), (2, SOUTH), (7, WEST), (12, NORTH)]
)
def test_the_dice_choose_the_wall(total, wall):
    assert Opening.of(total, TENHOU).wall is wall


def test_the_deal_starts_at_the_break_and_spares_the_dead_wall():
    opening = Opening.of(5, TENHOU)
    deal = opening.deal()
    assert deal[:5] == [(5, 0, EAST), (5, 1, EAST), (6, 0, EAST), (6, 1, EAST), (7, 0, SOUTH)]
    assert [sum(wind is seat for *_, wind in deal) for seat in (EAST, SOUTH, WEST, NORTH)] == [
        14,
        13,
        13,
        13,
    ]
    assert (opening.behind(7), opening.indicator, opening.live) == ([4, 3, 2, 1, 0, 67, 66], 2, 69)
    assert (Opening.of(9, HONG_KONG).per_side, Opening.of(9, HONG_KONG).live) == (18, 91)


def test_one_hand_under_both_rules():
    both = compare(win("12340678m33z9m", "555z", bonus="2f"), HONG_KONG, TENHOU)
    assert (both.hong_kong.fan, both.riichi.worth.han) == (5, 5)
    assert [line.key for line in both.riichi_only] == ["ittsu"]
    assert both.notes == ["open_flush", "bonus", "dora"]


def test_the_referee_and_the_table_name_one_obstacle_by_their_own_codes():
    """West may not chii East's discard, which only South may."""
    table = scene(TENHOU, {0: "3m", 1: "33m", 2: "12m"})
    table = play(table, "0:discard:3m")
    hands = {seat: Claimant(table.players[seat].hand) for seat in (1, 2, 3)}
    ruling = rule_on(ContestedTile(Tile.of("3m"), 0), hands, TENHOU)
    assert [one.barred for one in ruling.offers[2] if one.call == "chi"] == ["not_from_left"]
    assert refusal(table, "2:chi:12m") == "chi_not_from_left"
