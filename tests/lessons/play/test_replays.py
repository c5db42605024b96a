"""A table's replays: from a seat, by the read-only link, and playing on from a position."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from lessons.play.models import FinishedGame, LiveTable, Placing, PlayedHand
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .playing import finish_hand, fix_wall, make_move, room_at, secret_in, send, start_game
from .reading import moves_in
from .short_game import FINAL_RESULTS, final_results, play_short_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def friends():
    return play_short_game("riichi")


def shared_address(friend):
    page = friend.client.get(f"{friend.address}game/1/").text
    return re.search(r'id="share">http://[^/]+([^<]*)<', page)[1]


def test_the_read_only_link_shows_the_whole_game_and_gives_away_no_seat(friends):
    link, stranger = shared_address(friends[0]), Client()
    for friend in friends:
        friend.send(next=1)
    secrets = [*(secret_in(one.address) for one in friends), secret_in(friends[0].lobby)]
    for code in LANGUAGES:
        page = stranger.get(link, headers={"Accept-Language": code}, follow=True)
        assert f'<html lang="{code}"' in page.text
        assert page.text.count("<polyline") == 8  # four lines, and their legend
        hands = re.findall(r'id="hand-\d+" href="([^"]*)"', page.text)
        assert len(hands) == 4
        shown = page.text + stranger.get(f"{hands[3]}?step=2").text
        assert not any(secret in shown for secret in secrets)
        assert "noindex" in page.text
    assert final_results(stranger.get(link, follow=True)) == FINAL_RESULTS["riichi"]
    assert stranger.get(hands[3].replace("/4/", "/5/")).status_code == 404  # the rematch's
    assert stranger.get(f"/en/play/seat/{secret_in(link)}/").status_code == 404


def test_a_game_that_goes_on_has_its_finished_hands_and_no_link(client):
    address = start_game(client)
    fix_wall(address, ["123456789p1155z"], "5z")
    make_move(client, address, "win")
    send(client, address, next=1)
    page = client.get(f"{address}game/1/").text
    assert (page.count('id="hand-'), 'id="share"' in page) == (1, False)
    assert client.get(f"{address}game/2/").status_code == 404


def test_any_seats_view_with_the_others_tiles_open_or_hidden(friends):
    def tiles_and_advice(query):
        page = friends[0].client.get(f"{friends[0].address}review/1/{query}", headers=HTMX).text
        return set(re.findall(r'class="t t(\d\w)', page)), "The coach suggests" in page

    north = {"7m", "8m", "3s", "6s", "5z", "7z"}
    indicator_and_discard = {"1p", "9m"}
    assert tiles_and_advice("?seat=3&hands=hidden") == (north | indicator_and_discard, False)
    tiles, is_advised = tiles_and_advice("?seat=3")
    assert (tiles > north | {"9m", "1m", "2m"}, is_advised) == (True, True)
    assert tiles_and_advice("?seat=3&hands=hidden&step=2")[1]


def test_a_wrong_seat_in_the_address_is_named(friends):
    page = friends[0].client.get(f"{friends[0].address}review/1/?seat=7")
    assert "Enter a whole number from 0 to 3." in text_of(page)


def test_playing_on_opens_a_game_against_bots_in_that_seat_and_changes_nothing_else(friends):
    link, stranger = f"/en/play{shared_address(friends[0])}", Client()
    before, counted = room_at(friends[0].address).row.version, PlayedHand.objects.count()
    address = stranger.post(f"{link}2/?seat=3&step=2")["Location"]
    room, page = room_at(address), stranger.get(address)
    assert (list(room.people), room.table.standing.scores) == ([3], (18600, 25000, 25000, 31400))
    assert moves_in(page) == ["win", "pass"]
    assert 'id="back"' not in page.text
    assert "You win the hand! 6,400 points from Plum" in text_of(
        make_move(stranger, address, "win")
    )
    assert stranger.get(f"{address}review/1/").status_code == 200
    assert send(stranger, address, next=1).status_code == 200
    assert room_at(friends[0].address).row.version == before
    assert PlayedHand.objects.count() == counted


@pytest.mark.parametrize(("query", "cause"), [("step=3", "has ended"), ("step=99", "from 1 to 3")])
def test_there_is_no_playing_on_from_the_end_or_from_nowhere(friends, query, cause):
    response = friends[0].client.post(f"{friends[0].address}review/1/?{query}")
    assert (response.status_code, LiveTable.objects.count()) == (400, 1)
    assert cause in text_of(response)


def test_the_review_steps_through_the_hand_with_every_tile_open(client):
    address = start_game(client, game="riichi", coach="off")
    fix_wall(address, seed=10)
    finish_hand(client, address)
    send(client, address, next=1)
    page = client.get(f"{address}review/1/")
    assert page.text.count('class="card decision"') == 3
    hands = re.findall(r'aria-label="Concealed tiles">(.*)', page.text)
    assert (len(hands), "".join(hands).count('role="img"')) == (4, 53)
    steps = int(re.search(r">1 / (\d+)<", page.text)[1])
    for step in (2, steps - 1, steps):
        response = client.get(f"{address}review/1/?step={step}", headers=HTMX)
        assert f'data-step="{step}"' in response.text
    assert client.get(f"{address}review/1/?step=x").status_code == 200


@pytest.mark.storage
def test_a_table_from_before_games_were_told_apart_gets_its_games_and_statistics(friends):
    for friend in friends:
        friend.send(next=1)
    for model in (FinishedGame, Placing, PlayedHand):
        model.objects.all().delete()
    LiveTable.objects.update(game_number=1, first_hand=1)
    import_module("lessons.play.migrations.0004_earlier_games").count_earlier_games(apps, None)
    ana, *_, dua = friends
    assert final_results(ana.client.get(f"{ana.address}game/1/")) == FINAL_RESULTS["riichi"]
    assert "Hand 1 · up to East 4" in text_of(ana.page())
    assert "Games played 1 Places [Place 1, times: 1]" in text_of(dua.client.get("/en/progress/"))
    assert PlayedHand.objects.filter(won=True).count() == 4
