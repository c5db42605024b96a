"""A class in real browsers."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lessons.learn.drills import DRILLS
from tests.lessons.classes.school import RIGHT, WAITS, WRONG
from tests.support.chromium import DESKTOP, axe_violations, scrolls_sideways, settled

from .classroom import enter_name, go, open_class, pick, play_hand_out, tick_and_check
from .line import Line, double_tap, key, touch

pytestmark = pytest.mark.classes
NAMES = {"en": "Ann", "es": "Íñigo", "ar": "ليلى"}


@pytest.mark.slow
def test_a_whole_evening(visit):
    teacher = visit("/de/", viewport=DESKTOP)
    digits = open_class(teacher, "de")
    invitation = teacher.locator("#invitation").get_attribute("href")

    # Two scan the QR code, and one types the digits.
    phones = {code: visit(invitation, locale=code, has_touch=True) for code in ("es", "ar")}
    phones["en"] = visit("/class", has_touch=True)
    phones["en"].locator("#code").fill(digits)
    go(phones["en"], "#find-class")
    for code, phone in phones.items():
        expect(phone.locator("html")).to_have_attribute("lang", code)
        enter_name(phone, NAMES[code])
    expect(teacher.locator(".names a")).to_have_text(list(NAMES.values()))
    go(teacher, "#close", "#tab-homework-list")

    # The teacher taps a position together, and sets it with a chapter's questions.
    teacher.locator("#title").fill("Warten")
    teacher.locator("#due").fill("2030-03-05")
    go(teacher, "#create")
    homework = teacher.url
    teacher.locator("#fold-positions summary").click()
    go(teacher, "#fold-positions a")
    teacher.locator("#ask").select_option("waits")
    for control in ("#clear", *map(key, ("2m", "3m", "4m", "5m", "6m", "9p", "9p"))):
        teacher.locator(control).click()
    settled(teacher)
    go(teacher, "#own-page", "#save")
    teacher.goto(homework)
    teacher.locator("#fold-positions summary").click()
    teacher.locator("[name=p]").check()
    go(teacher, "#add-positions")
    pick(teacher, "chapter", chapter="riichi/dora")

    # Each finds it on the home page.
    for code, phone in phones.items():
        phone.goto(f"/{code}/")
        expect(phone.locator("[id^=class-]")).to_contain_text("Warten")
        go(phone, "[id^=class-]", "[id^=task-]")
        tick_and_check(phone, RIGHT if code == "ar" else WRONG)
        assert not scrolls_sideways(phone)
        go(phone, "#to-class")
    go(teacher, "#tab-results")
    expect(teacher.locator("#grid tr:has(.stuck) th")).to_have_text(["Ann", "Íñigo"])
    expect(teacher.locator("#grid tr:has(.finished) th")).to_have_text(["ليلى"])
    expect(teacher.locator(".missed .wrong > b")).to_have_text("2")
    with teacher.expect_download() as download:
        teacher.locator("#csv").click()
    lines = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    rows = list(csv.reader(lines[1:], delimiter=";"))
    assert [(row[0], row[3]) for row in rows] == [("Ann", "0"), ("Íñigo", "0"), ("ليلى", "1")]

    # The question most missed goes on the projector, and the tally grows.
    go(teacher, "#project-1")
    assert "teach" not in teacher.url
    for count, (code, phone) in enumerate(phones.items(), 1):
        go(phone, "#to-question")
        tick_and_check(phone, WRONG if code == "es" else RIGHT)
        expect(teacher.locator("#answered")).to_contain_text(f" {count} von 3")
    expect(teacher.locator(".tally-bars li > b")).to_have_text(["2", "1"])
    teacher.locator("#answered").click()
    expect(teacher.locator(".tally-bars")).to_be_hidden()
    expect(teacher.locator("#solution, .tally-bars .right")).to_have_count(0)
    assert teacher.locator("#shown .scene").bounding_box()["width"] > DESKTOP["width"] / 2
    teacher.locator("#reveal").click()
    expect(teacher.locator("#solution")).to_be_in_viewport()
    expect(teacher.locator(".tally-bars .right")).to_be_visible()
    for code, phone in phones.items():
        expect(phone.locator(".outcome.bad" if code == "es" else ".outcome.good")).to_be_visible()

    # Three tables play one deal, which the teacher watches and then compares.
    go(teacher, "#leave", "#tab-tables")
    teacher.locator("#per_table-1").check()
    teacher.locator("#coach_allowed").uncheck()
    go(teacher, "#seat")
    expect(teacher.locator(".board")).to_have_count(3)
    for phone in phones.values():
        go(phone, "#to-table")
        expect(phone.locator("#watched")).to_be_visible()
    play_hand_out(list(phones.values()))
    expect(teacher.locator(".watched .shout.lasting").first).to_be_visible()
    go(teacher, "#compare-1")
    expect(teacher.locator(".endings > li")).to_have_count(3)
    for name in NAMES.values():
        expect(teacher.locator(".compared-wind").first).to_contain_text(name)


def class_with_a_question(visit, **options):
    teacher = visit("/en/", **options)
    phone = visit(f"/ar/classes/join/?code={open_class(teacher, 'en')}", has_touch=True, **options)
    enter_name(phone, "ليلى")
    go(teacher, "#tab-projector")
    pick(teacher, "link", link=f"/en/positions/?{WAITS}")
    return teacher, phone


@pytest.mark.slow
def test_a_question_is_asked_by_keyboard_and_without_javascript(visit):
    teacher, phone = class_with_a_question(visit, script=False)

    def press(page, selector):
        with page.expect_navigation():
            page.locator(selector).press("Enter")

    press(phone, "#refresh")
    press(phone, "#to-question")
    for value in RIGHT:
        phone.locator(f"#answer-{value}").press("Space")
    press(phone, "#check")
    press(teacher, "#refresh")
    expect(teacher.locator("#answered")).to_have_text("Answers: 1 of 1")
    press(teacher, "#reveal")
    press(phone, "#refresh")
    expect(phone.locator(".outcome.good")).to_be_visible()


@pytest.mark.slow
def test_on_a_slow_line_a_double_tap_counts_once_and_back_shows_the_present(visit):
    teacher, phone = class_with_a_question(visit, viewport={"width": 740, "height": 360})
    Line(phone).set(800)
    go(phone, "#to-question")
    touch(phone, *(f"#answer-{value}" for value in RIGHT))
    with phone.expect_response(lambda response: "seen=" in response.url):
        pass  # a poll must not clear the ticks
    double_tap(phone, "#check", answer_between=False)
    expect(phone.locator("#counted")).to_be_visible()
    expect(teacher.locator(".tally-bars li > b")).to_have_text(["1"])
    teacher.locator("#reveal").click()
    expect(phone.locator(".outcome.good")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#to-question")).to_be_visible()
    phone.go_forward()
    expect(phone.locator(".outcome.good")).to_be_visible()


@pytest.mark.slow
def test_a_whole_table_is_tapped_together_on_a_slow_line(visit):
    page = visit("/ar/positions/?game=riichi&ask=safe&hand=3479m2468p12388s6m", has_touch=True)
    Line(page).set(800)
    touch(page, "#editing-across", key("1z"), key("4p"))
    settled(page)
    page.locator("#riichi_across").select_option("2")
    touch(page, "#editing-left")
    settled(page)
    touch(page, "#mode-pon", key("7z"), "#fill")
    settled(page)
    assert not axe_violations(page)
    go(page, "#own-page")
    expect(page.locator(".side2 .pond .t")).to_have_count(2)
    expect(page.locator(".side3 .sets .t7z")).to_have_count(3)
    touch(page, "#question .pick:has(.t4p)")
    expect(page.locator(".outcome.good")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("code", "paper"), [("de", "A4"), ("ar", "Letter")])
def test_six_questions_fit_one_side_and_twelve_one_leaf(visit, code, paper):
    page = visit(f"/{code}/classes/guide/", viewport=DESKTOP)

    def sides():
        page.evaluate("document.fonts.ready")
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))

    assert sides() == 1
    too_long = []
    for slug, drill in DRILLS.items():
        for count, most in ((6, 1), (12, 2)):
            query = f"drill={slug}&game={drill.games[-1]}&level=3&count={count}"
            page.goto(f"/{code}/worksheets/sheet/?{query}")
            too_long += [(slug, count)] * (sides() > most)
    assert not too_long
