"""Old phones, Safari's limits, forced colours and plain HTTP."""

import pytest
from playwright.sync_api import expect

from lessons.play.guided_hands import SCRIPTS
from tests.support.chromium import PHONE, scrolls_sideways, settled
from tests.support.older_browser import make_older

from .line import key
from .table import begin_guided, move_button, play, press

ON_ITS_SIDE = {"width": 740, "height": 360}
SIZES = """() => [...document.querySelectorAll("main .t, main .board")]
  .filter((one) => one.getClientRects().length)
  .map((one) => one.getBoundingClientRect())
  .map((box) => [box.width, box.height])"""
PAGES = (
    "simulators/fan-counter/",
    "simulators/claims/",
    "rules/hong-kong/tiles/",
    "rules/first-evening/starter-sheet/",
    "drills/push-or-fold/?n=1",
    "positions/?game=riichi&do=example:3&editing=across",
)
SAFARIS_LIMIT = """
const replaceState = History.prototype.replaceState;
window.isSpent = true;
History.prototype.replaceState = function (...entry) {
  if (isSpent) throw new DOMException("more than 100 times per 30 seconds", "SecurityError");
  replaceState.apply(this, entry);
};
"""


def assert_drawn_alike(older, newer):
    sizes = older.evaluate(SIZES), newer.evaluate(SIZES)
    assert sizes[1], newer.url
    for old, new in zip(*sizes, strict=True):
        assert old == pytest.approx(new, rel=0.4), newer.url
    assert not scrolls_sideways(older), older.url


@pytest.mark.slow
@pytest.mark.parametrize(("code", "screen"), [("ar", PHONE), ("de", ON_ITS_SIDE)])
def test_without_newer_css_tiles_and_tables_keep_their_size(visit, code, screen):
    older, newer = pages = [visit("/healthz", viewport=screen) for _ in range(2)]
    make_older(older)
    for path in PAGES:
        for page in pages:
            page.goto(f"/{code}/{path}")
        assert_drawn_alike(older, newer)
    for page in pages:
        begin_guided(page, "riichi", code)
        play(page, *(step.move for step in SCRIPTS["riichi"].steps[:4]))
    assert (
        older.locator(".board-frame").evaluate("one => getComputedStyle(one).containerType")
        == "normal"
    )
    assert_drawn_alike(older, newer)
    assert older.locator(".side2 .pond").bounding_box() == pytest.approx(
        newer.locator(".side2 .pond").bounding_box(), abs=25
    )
    riichi = move_button(older, SCRIPTS["riichi"].steps[4].move)
    expect(riichi).to_be_hidden()
    older.locator("#riichi").click()
    press(older, riichi)
    expect(older.locator(".side0 .declared")).to_be_visible()


def test_when_safari_refuses_history_calls_no_tap_is_lost_and_the_address_follows_later(visit):
    page = visit("/healthz")
    page.add_init_script(SAFARIS_LIMIT)
    page.goto("/en/search/")
    page.locator("#q").fill("dora")
    expect(page.locator(".results li").first).to_be_visible()
    page.goto("/en/simulators/fan-counter/?hand=1m")
    for code in ("2m", "3m"):
        page.locator(key(code)).click()
    settled(page)
    expect(page.locator(".held .t:not(.blank)")).to_have_count(3)
    page.evaluate("isSpent = false")
    page.wait_for_url("**/*hand=123m*")


def test_ticks_and_crosses_show_in_forced_colours(visit):
    page = visit("/en/rules/hong-kong/sets-and-winning/", forced_colors="active")
    colour = "(one, part) => getComputedStyle(one, part).backgroundColor"
    ground = page.locator("body").evaluate(colour, None)
    for kind in ("right", "wrong"):
        mark = page.locator(f".{kind} .judged").first.evaluate(colour, "::before")
        assert mark.startswith("rgb(")
        assert mark != ground


def test_a_link_is_copied_over_plain_http(visit):
    """There the page has no `navigator.clipboard`."""
    page = visit("/en/simulators/fan-counter/?hand=123m", permissions=["clipboard-read"])
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    page.locator("#share").press("Enter")
    expect(page.locator("#copied")).to_have_text("Link copied")
    expect(page.locator("#share")).to_be_focused()
    assert page.evaluate("board.readText()") == page.locator("#share").evaluate("one => one.href")


def test_a_lost_cookie_is_named_as_the_cause(visit):
    page = visit("/de/")
    begin_guided(page, "hong-kong", "de")
    page.context.clear_cookies(name="csrftoken")
    move = SCRIPTS["hong-kong"].steps[0].move
    press(page, move_button(page, move))
    expect(page.locator("#trouble")).to_contain_text("das Cookie dieser Website")
    page.reload()
    play(page, move)
    expect(page.locator(".side0 .pond .t")).to_have_count(1)
