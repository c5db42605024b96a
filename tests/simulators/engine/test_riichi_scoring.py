from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulators.engine import games
from simulators.engine.hands import Hand, Win
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import write
from simulators.engine.refusals import Impossible
from simulators.engine.riichi.points import FU_VALUES, Worth, exists, price
from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.riichi.scoring import score
from simulators.engine.riichi.yaku import EVERY_YAKU

from .hands import EAST, SOUTH, complete, win

PLAIN = "111m567p99s234s798m"  # closed, and without a yaku
CASES = [
    (win(PLAIN, flags="riichi ippatsu"), {"riichi": 1, "ippatsu": 1}),
    (win(PLAIN, flags="double_riichi houtei"), {"double_riichi": 2, "houtei": 1}),
    (win(PLAIN, flags="haitei", self_draw=True), {"menzen_tsumo": 1, "haitei": 1}),
    (win(PLAIN, flags="chankan"), {"chankan": 1}),
    (win(PLAIN, flags="renhou", dora="9m"), {"renhou": 5}),
    (win("223344m567p88s345s"), {"tanyao": 1, "pinfu": 1, "iipeikou": 1}),
    (
        win("234m99s", "5555z 2222p (7777s)", "rinshan", self_draw=True),
        {"haku": 1, "rinshan": 1, "sankantsu": 2},
    ),
    (win("234m567p55z", "666z 777z"), {"hatsu": 1, "chun": 1, "shousangen": 2}),
    (win("234m567p99s345s", "222z", round_wind=SOUTH), {"jikaze": 1, "bakaze": 1}),
    (win("1199m1199p1199s11z"), {"chiitoitsu": 2, "honroutou": 2}),
    (win("123m123p999s33z", "123s"), {"sanshoku_doujun": 1, "chanta": 1}),
    (win("123456789m33z", "444z"), {"ittsu": 1, "honitsu": 2}),
    (win("222m222p222s99s", "777m"), {"toitoi": 2, "sanankou": 2, "sanshoku_doukou": 2}),
    (win("112233m778899m11m"), {"pinfu": 1, "junchan": 3, "ryanpeikou": 3, "chinitsu": 6}),
    (win("119m19p19s1234567z"), {"kokushi": 13}),
    (win("19m19p19s12345677z"), {"kokushi_13": 13}),
    (win("222m444p99s666s888s", self_draw=True), {"suuankou": 13}),
    (win("222m444p666s888s99s"), {"suuankou_tanki": 13}),
    (win("123m99m555z", "666z 777z"), {"daisangen": 13}),
    (win("123m44z111z", "222z 333z"), {"shousuushii": 13}),
    (win("111222333z55z", "444z"), {"daisuushii": 13, "tsuuiisou": 13}),
    (win("223344666s66z", "888s"), {"ryuuiisou": 13}),
    (win("111999m111p99s", "999p"), {"chinroutou": 13}),
    (win("1122345678999m1m"), {"chuuren": 13}),
    (win("1112345678999m2m"), {"junsei_chuuren": 13}),
    (win("55m", "2222m 3333p 4444s (8888s)"), {"suukantsu": 13}),
    (win(PLAIN, flags="tenhou", self_draw=True, seat_wind=EAST), {"tenhou": 13}),
    (win(PLAIN, flags="chiihou", self_draw=True), {"chiihou": 13}),
]


@pytest.mark.parametrize(("hand", "yaku"), CASES)
def test_yaku(hand, yaku):
    assert score(hand, replace(TENHOU, renhou=True)).yaku == yaku


def test_every_yaku_has_a_case():
    assert {key for _, yaku in CASES for key in yaku} == set(EVERY_YAKU)


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        pytest.param(
            win("223344m567p88s345s", flags="riichi"), [7700, 7700, 8000, 8000, 8000], id="kiriage"
        ),
        pytest.param(
            win("112233m778899m11m", flags="riichi"),
            [32000, 32000, 24000, 32000, 24000],
            id="13 han",
        ),
        pytest.param(win("19m19p19s12345677z"), [32000, 64000, 32000, 32000, 32000], id="double"),
        pytest.param(
            win("555666z11z222z", "777z"), [64000, 64000, 64000, 64000, 32000], id="two yakuman"
        ),
        pytest.param(
            win("234m11z999m567s234p", flags="riichi", seat_wind=EAST),
            [2400, 2400, 2000, 2000, 2000],
            id="double wind",
        ),
        pytest.param(win(PLAIN, flags="renhou"), [0, 0, 0, 8000, 8000], id="renhou"),
        pytest.param(
            win("111m067p99s234s798m", flags="riichi"),
            [2600, 2600, 2600, 1300, 1300],
            id="red five",
        ),
    ],
)
def test_where_the_presets_score_differently(hand, points):
    assert [score(hand, rules).points for rules in PRESETS.values()] == points


