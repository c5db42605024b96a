"""The scorekeeper with the North seat empty."""

import pytest

from simulators.inputs.house_rules import HouseRules
from simulators.pages.catalogue import SIMULATORS
from simulators.pages.runner import run
from tests.support.pages import text_of

from .test_scorekeeper import keep

THREE = "game=hong-kong&players=3"
PAGE = "/en/simulators/scorekeeper/"


@pytest.mark.parametrize(
    ("rules", "entry", "scores"),
    [
        ("", "kind=discard&winners=1&discarder=2&fan=4", (0, 16, -16)),
        ("", "kind=self_draw&winners=1&fan=4", (-8, 16, -8)),
        ("payment=everyone", "kind=discard&winners=0&discarder=2&fan=4", (24, -8, -16)),
        ("payment=traditional", "kind=self_draw&winners=2&fan=4", (-16, -16, 32)),
        ("liability=1", "kind=self_draw&winners=2&fan=4&liable=0", (-16, 0, 16)),
        ("", "kind=false_win&seats=0", (-384, 192, 192)),
        ("", "kind=adjustment&change0=5&change2=-5", (5, 0, -5)),
    ],
)
def test_the_empty_seat_neither_pays_nor_is_paid(rules, entry, scores):
    assert keep(entry, start=f"{THREE}&{rules}")["sheet"].standing.scores == scores


def test_a_round_has_three_dealers():
    wins = [f"kind=discard&winners={(seat + 1) % 3}&discarder={seat}&fan=3" for seat in range(3)]
    after_two = keep(*wins[:2], start=THREE)["sheet"].standing
    assert [after_two.wind_of(seat).letter for seat in range(3)] == ["S", "W", "E"]
    after_three = keep(*wins, start=THREE)["sheet"].standing
    assert (after_three.round_wind.letter, after_three.dealer) == ("S", 0)
    assert keep(*wins, start=f"{THREE}&rounds=1")["finished"]


def test_tiles_are_scored_with_the_winds_of_three_seats():
    # After one pass of the deal, the first player is West. With four players they would be North.
    hand = "kind=discard&winners=0&discarder=1&by_tiles=1&hand=123p456p78p55z9p&melds=333z"
    context = keep("kind=discard&winners=1&discarder=0&fan=3", hand, start=f"{THREE}&flowers=0")
    assert context["sheet"].rows[1].scored.fan == 4


@pytest.mark.parametrize("row", ["discard.w-3.d-0.f-3", "false_win.s-3", "adjustment.a3-5"])
def test_a_hand_that_names_a_fourth_player_is_kept_but_not_counted(client, row):
    page = client.get(f"{PAGE}?{THREE}&h={row}")
    assert "only three players" in text_of(page)
    assert f'name="h" value="{row}"' in page.text


def test_the_page_shows_three_players_to_the_end(client):
    page = client.get(f"{PAGE}?{THREE}&name0=Ana&h=self_draw.w-0.f-4&finished=1")
    assert "Final results 1 Ana +16 2 Player 2 −8 2 Player 3 −8" in text_of(page)
    assert "Player 4" not in text_of(page)
    assert "players=3" in page.text.partition('id="new-game"')[2].partition(">")[0]


def test_a_fourth_name_survives_trying_three_players():
    def press(fields, button):
        return run(SIMULATORS["scorekeeper"], f"{fields}&do={button}", HouseRules())

    three = press("game=hong-kong&name3=Dua", "set:players%3D3")
    assert press(three["untouched_query"], "set:players%3D4")["typed_names"][3] == "Dua"


def test_riichi_always_has_four_and_other_counts_are_refused(client):
    assert len(keep(start="game=riichi&players=3")["names"]) == 4
    assert "“2” is not one of the choices" in text_of(
        client.get(f"{PAGE}?game=hong-kong&players=2")
    )
