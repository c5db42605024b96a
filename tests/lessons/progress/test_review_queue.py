import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from lessons.learn.courses import LESSONS
from lessons.progress import review_queue
from lessons.progress.models import Learner, ReviewItem
from tests.lessons.learn.answers import answer_step, arrive, outcome, wrong_answer
from tests.support.pages import text_of

pytestmark = [pytest.mark.storage, pytest.mark.django_db]
QUESTION = LESSONS["suits"].step("dots").question
RIGHT, WRONG = {"answer": QUESTION.solution()}, {"answer": wrong_answer(QUESTION)}


@pytest.fixture
def missed(client):
    answer_step(arrive(client), "suits/dots", right=False)
    return client


def due_address(client):
    found = re.search(r'hx-post="([^"]+)"', client.get("/en/review/").content.decode())
    return found and found[1].replace("&amp;", "&")


def minutes_to_wait():
    return round((ReviewItem.objects.get().due - timezone.now()) / timedelta(minutes=10)) * 10


def let_time_pass():
    ReviewItem.objects.update(due=timezone.now() - timedelta(seconds=1))


def test_a_missed_question_comes_back_at_growing_intervals_until_it_is_learnt(missed):
    for days in (1, 3, 7, 21):
        assert outcome(missed.post(due_address(missed), RIGHT)) == "good"
        assert minutes_to_wait() == days * 24 * 60
        assert due_address(missed) is None
        let_time_pass()
    missed.post(due_address(missed), RIGHT)
    assert ReviewItem.objects.get().due is None
    answer_step(missed, "suits/dots", right=False)
    assert due_address(missed)


def test_a_miss_starts_the_intervals_again_and_a_retry_does_not_count(missed):
    missed.post(due_address(missed), RIGHT)
    let_time_pass()
    address = due_address(missed)
    missed.post(address, WRONG)
    assert outcome(missed.post(address, RIGHT)) == "good"
    assert (ReviewItem.objects.get().streak, minutes_to_wait()) == (0, 10)
    assert "Time until the next one" in text_of(missed.get("/en/review/"))


def test_an_answer_sent_again_counts_once_even_days_later(missed):
    address = due_address(missed)
    missed.post(address, RIGHT)
    missed.post(address, RIGHT)
    let_time_pass()
    missed.post(address, RIGHT)
    assert ReviewItem.objects.get().streak == 1


def test_nobody_can_answer_another_learners_question(missed):
    stranger = arrive(Client())
    answer_step(stranger, "suits/bamboo")
    assert outcome(stranger.post(due_address(missed), RIGHT)) is None
    assert ReviewItem.objects.get().turn == 0


def test_a_missed_drill_question_comes_back_as_it_was(client):
    def board(response):
        return re.search(r"<fieldset.*</fieldset>", response.content.decode(), re.DOTALL)[0]

    address = "/en/drills/best-discard/?game=riichi&level=2&n=9"
    asked = board(client.get(address))
    client.post(address, {"solution": "1"})
    assert board(client.get("/en/review/")) == asked


def test_a_link_can_put_the_latest_question_of_one_source_first(missed):
    answer_step(missed, "two-minutes/tiles", right=False)
    first, latest = ReviewItem.objects.order_by("pk")
    assert f"item={first.pk}&" in due_address(missed)
    assert f"item={latest.pk}&" in missed.get(f"/en/review/?source={latest.source}").text


def test_a_question_that_no_longer_exists_is_skipped(missed):
    ReviewItem.objects.update(payload={"lesson": "suits", "step": "gone"})
    review_queue.add(Learner.objects.get(), "unknown", "1", {})
    assert due_address(missed) is None
    answer_step(missed, "suits/bamboo", right=False)
    assert due_address(missed)


def test_a_new_miss_in_a_lesson_brings_a_waiting_question_back(missed):
    missed.post(due_address(missed), RIGHT)
    assert due_address(missed) is None
    answer_step(missed, "suits/dots", right=False)
    assert ReviewItem.objects.get().streak == 0
    assert due_address(missed)


def test_a_new_miss_in_a_drill_does_so_too(client):
    address = "/en/drills/noten-payments/?level=1&n=5"
    arrive(client).post(address, {"answer": "7"})
    ReviewItem.objects.update(due=timezone.now() + timedelta(days=3), streak=2)
    client.post(address, {"answer": "7"})
    assert due_address(client)


@pytest.mark.parametrize(
    ("address", "rules", "named"),
    [
        ("drills/is-it-complete/?game=riichi&level=2&n=1", "", "Riichi mahjong"),
        ("drills/is-it-complete/?game=hong-kong&level=2&n=1", "", "Hong Kong mahjong"),
        (
            "drills/is-it-complete/?game=hong-kong&level=2&n=1",
            "minimum=1&seven_pairs=1",
            "Hong Kong mahjong Seven pairs is a winning hand: Yes",
        ),
        (
            "drills/han-and-fu/?n=1",
            "preset=ema",
            "Riichi mahjong 4 han 30 fu and 3 han 60 fu round up to mangan (kiriage): Yes "
            "13 han pay as a yakuman (kazoe): No",
        ),
        ("learn/hong-kong/fan/", "", "Hong Kong mahjong Play with flowers and seasons: No"),
        ("learn/riichi/waits/", "", "Riichi mahjong"),
        ("learn/riichi/folding/", "", "Riichi mahjong"),
        ("learn/riichi/suits/", "", "For both games"),
    ],
)
def test_a_review_question_names_its_game_and_its_unusual_rules(client, address, rules, named):
    arrive(client).post(f"/en/{address}", {"solution": "1", "rules": rules})
    setting = re.search(r'<ul class="facts setting".*?</ul>', client.get("/en/review/").text, re.S)
    assert text_of(setting[0]) == named


@pytest.mark.parametrize("query", ["", "?source=lesson"])
def test_the_review_page_reads_a_few_rows_however_long_the_queue(missed, monkeypatch, query):
    first = ReviewItem.objects.get()
    ReviewItem.objects.bulk_create(
        ReviewItem(
            learner=first.learner, source="lesson", key=n, payload=first.payload, due=first.due
        )
        for n in range(3000)
    )
    loaded, load = [], ReviewItem.from_db
    monkeypatch.setattr(ReviewItem, "from_db", lambda *row: loaded.append(row) or load(*row))
    assert "Questions to review: more than 99" in text_of(missed.get(f"/en/review/{query}"))
    assert 1 <= len(loaded) <= 5


def test_another_language_brings_the_same_question_even_after_it_is_answered(missed):
    answer_step(missed, "suits/bamboo", right=False)
    for page in ("review/", "drills/count-the-fu/"):
        html = missed.get(f"/en/{page}").text
        here = re.search(r'hx-post="([^"]+)"', html)[1].replace("&amp;", "&")
        german = re.search(r'href="(/language/de/[^"]+)"', html)[1]
        missed.post(here, {"solution": "1"})
        assert here.replace("/en/", "/de/") in missed.get(german, follow=True).text.replace(
            "&amp;", "&"
        )
