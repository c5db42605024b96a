"""Grades, costs and what a review presents."""

from random import Random

import pytest

from simulators.engine.coach import Summary, advise, assess, cost, plan_change, review
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import Action, apply, deal, history, shuffled, start, view_of
from tests.simulators.engine.table.scenes import (
    all_pass,
    play,
    scene,
    settled,
    throw_draws,
    with_left,
)
from tests.support import blunders
from tests.support.selfplay import bot, play_hand

from .positions import NO_FLOWERS, advice_at, codes, cost_of, south_to_move


def test_a_cost_names_what_was_lost():
    advice = advice_at(south_to_move(TENHOU, "23m456p23789s11p5z", "9m", 55, indicators="1z"))
    assert cost(advice, advice.best.action).weight == 0
    broken = cost_of(advice, "1:discard:5p")
    assert (broken.steps, broken.is_mistake, broken.difference) == (1, True, "slower")
    advice = advice_at(south_to_move(TENHOU, "23m456p789s22777z", "5m", 55, indicators="3z"))
    assert cost_of(advice, "1:riichi:2m").useful == 4


def test_equal_discards_are_close_and_cost_nothing():
    advice = advice_at(south_to_move(TENHOU, "23m456p23789s11p5z", "6z", 55, indicators="1z"))
    honours = {Action.parse("1:discard:5z"), Action.parse("1:discard:6z")}
    assert {advice.best.action, *(one.action for one in advice.close)} == honours
    assert {(cost(advice, one).grade, cost(advice, one).weight) for one in honours} == {("good", 0)}


@pytest.mark.parametrize("rules", [TENHOU, NO_FLOWERS])
def test_throwing_away_a_self_drawn_win_is_called_that(rules):
    advice = advice_at(south_to_move(rules, "23456789m22777z", "1m", 40))
    lost = cost_of(advice, "1:discard:1m")
    assert (lost.grade, lost.difference, lost.steps, lost.value) == ("blunder", "passes_win", 0, 0)


def dead_hand_against_riichi(left):
    hands = {0: "123456789m1122z", 1: "234p2468s1199p57z"}
    table = scene(TENHOU, hands, "3p7z", indicators="1p")
    return advice_at(settled(with_left(table, left + 4), "0:riichi:3p")._replace(back=3))


def test_folding_a_dead_hand_is_charged_neither_steps_nor_value():
    advice = dead_hand_against_riichi(6)
    assert advice.choice_for(Action.parse("1:discard:3p")).shanten > min(
        one.shanten for one in advice.choices
    )
    lost = cost_of(advice, "1:discard:3p")
    assert (lost.grade, lost.steps, lost.value) == ("good", 0, 0)


@pytest.mark.parametrize("rules", [TENHOU, NO_FLOWERS])
def test_at_the_end_of_the_wall_no_tile_is_kept_for_later(rules):
    rng = Random(4)
    for _ in range(25):
        table = with_left(deal(rules, start(rules), shuffled(rules, rng)), 1)
        assert "keeps_safe_tile" not in codes(advice_at(table, 0).best.reasons)


def pushing_three_times():
    """South is far from ready, has a safe 1p, and throws three middle tiles at East's riichi."""
    hands = {0: "123456789m1122z", 1: "1p2258m8p148s3567z"}
    table = scene(TENHOU, hands, "1p 5p 3z 3z 4z 4s 4z 4z 7z 6p", indicators="8m")
    return throw_draws(play(table, "0:riichi:1p"), 9)


def test_one_difference_of_plan_is_counted_once():
    table = pushing_three_times()
    views = (view_of(one, 1) for one in history(table))
    pairs = zip(views, table.actions, strict=False)
    each = [cost(advise(view), one) for view, one in pairs if one.seat == 1 and one.tiles]
    assert [one.difference for one in each] == ["riskier"] * 3
    (shown,), summary = review(table, 1), assess(table, 1).summary
    assert shown.cost.points == summary.points == max(one.points for one in each)
    assert summary.theme == "defence"


def test_moves_that_were_made_for_a_person_are_left_out():
    table = pushing_three_times()
    assert assess(table, 1, skip=range(len(table.actions))).mistakes == ()


def test_summaries_add_up():
    one = Summary({"good": 3, "mistake": 1}, 500, {"speed": 500})
    other = Summary({"good": 2, "mistake": 2}, 1300, {"speed": 400, "calls": 800})
    total = one + other
    assert total == Summary({"good": 5, "mistake": 3}, 1800, {"speed": 900, "calls": 800})
    assert (other.theme, total.theme, Summary().theme) == ("calls", "speed", None)


@pytest.mark.parametrize("rules", [TENHOU, HongKongRules()], ids=["riichi", "hong-kong"])
def test_the_review_gives_only_mistakes_the_costliest_first(rules):
    rng = Random(2)
    policies = [lambda view, rng: rng.choice(view.legal), bot("top"), bot("middle"), bot("top")]
    hands = [
        play_hand(deal(rules, start(rules), shuffled(rules, rng)), policies, rng) for _ in range(6)
    ]
    reviews = [review(hand, 0) for hand in hands]
    assert 1 < max(map(len, reviews)) <= 3
    for hand, decisions in zip(hands, reviews, strict=True):
        weights = [one.cost.weight for one in decisions]
        assert weights == sorted(weights, reverse=True)
        assert all(one.cost.is_mistake for one in decisions)
        assert all(hand.actions[x.index] == x.action != x.advice.best.action for x in decisions)
    assert review(hands[0], 1) == ()


@pytest.mark.parametrize(
    ("kind", "table"),
    [
        (blunders.breaking_a_hand, lambda: south_to_move(TENHOU, "23m456p23789s11p5z", "6z")),
        (blunders.passing_a_win, lambda: south_to_move(TENHOU, "23m456p234789s11p", "4m")),
        (
            blunders.calling_away_the_yaku,
            lambda: play(scene(TENHOU, {1: "23m456p23678s11p5z"}, "1m"), "0:discard:1m"),
        ),
        (
            blunders.pushing_a_hopeless_hand,
            lambda: settled(
                scene(TENHOU, {0: "123456789m1122z", 1: "1p29m9p149s3567z"}, "1p5p"), "0:riichi:1p"
            ),
        ),
    ],
    ids=lambda one: one.__name__,
)
def test_each_kind_of_blunder_is_presented(kind, table):
    table = table()
    moves = kind(view_of(table, 1))
    assert moves
    for move in moves:
        assert [one.action for one in review(apply(table, move), 1)] == [move]


def change_at(table):
    view = view_of(table, 1)
    return plan_change(table, view, advise(view))


def test_it_says_that_a_riichi_turns_it_to_defence():
    hands = {0: "123456789m1122z", 1: "2479m2455p13678s"}
    table = throw_draws(scene(TENHOU, hands, "4z 3z 4z 4z 7s 6p", indicators="5z"), 4)
    change = change_at(settled(table, "0:riichi:7s"))
    assert (change.kind, change.cause) == ("defends", "new_riichi")


def test_it_says_which_draw_changed_its_plan():
    table = scene(TENHOU, {1: "23m456p23789s117z"}, "4z 3z 4z 4z 3z 7z", indicators="3m")
    before = throw_draws(table, 5)
    change = change_at(all_pass(before))
    assert (change.kind, change.cause, change.tiles) == ("plan", "draw", parse("7z"))


def test_it_says_nothing_while_the_plan_holds():
    table = scene(NO_FLOWERS, {1: "1235678m9p11557z"}, "4z 1s 4z 4z 3z 2s")
    assert change_at(all_pass(throw_draws(table, 5))) is None
