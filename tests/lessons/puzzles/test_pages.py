import re

import pytest
from django.db import OperationalError, connection
from django.test import Client

from lessons.play.models import LiveTable
from lessons.play.room import Room
from lessons.puzzles.bank import BANK
from lessons.puzzles.themes import themes_of
from simulators.display.games import GAMES
from tests.lessons.learn.answers import outcome
from tests.lessons.learn.test_lessons import JAPANESE
from tests.lessons.play.playing import finish_hand
from tests.support.pages import LANGUAGES, text_of

from .solving import solve, some

pytestmark = pytest.mark.django_db
KINDS = [(game, theme) for game in GAMES for theme in themes_of(game)]
NAMES = [f"{game}/{theme.slug}" for game, theme in KINDS]


@pytest.mark.parametrize(
    "code", ["en", *(pytest.param(one, marks=pytest.mark.slow) for one in LANGUAGES[1:])]
)
@pytest.mark.parametrize(("game", "theme"), KINDS, ids=NAMES)
def test_an_answer_is_explained_with_both_moves_and_links_to_its_lesson(client, game, theme, code):
    puzzle = some(game, theme.slug)[0]
    for right, expected in ((False, "bad"), (True, "good")):
        page = solve(client, puzzle, right=right, code=code)
        assert outcome(page) == expected
        assert re.search(r'<table class="compared">.*?(<th scope="col">.*?){2}', page.text, re.S)
        assert f'href="/{code}/learn/{game}/{theme.lessons[game]}/"' in page.text
        if (game, code) == ("hong-kong", "en"):
            assert not re.search(JAPANESE, text_of(page), re.IGNORECASE)


def test_an_open_puzzle_gives_nothing_away(client):
    page = client.get(f"/en/puzzles/{some()[0].id}/").text
    assert 'class="board"' in page
    assert not re.search(r'class="compared"|open-rack|id="lesson"|Take it or pass', page)


def test_the_puzzle_of_the_day_is_the_same_for_all_and_answered_at_its_own_address():
    def address(client, query=""):
        return re.search(r'hx-post="([^"]+)"', client.get(f"/en/puzzles/daily/{query}").text)[1]

    learner = Client()
    learner.get("/en/learn/riichi/")
    assert address(learner) == address(Client(), "?game=riichi") != address(Client())
    assert BANK.puzzles[address(learner).split("/")[-2]].game == "riichi"


def test_a_theme_stays_chosen_from_puzzle_to_puzzle(client):
    address = client.get("/en/puzzles/next/?game=riichi&theme=waits")["Location"]
    assert BANK.puzzles[address.split("/")[-2]].theme == "waits"
    page = client.post(address, {"solution": "1"})
    assert 'href="/en/puzzles/next/?game=riichi&amp;theme=waits"' in page.text


@pytest.mark.parametrize("path", ["zzz/", "next/?game=go", "next/?game=hong-kong&theme=riichi"])
def test_a_puzzle_that_does_not_exist_is_not_found(client, path):
    assert client.get(f"/en/puzzles/{path}").status_code == 404


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("theme", ["calls", "push-or-fold"])
def test_play_on_from_here_opens_that_very_decision_and_plays_to_the_end(client, game, theme):
    puzzle = some(game, theme)[1]
    assert f'action="/en/play/puzzle/{puzzle.id}/"' in solve(client, puzzle).text
    seat = client.post(f"/en/play/puzzle/{puzzle.id}/")["Location"]
    view = Room(LiveTable.objects.get()).view(puzzle.seat)
    assert view.hand == BANK.table(puzzle).players[puzzle.seat].hand
    assert {puzzle.answer, puzzle.rival} <= set(map(str, view.legal))
    finish_hand(client, seat)
    assert Room(LiveTable.objects.get()).closing


def test_puzzles_work_while_the_database_does_not(client):
    def refuse(*_query):
        raise OperationalError("unreachable")

    client.get("/en/puzzles/daily/")
    with connection.execute_wrapper(refuse):
        page = solve(client, some()[0])
        assert outcome(page) == "good"
        assert "This answer was not saved" in text_of(page)
        for path in ("", "puzzles/", "puzzles/next/", "drills/safe-tile/sprint/"):
            assert client.get(f"/en/{path}", follow=True).status_code == 200
