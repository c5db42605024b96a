import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulators.engine.hong_kong.patterns import PATTERNS
from simulators.engine.hong_kong.payment import deltas, points, shares
from simulators.engine.hong_kong.rules import HongKongRules as Rules
from simulators.engine.hong_kong.scoring import score
from simulators.engine.hong_kong.settlement import START, Outcome, settle
from simulators.engine.refusals import Impossible
from simulators.engine.standing import Standing

from .hands import EAST, NORTH, SOUTH, WEST, win

PLAIN = "234m567p345s99s"  # with a called pung of 8 characters, worth nothing
CASES = [
    (win(PLAIN, "888m", bonus="1f"), {}),
    (win(PLAIN, "888m"), {"no_bonus": 1}),
    (win(PLAIN, "888m", bonus="2f2g"), {"own_flower": 1, "own_season": 1}),
    (win(PLAIN, "888m", bonus="1234f2g"), {"all_flowers": 2, "own_season": 1}),
    (win(PLAIN, "888m", bonus="1234g"), {"all_seasons": 2}),
    (
        win(PLAIN, "(8888m)", "after_kong", "1f", self_draw=True),
        {"self_drawn": 1, "concealed": 1, "after_kong": 1},
    ),
    (win(PLAIN, "789m", "last_tile", "1f"), {"all_chows": 1, "last_tile": 1}),
    (win("234m567p99s345s", "888m", "robbed_kong", "1f"), {"robbed_kong": 1}),
    (win(PLAIN, "222z", bonus="1f", round_wind=SOUTH), {"seat_wind": 1, "round_wind": 1}),
    (win("123m11s555z", "666z 789p", bonus="1f"), {"dragon_pung": 2}),
    (win("123m77z555z", "666z 789p", bonus="1f"), {"small_three_dragons": 5}),
    (win("123m99m555z", "666z 777z", bonus="1f"), {"great_three_dragons": 8, "mixed_one_suit": 3}),
    (win("123m44z111z", "222z 333z", bonus="1f"), {"small_four_winds": 6, "mixed_one_suit": 3}),
    (win("111222333m55m", "777m", bonus="1f"), {"all_pungs": 3, "pure_one_suit": 7}),
    (win("111m999p99s333z", "444z", bonus="1f"), {"all_pungs": 3, "mixed_terminals": 1}),
    (win("1133557799m1133z", bonus="1f"), {"seven_pairs": 4, "mixed_one_suit": 3}),
    (win("222m444p666s99s888s", bonus="1f"), {"all_pungs": 3, "concealed": 1}),
    (win("222m444p666s888s99s"), {"four_concealed_pungs": 13}),
    (win(f"{PLAIN}888m", flags="heavenly", self_draw=True, seat_wind=EAST), {"heavenly": 13}),
    (win(f"{PLAIN}888m", flags="earthly"), {"earthly": 13}),
    (win("111222333z55m", "444z"), {"great_four_winds": 13}),
    (win("111222555z66z", "444z"), {"all_honours": 13}),
    (win("111999m111p99s", "999p"), {"all_terminals": 13}),
    (win("55m", "2222m 3333p 4444s (8888s)"), {"four_kongs": 13}),
    (win("1122345678999m1m"), {"nine_gates": 13}),
    (win("19m19p19s12345677z"), {"thirteen_orphans": 13}),
]


@pytest.mark.parametrize(("hand", "patterns"), CASES)
def test_patterns(hand, patterns):
    assert score(hand, Rules(seven_pairs=True, mixed_terminals=True)).patterns == patterns


def test_every_pattern_has_a_case():
    assert {key for _, patterns in CASES for key in patterns} == set(PATTERNS)


def test_the_extra_hands_are_off_by_default():
    assert score(win("1133557799m1133z"), Rules()).reason == "incomplete"
    assert "mixed_terminals" not in score(win("111m999p99s333z", "444z"), Rules()).patterns


