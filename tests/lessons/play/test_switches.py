"""The moves that the table makes for a player, and how a browser likes the table shown."""

import pytest

from tests.support.pages import text_of

from .playing import contested_table, fix_wall, make_move, room_at, send, start_game
from .reading import is_over, moves_in, poll_in

pytestmark = pytest.mark.django_db
# East is ready on 1z and 2z. The others hold no two tiles that belong together.
READY = ["123456789p1122z", "258m369p147s3467z", "369m147p258s3467z", "147m258p369s3467z"]


def actions(address):
    return [str(action) for action in room_at(address).table.actions]


def test_no_calls_passes_an_open_call_and_later_ones_but_never_a_win():
    east, south, west, north = contested_table()
    north.send(switch="no_calls:on")
    west.send(switch="no_calls:on")
    east.move("discard:3m")
    assert actions(east.address) == ["0:discard:3m", "2:pass"]
    south.send(switch="no_calls:on")
    assert actions(east.address)[2] == "1:pass"
    south.move("discard:9p")
    west.move("discard:9m")
    assert moves_in(north.page())[0] == "win"


def test_no_calls_ends_with_the_hand_and_the_other_switches_stay(client):
    address = start_game(client, game="riichi")
    fix_wall(address, READY, "1z")
    for name in ("no_calls", "auto_discard", "auto_win"):
        page = send(client, address, switch=f"{name}:on")
    assert is_over(page)
    page = send(client, address, next=1).text
    assert 'value="no_calls:on"' in page
    assert 'value="auto_discard:off"' in page
    assert 'value="auto_win:off"' in page


def test_no_calls_ends_with_a_hand_that_is_broken_off_too(client):
    address = start_game(client)
    for command in ({"switch": "no_calls:on"}, {"end": 1}, {"next": 1}):
        send(client, address, **command)
    assert 'value="no_calls:on"' in client.get(address).text


def test_a_switch_shows_at_no_other_seat():
    east, south, *_ = contested_table()
    poll = poll_in(east.page())
    south.send(switch="auto_win:on")
    assert east.client.get(poll).status_code == 204


@pytest.mark.parametrize("auto_win", ["on", "off"])
def test_in_riichi_draws_are_discarded_until_one_wins_and_one_take_back_undoes_all(
    client, auto_win
):
    address = start_game(client, game="riichi")
    fix_wall(address, READY, "9m 5z5z5z 1m 5z2m8m 9s 1s9s1s 1z")
    send(client, address, switch="auto_discard:on")
    send(client, address, switch=f"auto_win:{auto_win}")
    page = make_move(client, address, "riichi:9m")
    own = [action for action in actions(address) if action.startswith("0:")]
    assert own[:3] == ["0:riichi:9m", "0:discard:1m", "0:discard:9s"]
    assert (is_over(page), "win" in moves_in(page)) == (auto_win == "on", auto_win == "off")
    send(client, address, back=1)
    assert actions(address) == []


def test_riichi_is_one_control_however_many_tiles_allow_it(client):
    address = start_game(client, game="riichi")
    fix_wall(address, ["1112345678999m"], "5m")
    page = client.get(address).text
    calls = page[page.index('class="calls') : page.index('class="own-hand')]
    assert (calls.count("Riichi"), moves_in(calls)) == (1, ["win"])
    assert len({move for move in moves_in(page) if move.startswith("riichi")}) >= 9


def test_a_ready_hand_shows_its_waits_without_the_coach(client):
    address = start_game(client, game="riichi", coach="off")
    fix_wall(address, READY, "9m", indicators="1z")
    text = text_of(client.get(address))
    assert "Waits [East wind] ×1 1 copy left [South wind] ×2 2 copies left" in text


def test_preferences_are_kept_for_the_next_game_and_a_wrong_one_is_refused(client):
    address = start_game(client)
    assert client.post(address, {"prefer": "tiles:upright"}).status_code == 303
    assert 'data-speed="fast"' in send(client, address, prefer="speed:fast").text
    assert send(client, address, prefer="speed:warp").status_code == 400
    page = client.get(start_game(client)).text
    assert 'class="board upright"' in page
    assert 'data-speed="fast" data-sound="on"' in page