def test_renhou_gives_way_to_a_dearer_hand():
    assert score(win("112233m778899m11m", flags="renhou"), PRESETS["ema"]).points == 24000


def test_open_tanyao_can_be_switched_off():
    hand = win("234m567p88s345s", "666s")
    assert score(hand, TENHOU).wins
    assert score(hand, replace(TENHOU, open_tanyao=False)).reason == "no_yaku"


def test_an_open_hand_without_fu_gets_its_two_for_the_tsumo():
    def keys(**how):
        return [one.key for one in score(win("234m567p88p678s", "345s", **how), TENHOU).fu_lines]

    assert keys(self_draw=True) == ["base", "tsumo"]
    assert keys() == ["base", "hand_without_fu"]


def test_fu_come_line_by_line_with_their_tiles():
    result = score(win("999m55z798s", "(2222p) 111z", self_draw=True), TENHOU)
    assert {(line.key, line.fu, write(line.tiles)) for line in result.fu_lines} == {
        ("base", 20, ""),
        ("kanchan", 2, "789s"),
        ("valued_pair", 2, "55z"),
        ("closed_terminal_pon", 8, "999m"),
        ("closed_kan", 16, "2222p"),
        ("open_terminal_pon", 4, "111z"),
        ("tsumo", 2, ""),
    }
    assert result.worth.fu == 60


@pytest.mark.parametrize(
    ("tiles", "groups"),
    [
        ("111222333m55z465s", ["111m", "222m", "333m", "456s", "55z"]),
        ("111222333m99p897s", ["123m", "123m", "123m", "789s", "99p"]),
    ],
)
def test_the_reading_shown_is_the_one_that_was_scored(tiles, groups):
    assert [write(group.tiles) for group in score(win(tiles), TENHOU).reading] == groups


def test_ura_dora_need_riichi_and_dora_need_a_yaku():
    assert score(win(PLAIN, dora="9m", ura="8s", self_draw=True), TENHOU).yaku == {
        "menzen_tsumo": 1,
        "dora": 3,
    }
    without_yaku = score(win(PLAIN, dora="9m"), TENHOU)
    assert (without_yaku.reason, without_yaku.yaku) == ("no_yaku", {"dora": 3})


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        (win("234m567p88s345s", "666s", "riichi"), "flag_needs_closed"),
        (win(PLAIN, flags="ippatsu"), "flag_needs_riichi"),
        (win(PLAIN, flags="haitei"), "flag_needs_self_draw"),
        (win(PLAIN, flags="houtei", self_draw=True), "flag_needs_discard"),
        (win(PLAIN, flags="riichi double_riichi"), "flags_clash"),
        (win(PLAIN, bonus="1f"), "bonus_in_riichi"),
        (win(PLAIN, dora="123456z"), "too_many_indicators"),
    ],
)
def test_impossible_circumstances_are_refused(hand, code):
    with pytest.raises(Impossible) as error:
        score(hand, TENHOU)
    assert error.value.code == code


@given(
    complete.flatmap(st.permutations),
    st.booleans(),
    st.sampled_from([*PRESETS.values(), HongKongRules()]),
)
@settings(max_examples=400)
def test_tile_order_never_matters(tiles, self_draw, rules):
    results = [
        games.score(Win(Hand(tuple(order)), tiles[0], self_draw), rules)
        for order in (tiles, sorted(tiles))
    ]
    assert results[0] == results[1]
    assert results[0].reason != "incomplete"


def test_the_arithmetic_shown_leads_to_the_packages_payment():
    cases = product(PRESETS.values(), range(1, 15), FU_VALUES, (False, True), (False, True))
    for rules, han, fu, dealer, self_draw in cases:
        for share in price(Worth(han, fu), rules, dealer=dealer, self_draw=self_draw).shares:
            assert share.amount == -(-share.exact // 100) * 100


@pytest.mark.parametrize(
    ("han", "fu", "ron", "tsumo"),
    [
        (1, 20, False, False),
        (2, 20, False, True),
        (2, 25, True, False),
        (3, 25, True, True),
        (2, 35, False, False),
    ],
)
def test_values_that_no_hand_has(han, fu, ron, tsumo):
    assert [exists(Worth(han, fu), self_draw=drawn) for drawn in (False, True)] == [ron, tsumo]
