import re
from pathlib import Path
from random import Random

import pytest

from simulators.engine.coach import Note, advise
from simulators.engine.distance import discard_table
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.riichi.rules import TENHOU, RiichiRules
from simulators.engine.table import Action, Move, deal, history, shuffled, start, view_of
from simulators.engine.tiles import Tile
from simulators.engine.variant import shapes_of
from tests.simulators.engine.table.scenes import all_pass, play, scene, settled, throw_draws
from tests.support.selfplay import bot, play_hand

from .positions import NO_FLOWERS, advice_at, codes, first_turn, on_discard, south_to_move

DOCUMENTED = set(
    re.findall(r"`(\w+)`", (Path(__file__).parents[4] / "docs/table.md").read_text("utf-8"))
)


def warned(advice, text):
    return advice.choice_for(Action.parse(text)).warnings


def plans(advice):
    return {plan.key: (plan.shanten, plan.value) for plan in advice.plans}


def test_it_throws_the_lone_honour_and_counts_the_useful_tiles():
    advice = first_turn(TENHOU, "23m456p23789s11p4z", "9m", indicators="1m")
    assert advice.shanten == 1
    assert advice.useful == {Tile.of("1m"): 3, **dict.fromkeys(parse("4m14s"), 4)}
    assert str(advice.best.action) in ("0:discard:4z", "0:discard:9m")
    assert codes(advice.best.reasons) == ["most_useful", "isolated"]


def test_between_equal_discards_it_keeps_the_dora():
    for indicator, spare in (("8m", "9p"), ("8p", "9m")):
        advice = first_turn(TENHOU, "239m345p23789s11p", "9p", indicators=indicator)
        assert str(advice.best.action) == f"0:discard:{spare}"


def test_riichi_is_suggested_for_a_ready_hand_without_a_yaku():
    advice = first_turn(TENHOU, "13m456p789s111s22z", "4z", indicators="7z")
    assert str(advice.best.action) == "0:riichi:4z"
    assert advice.best.reasons[:2] == (Note("riichi_for_yaku"), Note("ready", parse("2m"), 4))
    assert warned(advice, "0:discard:4z") == (Note("ready_without_yaku", parse("2m")),)


def test_a_big_hand_stays_quiet_in_the_second_half_of_the_wall():
    advice = advice_at(south_to_move(TENHOU, "1112345678899m", "3z", 28, indicators="7z"))
    assert (advice.best.action.move, advice.best.reasons[0].code) == (Move.DISCARD, "stay_quiet")


def test_a_yakuman_has_nothing_to_gain_from_riichi():
    best = first_turn(TENHOU, "119m19p19s123456z", "5p").best
    assert (best.action.move, round(best.estimate.gain)) == (Move.DISCARD, 48_000)


def test_it_warns_before_furiten():
    advice = first_turn(TENHOU, "23m456p789s22777z", "1m")
    assert advice.best.action.move is Move.WIN
    assert warned(advice, "0:discard:1m") == (Note("passes_win"), Note("furiten", parse("1m")))


@pytest.mark.parametrize(
    ("rules", "warning"),
    [(TENHOU, Note("loses_yaku")), (NO_FLOWERS, Note("loses_minimum", count=3))],
)
def test_it_warns_before_a_call_that_throws_the_win_away(rules, warning):
    advice = on_discard(rules, "12789m456p13599s", "3m")
    assert warning in warned(advice, "1:chi:12m")
    assert codes(advice.best.reasons) == ["pass_keeps_value"]


@pytest.mark.parametrize("open_tanyao", [True, False])
def test_a_call_for_all_simples_follows_the_rules(open_tanyao):
    advice = on_discard(RiichiRules(open_tanyao=open_tanyao), "24678m456p35688s", "3m")
    assert ("loses_yaku" in codes(warned(advice, "1:chi:24m"))) != open_tanyao


