"""The site knows its learner, and tells news only once."""

import re

import pytest

from tests.lessons.learn.answers import answer_step, arrive
from tests.support.pages import text_of

pytestmark = pytest.mark.django_db


def links(response):
    return dict(re.findall(r'<a [^>]*id="([\w-]+)"[^>]* href="([^"]+)"', response.text))


def shared_link(client, address):
    return re.search(r'href="([^"]+)" id="share"', client.get(address).text)[1]


@pytest.fixture
def learner(client):
    client.get("/en/learn/riichi/dora/")
    answer_step(client, "dora/next")
    answer_step(client, "dora/winds", right=False)
    return client


def test_a_stranger_is_offered_the_first_lesson_and_todays_puzzle(
    client, django_assert_num_queries
):
    with django_assert_num_queries(0):
        page = client.get("/en/").text
    assert "Start with two minutes" in page
    assert 'href="/en/puzzles/daily/"' in page
    assert "Welcome back" not in page


def test_a_learner_is_offered_their_next_step_their_reviews_and_todays_puzzle(learner):
    page = learner.get("/en/")
    assert links(page) == {
        "continue": "/en/learn/riichi/dora/?step=nine",
        "review": "/en/review/",
        "daily": "/en/puzzles/daily/?game=riichi",
        "keep-score": "/en/simulators/scorekeeper/?game=riichi",
    }
    assert "1 question to review" in page.text
    assert "Start with two minutes" not in page.text
    assert "no-store" in page["Cache-Control"]


def test_a_new_device_tells_the_game_from_the_progress(learner):
    del learner.cookies["game"]
    assert links(learner.get("/en/"))["continue"] == "/en/learn/riichi/dora/?step=nine"


def test_the_copy_kept_for_offline_reading_holds_nothing_of_the_learner(learner):
    assert "Welcome back" not in learner.get("/en/", headers={"X-Kept-Copy": "1"}).text


@pytest.mark.parametrize("game", ["hong-kong", "riichi"])
def test_shared_simulators_and_drills_open_in_the_game_being_learnt(client, game):
    client.get(f"/en/learn/{game}/suits/")
    index = client.get("/en/simulators/").text
    assert 'href="/en/simulators/fan-counter/"' in index
    for slug in ("hand-analyser", "claims", "scorekeeper", "why-no-win"):
        assert f'href="/en/simulators/{slug}/?game={game}"' in index
        assert f"game={game}" in shared_link(client, f"/en/simulators/{slug}/")
    assert f"?game={game}&amp;level=1&amp;n=1" in client.get("/en/drills/best-discard/").text


def test_a_shared_link_means_the_same_whatever_its_reader_learns(client):
    client.get("/en/learn/riichi/")
    assert "game=hong-kong" in shared_link(client, "/en/simulators/claims/?hand=123m")
    drill = client.get("/en/drills/best-discard/?n=4").text
    assert 'hx-post="/en/drills/best-discard/?game=hong-kong&amp;level=1&amp;n=4"' in drill


def test_a_chapter_links_to_a_shared_simulator_with_its_own_game(client):
    page = client.get("/en/rules/hong-kong/payment/").text
    assert 'href="/en/simulators/scorekeeper/?game=hong-kong"' in page


@pytest.mark.parametrize(
    ("form", "news"),
    [("progress/delete/", "Your data has been deleted"), ("house-rules/", "house rules are saved")],
)
def test_news_of_a_form_is_told_once(client, form, news):
    told = arrive(client).post(f"/en/{form}", follow=True)
    assert news in text_of(told)
    assert "no-store" in told["Cache-Control"]
    assert news not in text_of(client.get(told.redirect_chain[-1][0]))


def test_the_old_address_of_that_news_still_opens_and_claims_nothing(learner):
    assert "has been deleted" not in text_of(learner.get("/en/progress/?done=deleted"))
