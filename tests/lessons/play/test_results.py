"""The end of a hand and of a game, and what the progress page counts."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from lessons.play import seating, turns
from lessons.play.models import FinishedGame, LiveTable, PlayedHand
from lessons.progress import transfer
from lessons.progress.models import Learner
from simulators.engine.table import Move
from tests.support.pages import text_of

from .playing import CONTESTED, finish_hand, fix_wall, gather, make_move, room_at, send, start_game
from .reading import is_over, moment_in, moves_in
from .short_game import FINAL_RESULTS, GAMES, NAMES, final_results, play_short_game, wall

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


def win_as_dealer(client, address):
    """A blessing of heaven: in Hong Kong each of the others pays half the limit, 192."""
    fix_wall(address, ["123456789p1155z"], "5z")
    return make_move(client, address, "win")


def figures(client, game):
    page = client.get("/en/progress/").text
    return text_of(re.search(rf'id="games-{game}">.*?<tbody>(.*?)</tbody>', page, re.S)[1])


def test_a_first_game_ends_after_four_hands_although_the_dealer_stays(client):
    form = re.search(r'class="felt first-game">(.*?)</form>', client.get("/en/play/").text, re.S)[1]
    address = start_game(client, **dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)))
    for number in (1, 2, 3, 4):
        text = text_of(client.get(address))
        assert f"Hand {number} of 4" in text
        assert ("This is East 1 once more. The dealer won" in text) == (number > 1)
        text = text_of(win_as_dealer(client, address))
        assert "576 points in all, from Plum, Orchid" in text
        assert ("the game is over" in text) == ("Final results" in text) == (number == 4)
        send(client, address, next=1)
    assert "Hand 1 of 4" in text_of(client.get(address))
    assert f"{address}game/1/" in client.get(address).text
    assert final_results(client.get(f"{address}game/1/"))[0] == "1 You +2,304"


def test_a_newcomers_own_game_is_short_unless_they_choose_otherwise(client):
    assert 'name="hand_limit" value="4" checked' in client.get("/en/play/").text
    assert room_at(start_game(client)).row.hand_limit == 0
    assert 'name="hand_limit" value="0" checked' in client.get("/en/play/").text


@pytest.mark.parametrize("hands", [0, 1])
@pytest.mark.parametrize("mid_hand", [True, False])
def test_a_game_can_be_ended_early_and_played_again(client, hands, mid_hand):
    address = start_game(client)
    if hands:
        win_as_dealer(client, address)
    if hands and mid_hand:
        send(client, address, next=1)
    page = client.get(address)
    for _twice in range(2):
        results = client.post(address, {"at": moment_in(page), "end": 1}, follow=True)
        assert results.redirect_chain == [(f"{address}game/1/", 303)]
    if hands:
        assert final_results(results)[0] == "1 You +576"
    else:
        assert "No hand of this game was played to its end." in results.text
        assert "Place 1" not in results.text
    assert results.text.count('id="hand-') == hands
    assert send(client, address, move="discard:1m").status_code == 409
    assert not moves_in(client.get(address))
    client.post(address, {"at": moment_in(results), "next": 1})
    assert room_at(address).table.standing.scores == (0,) * 4
    assert client.post(address, {"at": moment_in(page), "end": 1}).status_code == 409
    finish_hand(client, address)
    assert client.get(f"{address}game/1/").text.count('id="hand-') == hands
    assert client.get(f"{address}game/2/").text.count('id="hand-') == 1


def test_a_game_with_friends_cannot_be_ended_by_one_of_them():
    host, _guest = gather("Ana", "Ben")
    host.send(start=1)
    assert host.send(end=1).status_code == 400


def test_a_result_runs_from_who_won_what_over_the_patterns_to_the_arithmetic():
    friends = gather(*NAMES, **GAMES["riichi"])
    friends[0].send(start=1)
    fix_wall(friends[0].address, **wall("riichi", 0, 3))
    friends[0].move("discard:9m")
    friends[3].move("win")
    assert "6,400 points from Ana" in text_of(friends[3].page())
    page = friends[0].page().text
    text = text_of(page[page.index('id="outcome"') :])
    parts = ["Dua wins the hand 6,400 points from you", "Ana −6,400 Points 18,600", "Han in all"]
    found = [text.index(part) for part in (*parts, "Fu in all", "The discarder pays")]
    assert found == sorted(found)
    assert "You discard [9 characters]" in text
    assert page.count('id="tile-') == 13


@pytest.mark.parametrize(
    ("game", "ready", "not_ready"),
    [("hong-kong", "Ready", "Not ready"), ("riichi", "Tenpai", "Noten")],
)
def test_a_draw_labels_each_seat(game, ready, not_ready):
    friends = gather(*NAMES, game=game, flowers=0)
    friends[0].send(start=1)
    scattered = ["258m369p147s3467z", "369m147p258s3467z", "147m258p369s3467z"]
    fix_wall(friends[0].address, ["123456789p1122z", *scattered])
    room = room_at(friends[0].address)
    while not room.table.result:  # everybody discards what they draw, and nobody wins
        seat = room.table.waiting[0]
        declines = any(one.move is Move.PASS for one in room.view(seat).legal)
        turns.move(room, seat, "pass" if declines else f"discard:{room.table.drawn}")
    room.save()
    text = text_of(friends[1].page())
    assert all(f"{name} {not_ready}" in text for name in NAMES[1:])
    assert f"Ana {ready}" in text


@pytest.mark.parametrize("game", GAMES)
def test_the_progress_page_counts_games_places_and_rates_and_outlasts_the_table(game):
    ana, _ben, cem, dua = friends = play_short_game(game)
    for friend in friends:
        friend.send(next=1)
    assert final_results(ana.client.get(f"{ana.address}game/1/")) == FINAL_RESULTS[game]
    LiveTable.objects.update(moved=F("moved") - timedelta(days=31))
    assert seating.remove_expired(10) == 1
    text = figures(dua.client, game)
    assert text.startswith("Games played 1 Places [Place 1, times: 1]")
    assert re.findall(r"\d+%", text) == ["75%", "25%", "0%"]
    assert "[Place 2, times: 1]" in figures(cem.client, game)
    assert re.findall(r"\d+%", figures(ana.client, game)) == ["0%", "25%", "0%"]


def test_a_call_counts_in_its_rate():
    east, south, west, north = friends = gather(*NAMES)
    east.send(start=1)
    fix_wall(east.address, **CONTESTED)
    moves = ("discard:3m", "pass", "pon:33m", "discard:9m", "win")
    for friend, move in zip((east, south, west, west, north), moves, strict=True):
        friend.move(move)
    rates = [re.findall(r"(\d+)%", figures(one.client, "hong-kong")) for one in friends]
    assert rates == [["0"] * 3, ["0"] * 3, ["0", "100", "100"], ["100", "0", "0"]]


def test_a_result_that_is_taken_back_is_counted_no_more(client):
    address = start_game(client)
    LiveTable.objects.update(hand_limit=1)
    assert is_over(win_as_dealer(client, address))
    send(client, address, back=1)
    assert (PlayedHand.objects.count(), FinishedGame.objects.count()) == (0, 0)
    make_move(client, address, "win")
    assert figures(client, "hong-kong").startswith("Games played 1 ")
    assert "1 / 1 100%" in figures(client, "hong-kong")


def test_statistics_follow_a_learner_into_a_merge_and_are_nobody_elses(client):
    win_as_dealer(client, start_game(client))
    assert 'id="games-hong-kong"' not in Client().get("/en/progress/").text
    transfer.merge(Learner.objects.get(), Learner.objects.create())
    assert "1 / 1 100%" in figures(client, "hong-kong")
