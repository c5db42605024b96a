import re
from random import Random

import pytest

from lessons.learn import courses
from lessons.learn.content.placement import PROBES
from lessons.learn.courses import SECOND_COURSES
from lessons.learn.drills import LEVELS, generate
from lessons.progress.achievements import Exercise
from lessons.progress.models import FinishedStep, Learner
from simulators.engine.hands import check_copies
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .answers import answer_step, arrive, right_answer, wrong_answer
from .judging import check_judge
from .variants import any_rules

STEPS = [step for course in SECOND_COURSES.values() for one in course for step in one.steps]


def test_the_second_courses_have_15_lessons_and_120_steps():
    assert sum(map(len, SECOND_COURSES.values())) >= 15
    assert len(STEPS) >= 120


def check_table(view):
    ponds = [one.tile for seat in view.seats for one in seat.pond]
    laid = [tile for seat in view.seats for meld in seat.melds for tile in meld.tiles]
    check_copies([*ponds, *laid, *view.hand.concealed, *view.indicators])
    assert view.hand.size == (13 if view.offer else 14)
    by_wind = [len(seat.pond) for seat in sorted(view.seats, key=lambda seat: seat.wind)]
    assert by_wind == sorted(by_wind, reverse=True)
    assert by_wind[0] - by_wind[-1] <= 1


def test_every_drawn_table_could_have_come_about():
    views = [view for step in STEPS if (view := step.question.scene().table)]
    assert len(views) >= 60
    for view in views:
        check_table(view)


@pytest.mark.parametrize("level", LEVELS)
def test_the_coach_judges_push_or_fold_as_the_rule_of_thumb_does(level):
    random, clear = Random(level), 0
    for number in range(40):
        question = generate(
            Exercise("push-or-fold", "riichi", level, number), any_rules("riichi", random)
        )
        check_table(question.view)
        assert question.judge(right_answer(question)).right, number
        verdict = question.judge(wrong_answer(question))
        clear += not verdict.right
        assert verdict.reasons
        assert "Best move" in question.working()
    assert clear >= 34


def finish(client, lesson):
    for step in lesson.steps:
        answer_step(client, lesson.key(step))


@pytest.mark.django_db
def test_a_finished_lesson_and_a_finished_course_say_so_and_what_comes_next(client):
    first, *others = SECOND_COURSES["hong-kong"]
    recap = f"/en/learn/hong-kong/{first.slug}/?step=recap"
    assert "Lesson finished" not in text_of(arrive(client).get(recap))
    finish(client, first)
    told = text_of(client.get(recap))
    assert "Lesson finished Lessons done: 1 of 5" in told
    assert "Next lesson: Changing the plan" in told
    for lesson in others:
        finish(client, lesson)
    for page in (recap, "/en/learn/hong-kong/second-course/"):
        html = client.get(page).text
        assert 'id="course-finished"' in html
        assert "/en/puzzles/next/?game=hong-kong" in html


@pytest.mark.parametrize("game", PROBES)
def test_a_placement_question_accepts_exactly_the_right_answers(game):
    for probe in PROBES[game]:
        check_judge(probe.question)
        assert all(game in lesson.chapters for lesson in probe.lessons)
    assert len(PROBES[game]) <= 12


def take_test(client, game, knows, code="en"):
    """Returns the address of the result."""
    page = client.get(f"/{code}/learn/{game}/placement/")
    for number, probe in enumerate(PROBES[game]):
        address = re.search(r'hx-post="([^"]+)"', page.text)[1]
        answer = (right_answer if knows(number) else wrong_answer)(probe.question)
        page = client.post(address, {"answer": answer}, headers=HTMX)
    return re.search(r'data-address="([^"]+)"', page.text)[1]


@pytest.mark.django_db
@pytest.mark.parametrize("code", LANGUAGES)
def test_the_placement_test_skips_what_was_known_and_nothing_else(client, code):
    result = take_test(client, "riichi", lambda number: number != 2, code)
    assert result.endswith("?results=11011111111")
    assert not Learner.objects.exists()
    onward = client.get(client.post(result, {"skip": "1"})["Location"]).text
    assert f'href="/{code}/learn/riichi/riichi/" aria-current="step"' in onward
    assert onward.count('class="finished"') == len(courses.COURSES["riichi"]) - 4


@pytest.mark.django_db
def test_somebody_who_knows_the_rules_goes_on_in_the_second_course(client):
    result = take_test(client, "hong-kong", lambda number: number < 5)
    for _double_tap in range(2):
        assert client.post(result, {"skip": "1"})["Location"].endswith("/second-course/")
    assert FinishedStep.objects.count() == len(courses.COURSES["hong-kong"])
    assert "Continue: Choosing a plan from the deal" in text_of(client.get("/en/"))


def test_not_knowing_is_a_miss_and_an_empty_answer_is_asked_again(client):
    address = "/en/learn/riichi/placement/"
    assert "Question 1 of 11" in text_of(client.post(address))
    assert (
        'data-address="/en/learn/riichi/placement/?results=0"'
        in client.post(address, {"solution": "1"}).text
    )


@pytest.mark.parametrize("results", ["2", "1" * 12, "１"])
def test_results_that_no_test_gives_are_not_found(client, results):
    assert client.get("/en/learn/riichi/placement/", {"results": results}).status_code == 404
