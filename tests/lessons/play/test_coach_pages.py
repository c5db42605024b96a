"""What the coach shows at the table, in a hand's review and after a game."""

import re

import pytest

from lessons.learn import review_sources
from lessons.play.models import LiveTable
from lessons.progress.models import ReviewItem
from lessons.replay import stored
from lessons.replay.report import LESSONS, practice_for
from simulators.display.games import GAMES
from simulators.engine.coach.differences import THEMES
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.standing import Standing
from tests.support.pages import LANGUAGES, text_of

from .playing import (
    fix_wall,
    fixed_hand,
    make_move,
    others_discard_their_draws,
    room_at,
    start_game,
)

pytestmark = pytest.mark.django_db
SCATTERED = ["258m369p147s1346z", "369m258p258s1346z", "3699m147p369s135z"]


def test_a_close_choice_is_called_close_and_its_numbers_are_folded_away(client):
    address = start_game(client, game="riichi")
    fix_wall(address, ["23m456p23789s11p5z"], "6z", indicators="1z")
    page = client.get(address)
    assert re.search(r"A close choice: discarding \[\w+ dragon\] is about as good", text_of(page))
    numbers = re.search(r'<details class="numbers" id="numbers">.*?</details>', page.text, re.S)[0]
    assert re.search(r"Chance of winning \d+% \d+% Points for a win [\d,]+", text_of(numbers))


def test_in_the_last_hand_it_says_what_the_next_place_takes(client):
    address = start_game(client, game="riichi", length="east")
    standing = Standing((20_000, 40_000, 13_000, 27_000), dealer=3)
    fix_wall(address, [SCATTERED[0], "23m456p23789s11p5z"], "1z7z", standing=standing)
    others_discard_their_draws(address)
    assert "You need 3,900 points from East to come second." in text_of(client.get(address))


def test_it_says_why_it_turns_to_defence(client):
    address = start_game(client, game="riichi")
    hands = ["123456789m1122z", "2479m2455p13678s", "369p147s3567z188m", "369p258s3567z188p"]
    standing = Standing((25_000,) * 4, dealer=3)
    fix_wall(address, hands, "4z3z4z4z7s6p", indicators="5z", standing=standing)
    first_round = "3:discard:4z 0:discard:3z 1:discard:4z 2:discard:4z"
    others_discard_their_draws(address, after=f"{first_round} 3:riichi:7s 0:pass")
    said = "Change of plan: give up the hand and defend. Another player has declared riichi."
    assert said in text_of(client.get(address))


@pytest.fixture
def passed_win(client):
    """A game of one hand. The learner throws away a win, and wins on the next draw."""
    address = start_game(client, game="riichi", level="gentle")
    LiveTable.objects.update(hand_limit=1)
    fix_wall(address, ["23m456p22288s777z", *SCATTERED], "5z9s9s9s1m9p9p9p4m", indicators="3z")
    others_discard_their_draws(address, after="0:riichi:5z")
    so_far = room_at(address).row.hand["actions"]
    others_discard_their_draws(address, after=f"{so_far} 0:discard:1m")
    make_move(client, address, "win")
    return address


def test_a_blunder_is_graded_priced_and_set_beside_the_better_move(client, passed_win):
    page = client.get(f"{passed_win}review/1/").text
    cards = [text_of(one) for one in re.findall(r'card decision">(.*?)</section>', page, re.S)]
    assert "Blunder The hand could have won at once" in cards[0]
    assert re.search(r"Average cost in points: about [\d,]+\.", cards[0])
    assert "You Discard [1 characters] Coach Tsumo Hand Tenpai Complete" in cards[0]
    assert "further from winning" not in cards[0]
    step = re.search(r'href="(\?[^"]*)#step"', page)[1].replace("&amp;", "&")
    shown = re.search(
        r'id="coach">(.*?)id="seats', client.get(f"{passed_win}review/1/{step}").text, re.S
    )
    assert "Blunder The hand could have won at once" in text_of(shown[1])


@pytest.mark.parametrize("page", ["review/1/", "game/1/"])
def test_a_hand_and_a_game_get_a_summary_with_a_lesson(client, passed_win, page):
    shown = client.get(passed_win + page)
    assert "1 Blunder" in text_of(shown)
    assert "To practise: Seeing a win" in text_of(shown)
    assert 'id="practise" href="/en/learn/riichi/complete-hand/"' in shown.text
    for code in set(LANGUAGES) - {"en"}:
        other = text_of(client.get(passed_win.replace("/en/", f"/{code}/") + page))
        assert "%(" not in other
        assert "Blunder" not in other


def test_a_hand_stored_without_a_summary_gets_the_same_one(client, passed_win):
    hand = room_at(passed_win).row.hand
    assert stored.summary_from(hand, 0).grades["blunder"] == 1
    before = text_of(client.get(f"{passed_win}game/1/"))
    LiveTable.objects.update(hand={key: one for key, one in hand.items() if key != "summaries"})
    assert text_of(client.get(f"{passed_win}game/1/")) == before


def test_only_what_is_presented_is_queued(client, passed_win):
    presented = client.get(f"{passed_win}review/1/").text.count('class="card decision"')
    assert ReviewItem.objects.count() == presented > 0


def test_a_stored_question_about_a_trifle_opens_and_accepts_either_move():
    hand = fixed_hand(TENHOU, ["23m456p23789s11p5z"], "6z", indicators="1z")
    payload = {"rules": stored.rules_json(TENHOU), "hand": hand | {"actions": "0:discard:6z"}}
    question = review_sources.recall("play", payload).question
    right = {str(one) for key, one in question.actions.items() if question.judge((key,)).right}
    assert {"0:discard:5z", "0:discard:6z"} <= right
    assert "0:discard:5p" not in right


@pytest.mark.parametrize("game", GAMES)
def test_every_theme_of_a_game_leads_to_a_page_that_has_it(client, game):
    assert LESSONS.keys() == set(THEMES.values())
    for theme in LESSONS.keys() - ({"furiten", "riichi"} if game == "hong-kong" else set()):
        path, _, anchor = practice_for(game, theme).address.partition("#")
        page = client.get(path)
        assert page.status_code == 200
        assert not anchor or f'id="{anchor}"' in page.text
