"""The replay's controls."""

import re

import pytest
from playwright.sync_api import expect

from lessons.play.guided_hands import SCRIPTS
from tests.browser.line import answers_held
from tests.lessons.play.wire import Player, act
from tests.support.chromium import follow, settled


@pytest.fixture
def replay(site):
    """The address of the guided riichi hand's replay."""
    player = Player(site)
    player.sit("/en/play/guided/riichi/", go=1)
    for step in SCRIPTS["riichi"].steps:
        act(player, move=step.move)
    return f"{player.address}review/1/"


def at_step(page, step):
    expect(page.locator("#caption")).to_have_attribute("data-step", str(step))
    settled(page)
    expect(page.locator("#slider")).to_have_value(str(step))


def test_buttons_keys_and_slider_step_and_no_quick_press_is_lost(visit, replay):
    page = visit(replay)
    for control, step in (("#step-on", 2), ("#step-own", 5), ("#step-back", 4)):
        page.locator(control).click()
        at_step(page, step)
        expect(page.locator(control)).to_be_focused()
    page.evaluate("tapGap = 50")
    with answers_held(page):
        for key in ["ArrowRight"] * 5 + ["ArrowLeft"]:
            page.keyboard.press(key)
        page.locator("#open-hands").press("Space")
        expect(page.locator("#slider")).to_have_value("8")
    at_step(page, 8)
    page.locator("#slider").fill("1")
    at_step(page, 1)
    with answers_held(page):
        for _ in range(2):
            page.locator("#step-own").click()
    at_step(page, 8)  # the learner's second discard is step 5, and the call that follows it step 8
    expect(page.locator(".open-rack")).to_have_count(0)
    page.locator("#slider").fill("20")
    at_step(page, 20)
    page.locator("#slider").press("ArrowLeft")
    at_step(page, 19)
    page.reload()
    at_step(page, 19)
    expect(page.locator(".open-rack")).to_have_count(0)


@pytest.mark.slow
def test_without_javascript_the_slider_a_seat_and_playing_on_work(visit, replay):
    page = visit(replay, script=False)
    page.locator("#slider").fill("2")
    follow(page, page.locator("#slide"))
    follow(page, page.locator("#seat-1"))
    expect(page.locator("#caption")).to_contain_text("Plum · Discard")
    follow(page, page.locator("#play-on"))
    expect(page).to_have_url(re.compile(r"/play/seat/[\w-]+/$"))
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    expect(page.locator(".side3 .pond .t")).to_have_count(1)
