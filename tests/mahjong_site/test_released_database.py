"""A database from an earlier release must open in every later one."""

import json

import pytest
from django.apps import apps

from tests.lessons.play.reading import moment_in, moves_in
from tests.support.fixtures import EVERYTHING, FIXTURES, load, shows_everything
from tests.support.pages import text_of
from tests.support.remote import Remote
from tests.support.server import serving

KEYS = json.loads((FIXTURES / "format-1.json").read_text())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    load("format-1", folder)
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


def test_the_latest_fixture_has_a_row_of_every_kind():
    script = (FIXTURES / "everything.sql").read_text("utf-8")
    tables = [model._meta.db_table for model in apps.get_models()]
    assert [table for table in tables if f'INSERT INTO "{table}"' not in script] == []


def test_everything_that_can_be_stored_opens_and_the_game_goes_on(tmp_path):
    load("everything", tmp_path)
    with serving(tmp_path, DATABASE_URL="") as server:
        shows_everything(server)
        seat, player = EVERYTHING["seat"], Remote(server)
        page = player.ask(seat["address"]).text
        assert sorted(moves_in(page)) == sorted(seat["moves"])
        move = {"at": moment_in(page), "move": seat["moves"][-1]}
        assert player.ask(seat["address"], move, True).status == 200