def test_a_scoring_call_is_suggested_without_a_warning():
    best = on_discard(TENHOU, "23m456p789s11s177z", "7z", left=52).best
    assert (codes(best.reasons), best.warnings) == (["call_scores", "call_advances"], ())


def test_the_value_of_a_move_shows_what_a_call_gives_up():
    advice = on_discard(RiichiRules(red_fives=False), "3468m2345678p33s", "8p", left=40)
    values = {str(one.action): repr(one.value) for one in advice.choices}
    assert values == {"1:pass": "2", "1:chi:67p": "1"}  # tanyao, with riichi and without


def test_hong_kong_plans_have_their_distance_and_fan():
    found = plans(first_turn(NO_FLOWERS, "1235678m23p1177z", "9m"))
    assert found["mixed_one_suit"][0] == 1
    assert found["mixed_one_suit"][1] >= 3
    assert plans(first_turn(NO_FLOWERS, "111m222p333s4499s", "4z"))["all_pungs"] == (0, 4)


def test_bonus_fan_reach_the_minimum_only_where_they_count():
    def enough(**options):
        advice = first_turn(HongKongRules(**options), "23m456p123789s11s", "4z")
        return next(plan for plan in advice.plans if plan.key == "all_chows").enough

    assert enough(bonus_counts=True)
    assert not enough(bonus_counts=False)


def test_riichi_plans_are_the_yaku_in_reach():
    found = plans(first_turn(TENHOU, "23m234p234678s55s", "4z"))
    assert found == {
        "riichi": (0, 1),
        "tanyao": (0, 2),
        "pinfu": (0, 2),
        "sanshoku_doujun": (0, 3),
        "ittsu": (2, 3),
    }
    assert "pinfu" not in plans(first_turn(TENHOU, "24m234p234678s55s", "4z"))


def test_safe_tiles_come_with_their_reasons():
    hands = {0: "123456789m1122z", 2: "145p59s8888s6667z"}
    table = scene(TENHOU, hands, "4p 7z 5m", indicators="3z")
    (threat,) = advise(view_of(settled(table, "0:riichi:4p 1:discard:7z"), 2)).threats
    found = {str(one.tile): (one.reason, one.because) for one in threat.tiles}
    assert found["4p"] == ("genbutsu", parse("4p"))
    assert found["7z"] == ("passed", parse("7z"))
    assert found["1p"] == ("suji", parse("4p"))
    assert found["9s"] == ("kabe", parse("8s"))
    assert (found["6z"][0], found["5m"][0]) == ("honour_seen", "live")
    assert [str(one.tile) for one in threat.tiles if not one.risk] == ["4p", "7z"]
    assert threat.tiles[-1].reason == "live"


def test_a_tile_discarded_before_the_riichi_by_another_is_not_safe():
    table = scene(TENHOU, {1: "123456789m1122z", 2: "5s44p"}, "5s 4p")
    table = play(table, "0:discard:5s 1:riichi:4p")
    assert table.offer
    for moment in (table, all_pass(table)):
        (threat,) = advise(view_of(moment, 2)).threats
        assert next(one for one in threat.tiles if str(one.tile) == "5s").reason == "live"


@pytest.mark.parametrize(
    ("hand", "move"), [("19m19p19s123z2468m", "nine_terminals"), ("119m19p19s123456z", "discard")]
)
def test_nine_terminals_are_given_up_unless_thirteen_orphans_is_near(hand, move):
    assert first_turn(TENHOU, hand, "5p").best.action.move == move


def test_it_says_why_a_complete_hand_cannot_win():
    table = all_pass(throw_draws(scene(NO_FLOWERS, {2: "23m456p789s11133s"}, "9p1m"), 2))
    assert advise(view_of(table, 2)).blocked.reason == "too_few_fan"


@pytest.fixture(scope="module", params=[TENHOU, HongKongRules()], ids=["riichi", "hong-kong"])
def hand(request):
    rules, rng = request.param, Random(2)
    policies = [bot("gentle"), bot("top"), bot("middle"), bot("top")]
    return play_hand(deal(rules, start(rules), shuffled(rules, rng)), policies, rng)


