from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulators.engine.hands import Hand
from simulators.engine.refusals import Impossible
from simulators.engine.riichi.outcomes import Outcome, Winner, is_tenpai
from simulators.engine.riichi.points import Worth
from simulators.engine.riichi.results import final_results
from simulators.engine.riichi.rules import ABORTIVE_DRAWS, PRESETS, TENHOU
from simulators.engine.riichi.settlement import settle
from simulators.engine.standing import Standing

from .hands import EAST, SOUTH, WEST

SOUL, M_LEAGUE, WRC, EMA = (PRESETS[name] for name in ("mahjong-soul", "m-league", "wrc", "ema"))
EVEN = (25_000,) * 4
START = Standing(EVEN)


def ron(*seats, discarder=0, riichi=(), worth=Worth(1)):  # noqa: B008
    winners = tuple(Winner(seat, worth) for seat in seats)
    return Outcome("ron", winners, discarder, riichi=frozenset(riichi))


def draw(*tenpai):
    return Outcome("exhaustive_draw", tenpai=frozenset(tenpai))


@pytest.mark.parametrize(
    ("rules", "deltas"),
    [
        (TENHOU, (-2300, 3300, 0, 1000)),
        (M_LEAGUE, (-1300, 3300, 0, 0)),
        (EMA, (-2600, 2300, 0, 2300)),
    ],
)
def test_two_winners_with_a_honba_and_sticks(rules, deltas):
    assert settle(Standing(EVEN, honba=1, sticks=1), ron(3, 1, riichi=[3]), rules).deltas == deltas


def test_three_winners_abort_all_win_or_bump():
    results = [settle(START, ron(1, 2, 3), rules) for rules in PRESETS.values()]
    assert [len(result.outcome.winners) for result in results] == [0, 3, 1, 1, 3]
    assert results[0].dealer_stays


@pytest.mark.parametrize("kind", [*ABORTIVE_DRAWS, "nagashi_mangan"])
@pytest.mark.parametrize("rules", [M_LEAGUE, WRC, EMA])
def test_tournament_rules_have_no_special_draws(kind, rules):
    with pytest.raises(Impossible, match="not_in_rules"):
        settle(START, Outcome(kind, seats=frozenset({1})), rules)


@pytest.mark.parametrize(
    ("rules", "deltas"), [(TENHOU, (0, 0, 64000, -64000)), (SOUL, (-16000, -8000, 64000, -40000))]
)
def test_liability_when_two_yakuman_add_up(rules, deltas):
    outcome = Outcome("tsumo", (Winner(2, Worth(26, yakuman=2), liable=3),))
    assert settle(START, outcome, rules).deltas == deltas


@pytest.mark.parametrize(
    ("rules", "deltas"), [(TENHOU, (-16000, 0, 32300, -16300)), (EMA, (-16300, 0, 32300, -16000))]
)
def test_who_pays_the_honba_on_a_ron_with_liability(rules, deltas):
    outcome = Outcome("ron", (Winner(2, Worth(13, yakuman=1), liable=3),), 0)
    assert settle(Standing(EVEN, honba=1), outcome, rules).deltas == deltas


def test_nagashi_mangan_replaces_the_noten_payments_and_leaves_the_sticks():
    outcome = Outcome("nagashi_mangan", tenpai=frozenset({2}), seats=frozenset({1}))
    result = settle(Standing(EVEN, honba=1, sticks=1), outcome, TENHOU)
    assert result.deltas == (-4000, 8000, -2000, -2000)
    assert (result.after.dealer, result.after.honba, result.after.sticks) == (1, 2, 1)


def test_a_chonbo_hand_is_replayed_and_its_bets_go_back():
    foul = Outcome("chonbo", seats=frozenset({1}), riichi=frozenset({2}))
    assert settle(START, foul, WRC).after == START
    paid = settle(START, foul, replace(EMA, chonbo="mangan"))
    assert paid.deltas == (4000, -8000, 2000, 2000)
    with pytest.raises(Impossible, match="not_in_rules"):
        settle(START, foul, TENHOU)


LEADING_DEALER = Standing((20_000, 20_000, 20_000, 40_000), SOUTH, 3)


@pytest.mark.parametrize(
    ("before", "outcome", "tenhou", "m_league"),
    [
        (Standing((900, 33_100, 33_000, 33_000)), ron(1), "tobi", None),
        (Standing((1000, 33_000, 33_000, 33_000)), ron(1), None, None),
        (LEADING_DEALER, ron(3), "agari_yame", None),
        (LEADING_DEALER, draw(3), "tenpai_yame", None),
        (LEADING_DEALER, draw(), "last_hand", "last_hand"),
        (Standing(EVEN, SOUTH, 3), ron(1), None, "last_hand"),
    ],
)
def test_when_the_game_ends(before, outcome, tenhou, m_league):
    assert [settle(before, outcome, r).ending for r in (TENHOU, M_LEAGUE)] == [tenhou, m_league]


@pytest.mark.parametrize(
    ("before", "outcome", "ending"),
    [
        (LEADING_DEALER, Outcome("four_winds"), None),
        (Standing(EVEN, WEST, 0), ron(1, worth=Worth(5)), "goal_reached"),
        (Standing(EVEN, WEST, 3), ron(1), "extension_over"),
        (Standing((22_000, 29_000, 25_000, 24_000), WEST, 0), draw(0, 1), None),
    ],
)
def test_the_extra_round(before, outcome, ending):
    assert settle(before, outcome, TENHOU).ending == ending


def test_an_east_game_extends_into_south():
    result = settle(Standing(EVEN, EAST, 3), ron(1), replace(TENHOU, length="east"))
    assert (result.extended, result.after.round_wind) == (True, SOUTH)