def test_bonus_fan_can_be_kept_out_of_the_minimum():
    hand = win(PLAIN, "555z", bonus="2f2g")
    assert score(hand, Rules()).wins
    assert score(hand, Rules(bonus_counts=False)).short == 2


def test_the_total_is_capped_but_the_patterns_are_not():
    result = score(win("123m99m555z", "666z 777z"), Rules(limit=10))
    assert (result.fan, result.uncapped) == (10, 12)


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        (win(PLAIN, "888m", "after_kong", self_draw=True), "flag_needs_kong"),
        (win(PLAIN, "888m", "robbed_kong"), "flag_needs_only_copy"),
        (win(f"{PLAIN}888m", flags="heavenly", self_draw=True), "flag_needs_dealer"),
        (win(f"{PLAIN}888m", flags="earthly last_tile"), "flags_clash"),
        (win(PLAIN, "888m", "riichi"), "unknown_flag"),
        (win(PLAIN, "888m", bonus="1f"), "bonus_without_flowers"),
    ],
)
def test_impossible_circumstances_are_refused(hand, code):
    with pytest.raises(Impossible) as error:
        score(hand, Rules(flowers=False))
    assert error.value.code == code


def test_the_two_scales():
    half = [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]
    assert [points(fan, Rules()) for fan in range(14)] == half
    assert [points(fan, Rules(scale="full_spicy")) for fan in (4, 5, 13)] == [16, 32, 8192]


@pytest.mark.parametrize(
    ("scheme", "on_discard", "self_drawn"),
    [
        ("discarder", (16, 0, 0), (8, 8, 8)),
        ("everyone", (16, 8, 8), (8, 8, 8)),
        ("traditional", (16, 8, 8), (16, 16, 16)),
    ],
)
def test_the_three_payment_schemes(scheme, on_discard, self_drawn):
    assert shares(4, Rules(payment=scheme), self_draw=False) == on_discard
    assert shares(4, Rules(payment=scheme), self_draw=True) == self_drawn


def test_a_liable_player_pays_every_share_of_a_self_draw_only():
    assert deltas(4, Rules(liability=True), 0, None, liable=2) == (24, 0, -24, 0)
    assert deltas(4, Rules(liability=True), 0, 1, liable=2) == (16, -16, 0, 0)
    assert deltas(4, Rules(), 0, None, liable=2) == (24, -8, -8, -8)


@given(
    st.integers(0, 20),
    st.sampled_from(["discarder", "everyone", "traditional"]),
    st.permutations(range(4)),
    st.booleans(),
)
def test_points_are_conserved(fan, scheme, seats, self_draw):
    change = deltas(
        fan,
        Rules(payment=scheme, liability=True),
        seats[0],
        None if self_draw else seats[1],
        seats[2],
    )
    assert sum(change) == 0 < change[seats[0]]


@pytest.mark.parametrize(
    ("outcome", "rules", "dealer"),
    [
        (Outcome(0, 3), Rules(), 0),
        (Outcome(2, 3), Rules(), 1),
        (Outcome(), Rules(), 0),
        (Outcome(), Rules(dealer_stays_on_draw=False), 1),
    ],
)
def test_who_deals_next(outcome, rules, dealer):
    assert settle(START, outcome, rules).after.dealer == dealer


@pytest.mark.parametrize(
    ("rounds", "wind", "over"),
    [(1, EAST, True), (2, EAST, False), (2, SOUTH, True), (4, WEST, False), (4, NORTH, True)],
)
def test_the_game_ends_when_the_last_deal_of_its_last_round_passes(rounds, wind, over):
    before = Standing(START.scores, wind, 3)
    result = settle(before, Outcome(0, 3), Rules(rounds=rounds))
    assert (result.game_over, result.after.round_wind) == (over, wind if over else wind.after())
    assert not settle(before, Outcome(3, 3), Rules(rounds=rounds)).game_over
