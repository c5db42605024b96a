import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations, follow, settled

from .line import key

BOTH_WAYS = pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])


def tap(page, selector, script=True):
    if script:
        page.locator(selector).first.click()
        settled(page)
    else:
        follow(page, page.locator(selector).first)


def choose(page, selector, script=True):
    page.locator(selector).click()
    if script:
        settled(page)
    else:
        follow(page, page.locator("#update"))


def switch_language(page, code):
    page.locator(".languages summary").click()
    follow(page, page.locator(f'.languages a[lang="{code}"]'))
    expect(page.locator("html")).to_have_attribute("lang", code)


@BOTH_WAYS
def test_counting_a_hand_by_tapping(visit, script):
    page = visit("/en/simulators/fan-counter/", script=script)
    tap(page, "#clear", script)
    for call, tile in (("pon", "7z"), ("chi", "1s"), ("closed_kan", "9s"), ("chi", "4s")):
        page.locator(f"#mode-{call}").click()
        settled(page)
        tap(page, key(tile), script)
    expect(page.locator(key("9s"))).to_be_disabled()
    tap(page, key("3z"), script)
    tap(page, key("4z"), script)
    expect(page.locator(".verdict")).to_have_text("Not complete")
    tap(page, "#undo", script)
    tap(page, key("3z"), script)
    expect(page.locator(".verdict")).to_contain_text("5 fan")
    choose(page, "#self_draw-1", script)
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("6 fan")
    switch_language(page, "ar")
    expect(page.locator("tfoot .figure")).to_have_text("6")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")


@BOTH_WAYS
def test_the_noten_table_in_its_chapter_with_back_reload_and_language(visit, script):
    page = visit("/en/rules/riichi/tenpai-and-noten/", script=script)
    sums = page.locator("#simulator .sum")
    choose(page, "#tenpai-W", script)
    expect(sums).to_have_text(["+1,500", "−1,500", "+1,500", "−1,500"])
    choose(page, "#tenpai-E", script)
    page.reload()
    expect(sums).to_have_text(["−1,000", "−1,000", "+3,000", "−1,000"])
    switch_language(page, "de")
    assert "/de/rules/riichi/tenpai-and-noten/" in page.url
    expect(sums).to_have_text(["−1.000", "−1.000", "+3.000", "−1.000"])
    if script:
        assert not axe_violations(page)


def test_without_javascript_back_returns_to_the_state_before(visit):
    page = visit("/en/simulators/fan-counter/?hand=1m", script=False)
    tap(page, key("2m"), script=False)
    tap(page, key("3m"), script=False)
    expect(page.locator(".held button")).to_have_count(3)
    page.go_back()
    expect(page.locator(".held button")).to_have_count(2)
    expect(page.locator("h1")).to_have_text("Fan counter")


def test_taps_made_while_an_answer_is_on_its_way_all_count(visit):
    page = visit("/en/simulators/fan-counter/?hand=")
    page.evaluate("for (const n of '1234') document.querySelector(`[value='add:${n}m']`).click()")
    expect(page).to_have_url(re.compile("hand=1234m$"))


def test_typing_and_the_keyboard(visit):
    page = visit("/en/simulators/riichi-score/?hand=")
    page.locator(key("1m")).focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    settled(page)
    expect(page.locator(key("1p"))).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("Add 13 more tiles.")
    page.locator("#fold-typing summary").press("Enter")
    page.locator("#hand").fill("234 567m 234 88p 456x")
    page.keyboard.press("Enter")
    expect(page.locator("#hand-error")).to_contain_text("is not a suit")
    settled(page)
    expect(page.locator("#hand")).to_have_value("234 567m 234 88p 456x")
    page.locator("#hand").fill("234 567m 234 88p 456s")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("2,000 points")
    settled(page)
    assert not axe_violations(page)


def test_a_lost_request_says_so_and_keeps_what_was_entered(visit):
    page = visit("/en/simulators/han-fu-table/")
    page.route("**/han-fu-table/?*", lambda route: route.abort())
    page.locator("#honba").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("Your taps are waiting")
    page.unroute_all(behavior="wait")
    tap(page, "#cell-1-30")
    expect(page.locator(".result .figure")).to_have_text("1,600")
    expect(page.locator("#trouble")).to_be_empty()


@BOTH_WAYS
def test_keeping_the_score(visit, script):
    page = visit("/en/simulators/scorekeeper/?name1=Mei", script=script)
    choose(page, "#winners-1", script)
    choose(page, "#discarder-3", script)
    page.locator("#han-3").click()
    tap(page, "#record", script)
    page.reload()
    expect(page.locator("#standing .sum")).to_have_text(["25,000", "28,900", "25,000", "21,100"])
    expect(page.locator(".dealing")).to_contain_text("Mei")
    if script:
        page.goto("/en/simulators/scorekeeper/")
        follow(page, page.locator("#resume a"))
    tap(page, "#take-back", script)
    expect(page.locator("#standing .sum")).to_have_text(["25,000"] * 4)