def test_advice_covers_every_legal_action_with_the_engine_s_distances(hand):
    for table in history(hand):
        for seat in table.waiting or range(4):
            view = view_of(table, seat)
            advice = advise(view)
            assert sorted(one.action for one in advice.choices) == sorted(view.legal)
            assert not view.legal or advice.best.reasons
            assert {plan.key for plan in advice.plans} <= DOCUMENTED
            exact = discard_table(view.hand, shapes_of(view.rules), view.seen)
            for choice in advice.choices:
                assert set(codes(choice.reasons + choice.warnings)) <= DOCUMENTED
                if choice.action.move is Move.DISCARD:
                    outlook = exact[choice.action.tiles[0]]
                    assert (choice.shanten, choice.useful) == (outlook.shanten, outlook.useful)


@pytest.mark.parametrize(
    ("hand", "draw"), [("239m338p22378s23z", "7z"), ("22499m257p24455s", "4z")]
)
def test_where_one_fan_is_enough_an_early_hand_sheds_a_lone_tile(hand, draw):
    advice = first_turn(HongKongRules(flowers=False, minimum=1), hand, draw, indicators="")
    assert "isolated" in codes(advice.best.reasons)


def test_a_riichi_opening_sheds_a_plain_wind_before_a_lone_simple():
    advice = first_turn(TENHOU, "299m24577p25s146z", "2z", indicators="7z")
    assert advice.best.action.tiles[0] in parse("24z")


def test_the_suggestion_is_never_more_than_a_close_choice_behind(hand):
    views = (view_of(table, seat) for table in history(hand) for seat in table.waiting)
    for advice in (advise(view) for view in views if view.legal[0].move is not Move.WIN):
        behind = max(one.points for one in advice.choices) - advice.best.points
        assert behind < 0.02 * advice.ordinary_win


def test_a_ready_hand_of_one_suit_is_not_called_mixed_and_has_its_real_value():
    advice = first_turn(NO_FLOWERS, "1223334567899s", "1m", indicators="")
    values = {plan.key: plan.value for plan in advice.plans if plan.shanten == 0}
    assert "mixed_one_suit" not in values
    assert values["pure_one_suit"] == 9


def test_a_discard_from_outside_the_plan_is_explained_by_the_plan():
    advice = first_turn(NO_FLOWERS, "1113457m78p69s35z", "7m", indicators="")
    assert advice.best.action.tiles[0].suit in "ps"
    assert (advice.best.reasons[0].code, advice.best.reasons[0].key) == (
        "follows_plan",
        "mixed_one_suit",
    )


@pytest.mark.parametrize("minimum", [1, 3])
def test_a_hand_that_can_win_is_not_given_up_for_a_bigger_one(minimum):
    rules = HongKongRules(flowers=False, minimum=minimum)
    assert first_turn(rules, "33p999s222333z55z", "4z", indicators="").shanten == 0


def test_a_plan_counts_on_no_pung_that_it_does_not_name():
    advice = first_turn(NO_FLOWERS, "45679m2p1123677z", "3s", indicators="")
    plan = next(plan for plan in advice.plans if plan.key == "mixed_one_suit")
    assert plan.value == 3 + plan.closed


def test_riichi_is_as_near_as_seven_pairs():
    found = plans(first_turn(TENHOU, "44577m3p556s3366z", "9p"))
    assert found["riichi"][0] == found["chiitoitsu"][0] == 1


def test_a_safe_discard_against_riichi_is_called_safe():
    hands = {0: "123456789m1122z", 1: "2479m2455p13678s"}
    table = settled(scene(TENHOU, hands, "5p3s", indicators="3z"), "0:riichi:5p")
    assert codes(advise(view_of(table, 1)).best.reasons)[0] == "safe_against_riichi"
