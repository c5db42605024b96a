"""The one measure: what it must say whatever the fitted numbers are."""

from dataclasses import replace

import pytest

from simulators.engine.coach import Goal
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.standing import Standing
from simulators.engine.table import Action, Move
from simulators.engine.tiles import Wind
from tests.simulators.engine.table.scenes import (
    all_pass,
    play,
    scene,
    settled,
    throw_draws,
    with_left,
)

from .positions import EAST_GAME, NO_FLOWERS, advice_at, codes, cost_of, first_turn, south_to_move

PINFU = "23m456p234789s11p"


def estimate(advice, text):
    return advice.choice_for(Action.parse(text)).estimate


def test_a_win_is_worth_its_points_with_the_sticks_and_repeats():
    standing = Standing((25_000, 24_000, 25_000, 25_000), honba=2, sticks=1)
    table = scene(TENHOU, {1: PINFU}, "1m", standing=standing, indicators="3z")
    won = advice_at(play(table, "0:discard:1m")).best.estimate
    assert (won.win, won.gain, won.points) == (1, 1000, pytest.approx(1000 + 600 + 1000))


def test_a_hong_kong_win_is_worth_what_the_table_pays():
    table = scene(NO_FLOWERS, {1: "11122233m55p999s"}, "3m")
    assert advice_at(play(table, "0:discard:3m")).best.points == pytest.approx(16)


def test_a_dealer_s_first_draw_wins_the_limit():
    assert first_turn(TENHOU, "23m456p789s22777z", "1m").best.estimate.gain == 48_000


def test_a_wider_wait_and_more_time_win_more_often():
    def chance(hand, left):
        return estimate(advice_at(south_to_move(TENHOU, hand, "5z", left)), "1:riichi:5z").win

    assert chance(PINFU, 50) > chance("13m456p234789s11p", 50) > chance("13m456p234789s11p", 12)


def test_dora_add_to_what_a_win_brings():
    plain, with_dora = (
        advice_at(south_to_move(TENHOU, PINFU, "5z", 50, indicators=one)) for one in ("3z", "9p")
    )
    assert estimate(with_dora, "1:riichi:5z").gain > 1.5 * estimate(plain, "1:riichi:5z").gain


def test_after_the_last_tile_nothing_can_be_won_or_lost_later():
    for move in advice_at(south_to_move(TENHOU, PINFU, "5z", 0)).choices:
        assert (move.estimate.win, move.estimate.later_risk) == (0, 0)


@pytest.mark.parametrize(
    ("hand", "pushes"), [("34067p234678s22p", True), ("1479m258p2689s57z", False)]
)
def test_against_a_riichi_a_good_hand_is_pushed_and_a_bad_one_folded(hand, pushes):
    table = scene(TENHOU, {0: "123456789m1122z", 1: hand}, "2s3m", indicators="1p")
    best = advice_at(settled(with_left(table, 45), "0:riichi:2s")).best
    assert (best.risk > 0) == pushes


def test_a_kong_that_costs_nothing_is_made_but_not_one_that_breaks_the_hand():
    free, breaking = (
        advice_at(south_to_move(TENHOU, hand, "1m", 50)).best.action.move
        for hand in ("111m456p23789s11p", "11123m456p78s112z")
    )
    assert free is Move.CLOSED_KAN
    assert breaking is not Move.CLOSED_KAN


def at_the_draw(scores=(25_000,) * 4, dealer=0, **options):
    """The dealer is ready, and the wall has run out."""
    rules = replace(PRESETS["m-league"], length="east", **options)
    table = scene(rules, {0: PINFU}, "4z", standing=Standing(scores, dealer=dealer))
    return advice_at(all_pass(throw_draws(with_left(table, 0), 1)), dealer)


def test_declaring_noten_on_a_ready_hand_is_a_blunder():
    advice = at_the_draw()
    lost = cost_of(advice, "0:noten")
    assert (advice.best.action.move, lost.grade) == (Move.TENPAI, "blunder")
    assert lost.difference == "hides_tenpai"
    # The noten payments are 2,500 or 3,000 apart, and the deal is worth something.
    assert 2500 < lost.points < 4500


def test_a_last_dealer_in_the_lead_declares_noten_to_end_the_game():
    best = at_the_draw((23_500, 23_500, 24_000, 29_000), dealer=3).best
    assert (best.action.move, codes(best.reasons)) == (Move.NOTEN, ["ends_game"])


def last_hand(scores, rules=EAST_GAME, hand=PINFU, **more):
    """Seat 3 deals, and seat 0 is South."""
    standing = Standing(scores, dealer=3, **more)
    table = scene(rules, {1: hand}, "4z5z", standing=standing, indicators="3z")
    return advice_at(all_pass(throw_draws(with_left(table, 45), 1)), 0)


def test_it_names_the_win_that_gains_a_place():
    # 7,000 behind the dealer. 3,200 from them gains 6,400, and 3,900 gains 7,800. From another it
    # takes 7,700. A self-draw of 5,200 gains 7,800, and one of 4,000 only 6,000.
    goal = last_hand((20_000, 40_000, 13_000, 27_000)).goal
    assert goal == Goal(2, 3, 7000, True, False, 3900, 7700, 5200)


def test_sticks_and_repeats_count_towards_the_place():
    goal = last_hand((24_000, 34_500, 15_000, 25_500), honba=2, sticks=1).goal
    assert (goal.from_rival, goal.from_anybody, goal.self_drawn) == (0, 0, 0)


def test_an_equal_score_is_enough_only_where_the_earlier_seat_has_the_better_place():
    scores = (24_000, 35_000, 16_000, 25_000)
    assert last_hand(scores).goal.from_anybody == 0
    assert last_hand(scores, replace(EAST_GAME, share_ties=True)).goal.from_anybody == 1300


def test_a_leader_is_told_the_lead_and_a_hopeless_last_that_no_win_will_do():
    assert last_hand((40_000, 20_000, 22_000, 18_000)).goal == Goal(1, 2, 18_000, True, leads=True)
    far = last_hand((-50_000, 50_000, 50_000, 50_000), replace(EAST_GAME, tobi=False)).goal
    assert (far.place, far.from_rival) == (3, None)


def test_the_place_counts_in_the_last_two_hands_of_either_game():
    def goals(rules, wind):
        standings = (Standing((25_000,) * 4, wind, dealer) for dealer in range(4))
        return [bool(advice_at(scene(rules, {}, standing=one), 0).goal) for one in standings]

    last_two = [False, False, True, True]
    assert goals(TENHOU, Wind.SOUTH) == goals(HongKongRules(rounds=1), Wind.EAST) == last_two
    assert not any(goals(TENHOU, Wind.EAST) + goals(HongKongRules(), Wind.WEST))


def test_in_the_last_hand_a_leader_stays_quiet_where_a_chaser_declares():
    leader = last_hand((33_000, 32_500, 17_000, 17_500))
    chaser = last_hand((30_000, 35_000, 17_000, 18_000))
    assert (leader.best.action.move, chaser.best.action.move) == (Move.DISCARD, Move.RIICHI)
