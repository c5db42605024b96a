"""Whatever happens in a game, its pages can show it."""

from random import Random

import pytest

from lessons.play import turns
from lessons.play.commands import COMMANDS
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .playing import (
    contested_table,
    fix_wall,
    gather,
    make_move,
    room_at,
    send,
    start_game,
)
from .reading import is_over, moment_in, moves_in, suggested_in

pytestmark = pytest.mark.django_db


@pytest.mark.slow
@pytest.mark.parametrize(
    "fields",
    [
        {"game": "hong-kong", "minimum": 3, "rounds": 1},
        {"game": "riichi", "length": "east", "preset": "tenhou"},
        {"game": "riichi", "length": "east", "preset": "ema"},
    ],
)
def test_a_seeded_game_is_played_and_reviewed_to_its_end(client, monkeypatch, fields):
    rng = Random(5)
    monkeypatch.setattr(turns, "SystemRandom", lambda: rng)
    address = start_game(client, level="middle", **fields)
    page = client.get(address)
    while 'id="final"' not in page.text:
        there = address.replace("/en/", f"/{rng.choice(LANGUAGES)}/")
        if is_over(page):
            review = f"{there}review/{room_at(address).row.number}/?step={rng.randint(1, 30)}"
            assert client.get(review).status_code == 200
            command = {"next": 1}
        else:
            command = {"move": rng.choice([suggested_in(page), rng.choice(moves_in(page)[-3:])])}
        page = client.post(there, {"at": moment_in(page), **command}, headers=HTMX)
        assert page.status_code == 200
    assert room_at(address).table.result.settlement.game_over


def test_an_abortive_draw_shows_the_hand_that_caused_it(client):
    address = start_game(client, game="riichi")
    fix_wall(address, ["1569m159p159s123z"], "4z")
    text = text_of(make_move(client, address, "nine_terminals"))
    assert "Nine terminals and honours" in text
    assert "[South wind] [West wind] [North wind]" in text


def test_a_double_ron_explains_both_hands():
    east, south, west, _north = contested_table(game="riichi")
    hands = ["1479m258p369s125z", "234567p23488s34m", "234567s34588p46m", "1199m1199p3467z1s"]
    fix_wall(east.address, hands, "5m")
    for friend, move in ((east, "discard:5m"), (west, "win"), (south, "win")):
        friend.move(move)
    text = text_of(east.page())
    assert "Winners: Ben and Cem" in text
    assert text.count("All simples") == 2


@pytest.mark.parametrize("started", [False, True])
def test_no_command_with_a_senseless_value_fails(started):
    host, guest = gather("Ana", "Ben")
    if started:
        host.send(start=1)
        fix_wall(host.address)
    for name in sorted(COMMANDS.keys() - {"start"}):
        for value in ("", "\0", "٣", "9" * 30):
            assert send(guest.client, guest.address, **{name: value}).status_code in (400, 403, 409)
    assert guest.client.get(f"{guest.address}poll/?told=²&seen=%00&hand=1").status_code == 200
    for page in ("review", "game"):
        assert guest.client.get(f"{guest.address}{page}/{'9' * 30}/").status_code == 404
