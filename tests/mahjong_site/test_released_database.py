"""A database from the first release must open in every later one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.lessons.play.reading import moment_in, moves_in
from tests.support.pages import text_of
from tests.support.remote import Remote
from tests.support.server import serving

FIXTURES = Path(__file__).parents[1] / "data"
KEYS = json.loads((FIXTURES / "format-1.json").read_text())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with closing(sqlite3.connect(folder / "mahjong.sqlite3")) as database, database:
        database.executescript((FIXTURES / "format-1.sql").read_text())
        database.execute("UPDATE play_game SET moved = datetime()")  # or they would have expired
    with serving(folder, DATABASE_URL="") as running:
        yield running


def test_progress_is_still_there(server):
    learner = Remote(server, {"learner": KEYS["learner"]})
    assert "3 of" in text_of(learner.ask("/en/learn/hong-kong/").text)
    assert 'name="answer"' in learner.ask("/en/review/").text
    assert "Question 2" in text_of(learner.ask("/en/drills/count-the-fu/?level=1").text)


@pytest.mark.parametrize("name", KEYS["seats"])
def test_a_game_in_mid_hand_goes_on(server, name):
    seat, player = KEYS["seats"][name], Remote(server)
    page = player.ask(seat["address"]).text
    assert sorted(moves_in(page)) == sorted(seat["moves"])
    moved = player.ask(seat["address"], {"at": moment_in(page), "move": seat["moves"][-1]}, True)
    assert moved.status == 200


@pytest.mark.parametrize("name", ["hong-kong", "riichi"])
def test_a_finished_hand_is_listed_replayed_and_played_on(server, name):
    address, player = KEYS["seats"][name]["address"], Remote(server)
    assert f'href="{address}review/1/"' in player.ask(f"{address}game/1/").text
    assert 'data-step="9"' in player.ask(f"{address}review/1/?step=9").text
    assert moves_in(player.ask(player.ask(f"{address}review/1/", {"go": 1}).location).text)


def test_finished_hands_count_on_the_progress_page(server):
    page = Remote(server, {"learner": KEYS["learner"]}).ask("/en/progress/").text
    assert 'id="games-hong-kong"' in page
    assert 'id="games-riichi"' in page
