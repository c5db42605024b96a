import re
from dataclasses import replace

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.test import Client

from lessons.learn import courses
from lessons.progress import achievements, learners
from lessons.progress.models import Device, DrillAnswer, FinishedStep, Learner, ReviewItem
from tests.lessons.learn.answers import answer_step, arrive, outcome
from tests.support.pages import text_of

pytestmark = [pytest.mark.storage, pytest.mark.django_db]
NOTEN = "/en/drills/noten-payments/?level=1&n=5"


def continues_at(client, game="riichi"):
    page = client.get(f"/en/learn/{game}/").content.decode()
    return re.search(rf'id="continue-{game}"[^>]* href="([^"]+)"', page)[1]


def test_the_migrations_match_the_models():
    call_command("makemigrations", "progress", check=True, dry_run=True, verbosity=0)


def test_nothing_is_stored_before_the_first_answer(client):
    for path in ("learn/", "learn/riichi/suits/", "drills/safe-tile/", "review/", "progress/"):
        client.get(f"/en/{path}")
    assert not Learner.objects.exists()
    answer_step(client, "suits/dots")
    assert FinishedStep.objects.get().step == "suits/dots"


def test_only_a_hash_of_the_cookie_is_stored(client, settings):
    settings.SECURE_COOKIES = True
    cookie = answer_step(arrive(client), "suits/dots").cookies[learners.COOKIE]
    assert cookie["secure"]
    assert cookie["httponly"]
    assert Device.objects.get().digest == learners.digest(cookie.value) != cookie.value


def test_a_junk_cookie_is_replaced(client):
    client.cookies[learners.COOKIE] = "x"
    assert outcome(answer_step(client, "suits/dots")) == "good"
    assert continues_at(client).endswith("?step=bamboo")


def test_two_tabs_that_send_the_first_answer_reach_one_learner(client):
    tab = Client()
    tab.cookies.load({name: one.value for name, one in arrive(client).cookies.items()})
    answer_step(client, "suits/dots")
    answer_step(tab, "suits/dots")
    answer_step(tab, "suits/bamboo")
    assert achievements.finished_steps(Learner.objects.get()) == ["suits/dots", "suits/bamboo"]


def test_an_answer_with_cookies_needs_the_csrf_token():
    client = arrive(Client(enforce_csrf_checks=True))
    assert answer_step(client, "suits/dots").status_code == 403
    assert not Learner.objects.exists()
    token = {"X-CSRFToken": client.cookies["csrftoken"].value}
    assert outcome(answer_step(client, "suits/dots", headers=token)) == "good"
    assert FinishedStep.objects.count() == 1


def test_an_answer_costs_two_queries(client, django_assert_num_queries):
    answer_step(arrive(client), "suits/dots")
    with django_assert_num_queries(2):
        answer_step(client, "suits/bamboo")


def test_a_wrong_answer_or_a_shown_solution_does_not_finish_a_step(client):
    answer_step(arrive(client), "suits/dots", right=False)
    client.post("/en/learn/riichi/suits/?step=bamboo", {"solution": "1"})
    assert not FinishedStep.objects.exists()
    assert ReviewItem.objects.count() == 2


def test_a_shared_lesson_counts_for_both_courses(client):
    answer_step(arrive(client), "sets/pair")
    for game in courses.COURSES:
        assert continues_at(client, game) == f"/en/learn/{game}/sets/?step=alike"


def test_continue_goes_on_from_the_last_lesson_and_returns_to_skipped_ones(client):
    arrive(client)
    for step in courses.LESSONS["honba"].steps:
        answer_step(client, f"honba/{step.slug}")
    assert continues_at(client) == "/en/play/guided/riichi/"
    courses.finish_guided_hand(Learner.objects.get(), "riichi")
    assert continues_at(client) == "/en/learn/riichi/suits/"


def test_a_finished_course_offers_a_game(client):
    answer_step(arrive(client), "suits/dots")
    for stop in courses.progress_in("riichi", []).first.lessons:
        for key in stop.keys:
            achievements.finish_step(Learner.objects.get(), key)
    assert "Course finished" in text_of(client.get("/en/learn/riichi/"))


def test_reordering_and_adding_steps_keeps_progress(client, monkeypatch):
    answer_step(arrive(client), "suits/dots")
    dots, bamboo = courses.LESSONS["suits"].steps[:2]
    changed = replace(courses.LESSONS["suits"], steps=(replace(bamboo, slug="new"), bamboo, dots))
    monkeypatch.setitem(courses.COURSES, "riichi", (changed,))
    assert "Steps done: 1 of 3" in text_of(client.get("/en/learn/riichi/"))


def test_only_the_first_answer_to_a_drill_question_counts(client):
    arrive(client).post(NOTEN, {"answer": "7"})
    for amount in ("1000", "1500", "3000"):
        client.post(NOTEN, {"answer": amount})
    assert DrillAnswer.objects.get().right is False
    assert ReviewItem.objects.count() == 1
    assert "Right: 0 of 1" in text_of(client.get("/en/drills/"))


def test_a_drill_goes_on_after_the_last_question_answered(client):
    arrive(client).post(NOTEN, {"answer": "7"})
    assert "Question 6" in text_of(client.get("/en/drills/noten-payments/"))


@pytest.mark.parametrize("failing", ["", "INSERT"], ids=["unreachable", "full"])
def test_a_failing_database_leaves_lessons_and_drills_working(client, failing):
    def refuse(execute, sql, *rest):
        if sql.startswith(failing) and "SAVEPOINT" not in sql:
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    arrive(client)
    with connection.execute_wrapper(refuse):
        for response in (answer_step(client, "suits/dots"), client.post(NOTEN, {"answer": "7"})):
            assert outcome(response)
            assert "This answer was not saved" in text_of(response)
        for path in ("learn/", "learn/riichi/", "drills/", "drills/safe-tile/", "review/"):
            assert client.get(f"/en/{path}").status_code == 200
        assert client.post("/en/progress/link/").status_code == 503
    assert not Learner.objects.exists()
