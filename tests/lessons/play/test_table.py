"""A game against bots, through its pages."""

import gzip
import re

import pytest
from django.test import Client

from lessons.play.models import LiveTable, PastHand
from simulators.engine.standing import Standing
from simulators.engine.tiles import Wind
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .playing import (
    fix_wall,
    make_move,
    others_discard_their_draws,
    room_at,
    send,
    start_game,
)
from .reading import is_over, moment_in, moves_in, suggested_in

pytestmark = pytest.mark.django_db
GAMES = ("hong-kong", "riichi")
WON = {"hands": ["123456789p1155z"], "draws": "5z"}


def test_one_tap_starts_a_short_gentle_game_with_the_coach_on(client):
    form = re.search(r'class="felt first-game">(.*?)</form>', client.get("/en/play/").text, re.S)[1]
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
    room = room_at(start_game(client, **fields))
    assert (room.game.slug, room.rules.minimum, room.rules.rounds) == ("hong-kong", 1, 1)
    assert (room.row.level, room.people[0].coach, room.row.clock) == ("gentle", "on", 0)


def test_a_game_is_played_under_the_house_rules(client):
    client.cookies["house_rules"] = "minimum=2&flowers=0&preset=ema"
    rules = room_at(start_game(client)).rules
    assert (rules.minimum, rules.flowers) == (2, False)
    assert not room_at(start_game(client, game="riichi")).rules.red_fives
    assert room_at(start_game(client, game="riichi", preset="tenhou")).rules.red_fives


def test_a_wrong_choice_is_named_and_opens_no_table(client):
    response = client.post("/en/play/", {"level": "godlike", "game": "riichi"})
    assert response.status_code == 400
    assert "“godlike” is not one of the choices" in text_of(response)
    assert 'value="riichi" checked' in response.text
    assert not LiveTable.objects.exists()


def test_the_start_page_leads_back_to_the_own_games_only(client):
    address = start_game(client)
    assert address in client.get("/en/play/").text
    assert address not in Client().get("/en/play/").text


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_hand_with_the_coach_in_every_language_in_small_fragments(client, game):
    address = start_game(client, game=game, level="top")
    fix_wall(address, seed=4)
    page, turn = client.get(address), 0
    while not is_over(page):
        turn += 1
        there = address.replace("/en/", f"/{LANGUAGES[turn % len(LANGUAGES)]}/")
        page = client.post(there, {"at": moment_in(page), "move": suggested_in(page)}, headers=HTMX)
        assert page.status_code == 200
        assert len(gzip.compress(page.content)) < 10_000


@pytest.mark.parametrize("game", GAMES)
def test_the_page_is_the_same_whatever_the_hidden_tiles_are(client, game):
    address = start_game(client, game=game)
    pages, walls = set(), set()
    for seed in range(3):
        fix_wall(address, ["1479m258p369s125z"], "7z", seed, indicators="3p")
        walls.add(room_at(address).row.hand["wall"])
        pages.add(re.sub(r'csrfmiddlewaretoken" value="\w+"', "", client.get(address).text))
    assert (len(walls), len(pages)) == (3, 1)


def test_the_hand_in_play_cannot_be_reviewed(client):
    address = start_game(client)
    fix_wall(address)
    assert client.get(f"{address}review/1/").status_code == 404
    assert client.get(f"{address}review/0/").status_code == 404


@pytest.mark.parametrize("move", ["discard:9z", "win", "1:discard:1m", "", "\0", "pass"])
def test_an_illegal_move_changes_nothing(client, move):
    address = start_game(client)
    fix_wall(address, ["1479m258p369s125z"], "7z")
    response = send(client, address, move=move)
    assert response.status_code == 400
    assert "nothing was changed" in text_of(response)
    assert room_at(address).table.actions == ()


def test_a_move_without_javascript_redirects_to_the_table(client):
    address = start_game(client)
    fix_wall(address)
    page = client.get(address)
    response = client.post(address, {"at": moment_in(page), "move": moves_in(page)[0]})
    assert (response.status_code, response["Location"]) == (303, address)
    assert str(room_at(address).table.actions[0]) == f"0:{moves_in(page)[0]}"


def test_taking_back_restores_the_position_and_works_once_for_each_press(client):
    address = start_game(client)
    fix_wall(address)
    make_move(client, address)
    before, old_page = room_at(address).table, client.get(address)
    command = {"at": moment_in(make_move(client, address)), "back": 1}
    assert client.post(address, command).status_code == 303
    assert client.post(address, command).status_code == 409
    old_move = {"at": moment_in(old_page), "move": moves_in(old_page)[0]}
    assert client.post(address, old_move).status_code == 409
    assert room_at(address).table == before


def test_the_coach_speaks_always_on_request_or_never(client):
    address = start_game(client, coach="ask")
    fix_wall(address)

    def speaks(query=""):
        return "The coach suggests" in client.get(address + query).text

    assert (speaks(), speaks("?hint=1")) == (False, True)
    send(client, address, coach="off")
    assert (speaks(), speaks("?hint=1")) == (False, False)
    send(client, address, coach="on")
    assert speaks()


def test_a_win_shows_the_scorers_explanation_and_the_next_hand_follows(client):
    address = start_game(client, game="riichi")
    fix_wall(address, **WON)
    text = text_of(make_move(client, address, "win"))
    assert "You win the hand!" in text
    assert "Blessing of heaven" in text
    finished = room_at(address)
    send(client, address, next=1)
    room = room_at(address)
    assert room.table.standing == finished.table.result.settlement.after
    assert PastHand.objects.get(live_table=room.row, number=1).hand == finished.row.hand


@pytest.mark.parametrize("game", GAMES)
def test_the_last_hand_ends_in_final_results_and_a_rematch_starts_afresh(client, game):
    address = start_game(client, game=game, rounds=1, length="east")
    first = room_at(address).table.standing
    last = Standing((first.scores[0],) * 4, Wind.EAST, dealer=3)
    # The dealer, a bot, holds only lone tiles; seat 0 completes its hand with its first draw.
    fix_wall(address, ["147m147p147s2346z", "123456789p1155z"], "7z5z", standing=last)
    others_discard_their_draws(address)
    text = text_of(make_move(client, address, "win"))
    assert "the game is over" in text
    assert "Final results" in text
    send(client, address, next=1)
    assert "You win the game!" in text_of(client.get(f"{address}game/1/"))
    assert room_at(address).table.standing == first


def test_a_complete_hand_below_the_minimum_is_explained(client):
    address = start_game(client, minimum=5, coach="off")
    fix_wall(address, ["123m456p789s1199s"], "3z9p9p9p1s")
    others_discard_their_draws(address, after="0:discard:3z")
    assert "short of the minimum of 5" in text_of(client.get(address))


def test_private_pages_stay_out_of_caches_and_search_engines(client):
    response = client.get(start_game(client))
    assert "no-store" in response["Cache-Control"]
    assert "noindex" in response.text
