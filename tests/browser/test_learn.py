import re

import pytest
from playwright.sync_api import expect

from lessons.learn.courses import COURSES, LESSONS, SECOND_COURSES
from tests.lessons.learn.answers import wrong_answer
from tests.support.chromium import follow, scrolls_sideways, settled

from .tour_learn import give, press


def take_lesson(page, lesson, script=True):
    for step in lesson.steps:
        give(page, step.question, wrong_answer(step.question), script)
        expect(page.locator(".outcome.bad")).to_be_in_viewport()
        give(page, step.question, step.question.solution(), script)
        expect(page.locator(".outcome.good")).to_be_visible()
        assert not script or not scrolls_sideways(page), step.slug
        press(page, page.locator("#next"), script)
    expect(page.locator("#lesson-finished")).to_be_visible()


@pytest.mark.parametrize(
    ("code", "script"), [("ar", True), pytest.param("de", False, marks=pytest.mark.slow)]
)
def test_the_first_lesson_is_finished_and_remembered(visit, code, script):
    page = visit(f"/{code}/learn/hong-kong/two-minutes/", script=script)
    take_lesson(page, LESSONS["two-minutes"], script)
    page.goto(f"/{code}/learn/hong-kong/")
    expect(page.locator(".path .finished")).to_have_count(1)
    expect(page.locator("#continue-hong-kong")).to_have_attribute("href", re.compile("/suits/$"))


def test_a_step_can_be_done_by_keyboard_and_is_announced(visit):
    page = visit("/en/learn/riichi/sets/")
    page.focus("#answer-0")
    for key in ("Tab", "Space", "Tab", "Space", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#next")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Correct")
    settled(page)
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Tap three tiles")
    expect(page.locator(".pace")).to_be_focused()


def test_reload_and_back_show_the_right_step(visit):
    page, question = visit("/en/learn/riichi/sets/"), LESSONS["sets"].steps[0].question
    give(page, question, question.solution())
    press(page, page.locator("#next"), True)
    page.reload()
    expect(page.locator("#pace")).to_contain_text("Step 2 of")
    press(page, page.locator("#previous"), True)
    expect(page.locator("#pace")).to_contain_text("Step 1 of")
    expect(page.locator("h1")).to_have_text("Sets and pairs")


def test_progress_moves_to_another_device_and_can_be_deleted(visit):
    phone, question = visit("/en/learn/riichi/sets/"), LESSONS["sets"].steps[0].question
    give(phone, question, question.solution())
    phone.goto("/en/progress/")
    follow(phone, phone.locator("#new-link"))
    laptop = visit(phone.locator("#address").inner_text(), script=False)
    follow(laptop, laptop.locator("#join"))
    expect(laptop.locator(".meter").first).to_contain_text("Steps done: 1 of")
    follow(laptop, laptop.locator("#delete"))
    follow(laptop, laptop.locator("#confirm"))
    phone.goto("/en/progress/")
    expect(phone.locator(".meter").first).to_contain_text("Steps done: 0 of")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "code"), [("hong-kong", "ar"), ("riichi", "en")])
def test_a_whole_course_can_be_taken_on_a_phone(visit, game, code):
    page = visit(f"/{code}/learn/{game}/")
    follow(page, page.locator(f"#continue-{game}"))
    for lesson in COURSES[game]:
        take_lesson(page, lesson)
        follow(page, page.locator("#next-lesson"))
    page.goto(f"/{code}/learn/{game}/")
    expect(page.locator(".path .finished")).to_have_count(len(COURSES[game]))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "code"), [("hong-kong", "de"), ("riichi", "ar")])
def test_a_whole_second_course_can_be_taken_on_a_phone(visit, game, code):
    page = visit(f"/{code}/learn/{game}/second-course/")
    onward = f"#continue-{game}"
    for lesson in SECOND_COURSES[game]:
        follow(page, page.locator(onward))
        take_lesson(page, lesson)
        onward = "#next-lesson"
    expect(page.locator("#course-finished")).to_be_visible()


def test_a_number_field_takes_the_focus_and_another_language_keeps_the_question(visit):
    page = visit("/en/drills/han-and-fu/")
    expect(page.locator("#answer-0")).to_be_focused()
    page.keyboard.type("7\n")
    expect(page.locator(".outcome.bad")).to_be_visible()
    page.click(".languages summary")
    follow(page, page.locator(".languages a[lang=de]"))
    expect(page.locator("#pace")).to_have_text("Frage 1")
    expect(page.locator("#answer-0")).to_be_focused()
    page.keyboard.type("7\n")
    press(page, page.locator("#next"), True)
    expect(page.locator("#answer-0")).to_be_focused()


def test_back_does_not_say_again_that_the_data_is_deleted(visit):
    page = visit("/en/progress/delete/")
    follow(page, page.locator("#confirm"))
    expect(page.locator("#done")).to_be_visible()
    page.goto("/en/learn/")
    page.go_back()
    expect(page.locator("#delete")).to_be_visible()
    expect(page.locator("#done")).to_have_count(0)


def test_a_flower_keeps_its_number_when_other_tiles_lose_theirs(visit):
    page = visit("/en/")
    page.context.add_cookies([{"name": "corners", "value": "off", "url": page.url}])
    page.goto("/en/learn/hong-kong/flowers/")
    unseen = "rgba(0, 0, 0, 0)"
    expect(page.locator("#question .t5p")).to_have_css("color", unseen)
    for bonus in ("2f", "3g"):
        expect(page.locator(f"#question .t{bonus}")).not_to_have_css("color", unseen)
