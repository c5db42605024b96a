from urllib.parse import urlencode

import pytest

from simulators.catalogue import SIMULATORS
from simulators.house_rules import HouseRules
from simulators.running import run
from tests.pages import text_of


def keep(*entries, start=""):
    """Records each entry in turn, passing the game on by its address alone."""
    context = run(SIMULATORS["scorekeeper"], start, HouseRules())
    for entry in entries:
        query = f"{context['state']}&{entry if 'do=' in entry else entry + '&do=record'}"
        context = run(SIMULATORS["scorekeeper"], query, HouseRules())
        assert not context["form"].errors
    return context


def test_a_whole_riichi_game():
    context = keep(
        "kind=ron&winners=1&discarder=0&han1=3&fu1=40&riichi=1&riichi=2",
        "kind=exhaustive_draw&tenpai=0",
        "kind=tsumo&winners=3&han3=5",
        "kind=ron&winners=0&discarder=2",
        start="length=east",
    )
    assert context["finished"]
    assert context["book"].standing.scores == (21_700, 28_100, 17_900, 32_300)
    assert [float(line.total) for line in context["results"]] == [-18.3, 8.1, -32.1, 42.3]


def test_a_whole_hong_kong_game():
    wins = [
        f"kind=discard&winners={(seat + 1) % 4}&discarder={seat}&fan={3 + seat}"
        for seat in range(4)
    ]
    context = keep("kind=draw", *wins, start="game=hong-kong&rounds=1")
    assert (context["finished"], context["book"].standing.scores) == (True, (24, -8, -8, -8))


def test_a_hand_from_the_editor_takes_its_winds_and_riichi_from_the_game():
    entry = "winners=0&discarder=1&riichi=0&by_tiles=1&hand=111z234m567p345s99s"
    winner = keep(entry)["book"].rows[0].result.outcome.winners[0]
    assert (winner.worth.han, winner.worth.fu) == (3, 40)


def test_the_last_hand_can_be_taken_back():
    assert (
        keep("winners=1&discarder=0", "kind=four_winds", "do=take_back")["state"]
        == keep("winners=1&discarder=0")["state"]
    )


@pytest.mark.parametrize("typed", ["25.000", "25,000", "25 000", "25\u202f000", "٢٥٠٠٠", "٢٥٬٠٠٠"])
def test_points_are_read_however_they_are_written(typed):
    context = keep(start=urlencode({"preset": "ema", "score0": typed}))
    assert context["book"].start.scores == (25_000, 30_000, 30_000, 30_000)


def test_names_stay_text(client):
    response = client.get("/en/simulators/scorekeeper/", {"name0": "<i>%(x)s&", "h": "four_winds"})
    assert b"<i>" not in response.content
    assert "Dealer: <i>%(x)s&." in text_of(response)


def test_a_link_in_the_released_format_still_opens():
    link = "game=riichi&preset=tenhou&name0=A"
    link += "&h=ron.w-1-3.d-2.r-1.h1-2.u1-40.y3-1.l3-0&h=nagashi_mangan.t-0.s-2"
    assert keep(start=f"{link}&tobi=0")["book"].standing.scores == (7000, 22_600, 14_400, 56_000)


def test_the_history_names_limits_and_liable_players(client):
    address = "/en/simulators/scorekeeper/?name1=Blue&"
    riichi = text_of(client.get(f"{address}h=ron.w-2.d-0.h2-4.u2-40&h=tsumo.w-3.y3-1.l3-1&tobi=0"))
    assert "Ron · Mangan, 4 han" in riichi
    assert "Tsumo · Yakuman · Liable: Blue" in riichi
    hong_kong = f"{address}game=hong-kong&liability=1&h=self_draw.w-0.f-8.l-1"
    assert "8 fan · Liable: Blue" in text_of(client.get(hong_kong))
