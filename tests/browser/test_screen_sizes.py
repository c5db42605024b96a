"""The table, the hand, every button of a decision and the coach's first line share one screen."""

import pytest

from tests.browser.table import play, seat_address
from tests.lessons.play import rigging
from tests.lessons.play.wire import act, table_of_four
from tests.support.chromium import scrolls_sideways
from tests.support.pages import LANGUAGES

SIZES = [(390, 720), (375, 553), (844, 390), (720, 340), (1366, 680)]
# South can take East's 4m in eight ways. If it passes, it can win on its draw or declare riichi.
WALL = {
    "hands": ["4m147p258s123467z", "23444056m234p55s"],
    "draws": "9p6m",
    "indicators": "1z",
}
# Each of the parts must lie on the screen, and be what a finger meets at its middle.
OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(one => {
    if (!one.checkVisibility()) return false;
    const box = one.getBoundingClientRect();
    const isOnScreen = box.left > -1 && box.top > -1
        && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    const met = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const column = one.closest(".beside")?.getBoundingClientRect();
    return !isOnScreen || !one.contains(met) || box.bottom > column?.bottom;
}).map(one => one.id || one.className || one.tagName)"""
# Some devices round each letter's width to whole pixels.
WIDEN_TEXT = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".calls * { letter-spacing: .5px; }");
    document.adoptedStyleSheets.push(sheet);
    return sheet;
}"""
DECISION = ".board, .own-hand .pick, .calls .call, .advice > b, #switches-summary"


def each_size(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert (page.evaluate("scrollY"), scrolls_sideways(page)) == (0, False)
        yield width, height


def check_all_sizes(page, selector):
    for size in each_size(page):
        assert page.evaluate(OUT_OF_SIGHT, selector) == [], size


@pytest.mark.parametrize(
    "code",
    [code if code == "ar" else pytest.param(code, marks=pytest.mark.slow) for code in LANGUAGES],
)
def test_a_decision_a_result_and_the_replay_fit_five_screens(visit, site, code):
    east, south, *others = table_of_four(site, game="riichi", preset="tenhou")
    rigging.fix_wall(site, east.address, **WALL)
    act(south, coach="on")
    for player in others:
        act(player, switch="no_calls:on")
    act(east, move="discard:4m")
    page = visit(south.address.replace("/en/", f"/{code}/"))
    assert page.locator(".calls .call").count() >= 8
    assert page.locator(".own-hand .pick, .advice > b").count() == 14
    check_all_sizes(page, DECISION)
    wider_text = page.evaluate_handle(WIDEN_TEXT)
    check_all_sizes(page, DECISION)
    wider_text.evaluate("sheet => { sheet.disabled = true; }")
    assert not page.locator(".sections").is_visible()
    page.set_viewport_size({"width": 390, "height": 720})
    assert min(page.locator(".pond .t").bounding_box()[edge] for edge in ("width", "height")) >= 22

    play(page, "pass")
    check_all_sizes(page, DECISION)
    page.locator("#riichi").click()
    check_all_sizes(page, DECISION)
    page.locator("#riichi").click()

    play(page, "win")
    check_all_sizes(page, ".board, .own-hand .pick, .takings, .changes, #next")
    page.goto(f"{seat_address(page)}review/1/?step=2")
    assert page.locator(".open-rack .t, .own-hand .t").count() == 52
    check_all_sizes(page, ".board, .open-rack .t, .own-hand .t, .stepper .button, .advice > b")


def test_the_check_finds_what_is_below_the_screen(visit):
    page = visit("/en/play/")
    assert page.evaluate(OUT_OF_SIGHT, "#own-game") == ["own-game"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_main_menu_is_one_row_on_a_phone(visit, code):
    page = visit(f"/{code}/drills/")
    page.evaluate("document.fonts.ready")
    tops = page.eval_on_selector_all(".sections a", "links => links.map(one => one.offsetTop)")
    assert len(tops) == 6
    assert len(set(tops)) == 1
