import re
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client
from django.utils import timezone

from lessons.learn.drills import DRILLS, generate
from lessons.progress import learners, sprints, transfer
from lessons.progress.models import DrillAnswer, Learner, ReviewItem, Sprint
from simulators.engine.riichi.rules import TENHOU
from tests.lessons.learn.answers import arrive, right_answer, wrong_answer
from tests.support.pages import text_of

pytestmark = [pytest.mark.storage, pytest.mark.django_db]
SPRINT = "/en/drills/han-and-fu/sprint/?level=1"


def start(client):
    return arrive(client).post(SPRINT, {"start": "1"})


def form_of(page):
    return unescape(re.search(r'hx-post="([^"]+)"', page.text)[1])


def answer(client, page, pick=right_answer):
    run = Sprint.objects.get(number=form_of(page).rpartition("n=")[2])
    question = generate(sprints.exercise_of(run), TENHOU)
    return client.post(form_of(page), {"answer": pick(question)})


def let_pass(seconds):
    Sprint.objects.update(ends=timezone.now() + timedelta(seconds=120 - seconds))


def run(client, right):
    page = start(client)
    for _ in range(right):
        page = answer(client, page)
    let_pass(130)
    return text_of(client.get(SPRINT))


def test_a_drill_is_untimed_unless_the_learner_asks(client):
    assert "data-seconds" not in client.get("/en/drills/han-and-fu/").text
    page = client.get(SPRINT)
    assert "in two minutes. Three misses end the sprint." in text_of(page)
    assert not Sprint.objects.exists()
    assert 'data-seconds="120"' in start(client).text


@pytest.mark.parametrize("slug", DRILLS)
def test_every_drill_can_be_a_sprint(client, slug):
    address = f"/en/drills/{slug}/sprint/"
    assert address in arrive(client).get(f"/en/drills/{slug}/").text
    page = client.post(address, {"start": "1"})
    assert "Missed: 1 of 3" in text_of(client.post(form_of(page), {"solution": "1"}))


def test_the_best_is_kept_and_a_better_run_is_greeted(client):
    assert "A new personal best 2" in run(client, 2)
    assert "last sprint 1 Best sprint: 2" in run(client, 1)
    assert "last sprint 2 Best sprint: 2" in run(client, 2)
    assert "A new personal best 3" in run(client, 3)
    assert "Best sprint: 3" in text_of(client.get("/en/drills/"))
    assert not DrillAnswer.objects.exists()


def test_the_third_miss_ends_the_sprint_and_each_is_queued(client):
    page = start(client)
    for _ in range(3):
        page = answer(client, page, wrong_answer)
    assert 'id="start"' in page.text
    assert ReviewItem.objects.filter(source="drill").count() == 3


def test_an_answer_sent_twice_counts_once_and_an_unreadable_one_not_at_all(client):
    page = start(client)
    first = right_answer(generate(sprints.exercise_of(Sprint.objects.get()), TENHOU))
    assert "Enter a whole number" in text_of(client.post(form_of(page), {"answer": "x"}))
    for _ in range(2):
        client.post(form_of(page), {"answer": first})
    assert Sprint.objects.values_list("right", "missed").get() == (1, 0)


@pytest.mark.parametrize(("seconds", "counted"), [(119, 1), (121, 1), (125, 0)])
def test_the_server_keeps_the_time_with_a_little_room_for_a_slow_line(client, seconds, counted):
    page = start(client)
    let_pass(seconds)
    answer(client, page)
    assert Sprint.objects.get().best == counted


def test_a_merge_keeps_the_better_best_and_deleting_removes_it(client):
    run(client, 1)
    run(Client(), 3)
    target, source = Learner.objects.order_by("pk")
    transfer.merge(source, target)
    assert Sprint.objects.get().best == 3
    learners.forget(target)
    assert not Sprint.objects.exists()


def test_without_cookies_a_sprint_says_why_it_cannot_start(client):
    assert "sends no cookies" in text_of(client.post(SPRINT, {"start": "1"}))