def test_riichi_without_the_points_for_it():
    poor = Standing((25_000, 900, 49_100, 25_000))
    assert settle(poor, ron(2, riichi=[1]), M_LEAGUE).after.scores[1] == -100
    with pytest.raises(Impossible, match="riichi_without_points"):
        settle(poor, ron(2, riichi=[1]), TENHOU)


def test_waiting_on_a_fifth_copy():
    melded, concealed = Hand.of("123456789m1p", "111p"), Hand.of("123456789m1111p")
    assert [is_tenpai(melded, rules) for rules in PRESETS.values()] == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert not is_tenpai(concealed, TENHOU)


def totals(end, rules, **extras):
    return [
        str(line.total.quantize(Decimal("0.1"))) for line in final_results(end, rules, **extras)
    ]


@pytest.mark.parametrize(
    ("rules", "results"),
    [
        (TENHOU, ["51.5", "9.5", "-20.0", "-41.0"]),
        (replace(TENHOU, round_results=True), ["51.0", "10.0", "-20.0", "-41.0"]),
        (SOUL, ["31.5", "9.5", "-10.0", "-31.0"]),
        (M_LEAGUE, ["61.5", "9.5", "-20.0", "-51.0"]),
    ],
)
def test_final_results(rules, results):
    assert totals(Standing((40_500, 29_500, 20_000, 9000), sticks=1), rules) == results


def test_ties_and_leftover_sticks():
    end = Standing((35_000, 35_000, 29_000, 20_000), sticks=1)
    assert totals(end, EMA) == ["15.5", "15.5", "-6.0", "-25.0"]
    assert totals(end, WRC) == ["15.0", "15.0", "-6.0", "-25.0"]
    assert [line.place for line in final_results(end, TENHOU)] == [1, 2, 3, 4]
    three = final_results(Standing((30_000, 30_000, 30_000, 9000), sticks=1), M_LEAGUE)
    assert [line.sticks for line in three] == [400, 300, 300, 0]


def test_yakitori_goes_to_first_place_and_a_chonbo_penalty_to_nobody():
    end = Standing((40_000, 30_000, 30_000, 20_000))
    assert totals(end, replace(WRC, yakitori=10), winless=[3], chonbo=[1]) == [
        "35.0",
        "-30.0",
        "0.0",
        "-35.0",
    ]


@st.composite
def outcomes(draw_from):
    seats = draw_from(st.permutations(range(4)))
    some = st.frozensets(st.integers(0, 3))
    worth = draw_from(
        st.builds(Worth, st.integers(1, 15), st.sampled_from([30, 40, 70]), st.integers(0, 2))
    )
    first = Winner(
        seats[0],
        worth,
        draw_from(st.sampled_from([None, seats[2], seats[3]])) if worth.yakuman else None,
    )
    more = tuple(Winner(seat, worth) for seat in seats[1 : draw_from(st.integers(1, 3))])
    riichi = draw_from(some)
    return draw_from(
        st.sampled_from(
            [
                Outcome("tsumo", (first,), riichi=riichi),
                Outcome("ron", (first, *more), seats[3], riichi=riichi),
                Outcome("exhaustive_draw", tenpai=riichi | draw_from(some), riichi=riichi),
            ]
        )
    )


@given(outcomes(), st.sampled_from(list(PRESETS.values())), st.integers(0, 3), st.integers(0, 5))
def test_points_are_conserved(outcome, rules, dealer, honba):
    before = Standing((rules.start_points - 500,) * 4, SOUTH, dealer, honba, 2)
    after = settle(before, outcome, rules).after
    assert sum(after.scores) + 1000 * after.sticks == 4 * rules.start_points
    lost = 0 if rules.leftover_sticks else after.sticks
    assert sum(line.total for line in final_results(after, rules)) == -lost


@pytest.mark.parametrize(
    ("yakuman", "discarder", "deltas"),
    [
        (1, None, (48_300, -48_300, 0, 0)),
        (1, 2, (48_300, -24_000, -24_300, 0)),
        (2, None, (96_300, -64_100, -16_100, -16_100)),
        (2, 2, (96_300, -24_000, -72_300, 0)),
    ],
)
def test_liability_with_a_honba_as_the_wrc_book_works_it_out(yakuman, discarder, deltas):
    winner = Winner(0, Worth(13 * yakuman, yakuman=yakuman), liable=1)
    outcome = Outcome("ron" if discarder else "tsumo", (winner,), discarder)
    assert settle(Standing(EVEN, honba=1), outcome, WRC).deltas == deltas


@pytest.mark.parametrize(("sticks", "each"), [(1, 333), (2, 666), (3, 1000)])
def test_three_ema_winners_share_leftover_sticks_equally(sticks, each):
    lines = final_results(Standing((33_000, 33_000, 33_000, 18_000), sticks=sticks), EMA)
    assert [line.sticks for line in lines] == [each, each, each, 0]


def test_a_dead_hand_is_noten_even_in_riichi_and_cannot_win():
    dead = {"riichi": frozenset({0}), "dead": frozenset({0})}
    result = settle(Standing((30_000,) * 4), replace(draw(2), **dead), EMA)
    assert result.after == Standing((28_000, 29_000, 33_000, 29_000), dealer=1, honba=1, sticks=1)
    with pytest.raises(Impossible, match="dead_hand_wins"):
        settle(START, replace(ron(0, discarder=1), **dead), EMA)


def test_dealing_in_on_the_declaring_discard_costs_no_stick():
    outcome = replace(ron(1, riichi=[0, 2]), on_declaration=True)
    assert settle(START, outcome, TENHOU).after.scores == (24_000, 27_000, 24_000, 25_000)
