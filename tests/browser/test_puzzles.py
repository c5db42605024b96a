"""Puzzles, sprints and the placement test, by touch on a slow line and without JavaScript."""

import re

import pytest
from playwright.sync_api import expect

from lessons.learn.content.placement import PROBES
from tests.lessons.puzzles.solving import some, value_of
from tests.support.chromium import follow, scrolls_sideways, settled

from .line import Line, double_tap
from .tour_learn import give, press


def test_a_double_tap_on_a_slow_line_is_one_attempt_and_the_hand_can_be_played_on(visit):
    puzzle = some("riichi", "defence")[0]
    page = visit(f"/ar/puzzles/{puzzle.id}/", has_touch=True)
    Line(page).set(800)
    double_tap(page, f"#answer-{value_of(puzzle, right=False)}", answer_between=False)
    expect(page.locator(".outcome.bad")).to_be_in_viewport()
    after_miss = page.locator("#rating").inner_text()
    expect(page.locator("#rating .fell")).to_be_visible()
    press(page, page.locator(f"#answer-{value_of(puzzle)}"), True)
    expect(page.locator(".explanation .compared").first).to_be_visible()
    assert page.locator("#rating").inner_text() == after_miss
    assert not scrolls_sideways(page)
    follow(page, page.locator("#play-on-button"))
    expect(page).to_have_url(re.compile("/ar/play/seat/"))
    page.go_back()
    expect(page.locator("#unrated")).to_be_visible()


@pytest.mark.slow
def test_puzzles_need_no_javascript(visit):
    page = visit("/de/", script=False)
    follow(page, page.locator(".sections a[href$='/puzzles/']"))
    follow(page, page.locator("#solve-hong-kong"))
    first = page.url
    follow(page, page.locator("#question button").first)
    expect(page.locator("#rating b")).to_be_visible()
    follow(page, page.locator("#next"))
    assert page.url != first
    follow(page, page.locator("#question button").first)
    follow(page, page.locator("#play-on-button"))
    expect(page).to_have_url(re.compile("/de/play/seat/"))


def test_a_sprints_clock_runs_down_and_then_asks_the_server(visit):
    page = visit("/en/drills/name-the-tile/sprint/", has_touch=True)
    page.clock.install()
    press(page, page.locator("#start"), True)
    double_tap(page, "#question button")
    settled(page)
    counts = [page.locator(one).inner_text() for one in ("#tally", "#misses")]
    assert counts in (["Right: 1", "Missed: 0 of 3"], ["Right: 0", "Missed: 1 of 3"])
    page.clock.fast_forward(61_000)
    expect(page.locator(".clock")).to_have_text(re.compile(r"0:\d\d"))
    with page.expect_request(lambda one: one.method == "GET" and "/sprint/" in one.url):
        page.clock.fast_forward(60_000)


@pytest.mark.parametrize("script", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_the_placement_test_leads_past_what_is_known(visit, script):
    page = visit("/es/learn/hong-kong/placement/", script=script)
    for number, probe in enumerate(PROBES["hong-kong"]):
        if number == 2 and script:
            expect(page).to_have_url(re.compile("results=11$"))
            page.reload()
        if number < 5:
            give(page, probe.question, probe.question.solution(), script)
        else:
            press(page, page.locator("#solution"), script)
    follow(page, page.locator("#skip"))
    onward = page.locator("#continue-hong-kong")
    expect(onward).to_have_attribute("href", re.compile("/choosing-a-plan/$"))
