"""The others move one after another. These tests move the page's clock themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.line import answers_held, centre
from tests.browser.table import begin_guided, move_button, play, press
from tests.lessons.play import rigging
from tests.lessons.play.playing import CONTESTED
from tests.lessons.play.wire import act, table_of_four

PONDS = """() => [0, 1, 2, 3].map(side =>
    [...document.querySelectorAll(`.side${side} .pond .t`)]
        .filter(one => one.checkVisibility()).length)"""
# Notes each flight, and each note that is played.
WATCH = """() => {
    Object.assign(window, {flights: [], notes: 0});
    const {animate} = Element.prototype, {start} = OscillatorNode.prototype;
    Element.prototype.animate = function (...given) {
        const side = this.closest(".zone").classList[1];
        flights.push(side + (this.closest(".sets") ? " set" : " pond"));
        return animate.apply(this, given);
    };
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
}"""


def stop_the_clock(page):
    """From now on, pace.js waits after each beat until the test lets it go on."""
    page.evaluate(
        """() => {
          const {setTimeout: later} = window;
          window.goOn = null;
          window.setTimeout = (task, delay, ...more) => {
            if (task.name === "hush") window.hush = task;
            else if (task.name === "settle" && window.staysUnsettled) return;
            else if (task.name === "playNext" && delay) goOn = task;
            else return later(task, delay, ...more);
          };
        }"""
    )
    page.evaluate(WATCH)


def next_beat(page):
    page.wait_for_function("() => goOn")
    page.evaluate("() => { const task = goOn; goOn = null; task(); }")


@pytest.fixture
def guided(visit):
    def begin(**options):
        page = visit("/en/play/", speed="normal", has_touch=True, **options)
        begin_guided(page, "riichi")
        stop_the_clock(page)
        return page

    return begin


@pytest.mark.parametrize(
    ("motion", "flights"),
    [
        ("no-preference", [f"side{side} pond" for side in range(4)]),
        pytest.param("reduce", [], marks=pytest.mark.slow),
    ],
)
def test_the_own_discard_lands_at_once_and_the_others_follow_in_turn(guided, motion, flights):
    page = guided(reduced_motion=motion)
    with answers_held(page):
        move_button(page, "discard:3z").tap()
        assert page.evaluate(PONDS) == [1, 0, 0, 0]
    seen = []
    for _ in range(6):
        page.wait_for_function("() => goOn")
        seen.append((page.evaluate(PONDS), page.locator("[data-left]").inner_text()))
        expect(page.locator(".own-hand .drawn")).to_have_css("opacity", "0")
        next_beat(page)
    assert seen == [
        ([1, 0, 0, 0], "68"),
        ([1, 1, 0, 0], "68"),
        ([1, 1, 0, 0], "67"),
        ([1, 1, 1, 0], "67"),
        ([1, 1, 1, 0], "66"),
        ([1, 1, 1, 1], "66"),
    ]
    expect(page.locator(".own-hand .drawn")).to_have_css("opacity", "1")
    expect(page.locator("[data-left]")).to_have_text("65")
    assert page.evaluate("flights") == flights
    assert page.evaluate("notes") > 0


def test_a_tap_skips_ahead_and_neither_it_nor_its_double_discards(guided):
    page = guided()
    page.locator("#switches-summary").tap()
    press(page, page.locator("#sound"))
    page.keyboard.press("Escape")
    play(page, "discard:3z")
    assert page.evaluate(PONDS) == [1, 0, 0, 0]
    spot = centre(page, "#tile-2")
    page.touchscreen.tap(*spot)
    page.evaluate("tapGap = 150")
    page.touchscreen.tap(*spot)
    assert (page.evaluate(PONDS), page.locator(".pending, .playing").count()) == ([1] * 4, 0)
    page.evaluate("tapGap = 1000")
    play(page, "discard:4z")
    page.keyboard.press("Enter")  # as far as West's discard, which can be called
    assert (page.evaluate(PONDS), page.locator(".pending, .playing").count()) == ([2, 2, 2, 1], 0)
    assert page.evaluate("notes") == 0


@pytest.mark.slow
def test_a_tap_that_comes_just_too_late_to_skip_discards_nothing(guided):
    page = guided()
    page.evaluate("staysUnsettled = true")
    play(page, "discard:3z")
    for _ in range(6):
        next_beat(page)
    expect(page.locator(".playing")).to_have_count(0)
    page.touchscreen.tap(*centre(page, "#tile-2"))
    assert (page.evaluate(PONDS), page.locator(".pending").count()) == ([1] * 4, 0)


@pytest.mark.friends
def test_a_call_is_announced_at_its_seat_and_takes_the_tile_from_the_pond(visit, site):
    east, south, west, north = table_of_four(site, minimum=1)
    rigging.fix_wall(site, east.address, **CONTESTED)
    act(east, move="discard:3m")
    act(south, move="pass")
    north.close()
    page = visit(north.address, speed="normal", reduced_motion="no-preference")
    stop_the_clock(page)
    assert page.evaluate(PONDS) == [0, 1, 0, 0]
    act(west, move="pon:33m")
    expect(page.locator(".side3 .shout")).to_have_text("Pung")
    expect(page.locator(".side3 .shout")).to_be_visible()
    assert (page.evaluate(PONDS), page.evaluate("flights")) == ([0] * 4, ["side3 set"])
    page.evaluate("hush()")
    expect(page.locator(".side3 .shout")).to_be_hidden()


@pytest.mark.slow
def test_a_touched_or_focused_tile_marks_its_copies_without_a_script(visit):
    page = visit("/en/play/", script=False)
    begin_guided(page, "riichi")
    blue, dots = "rgb(168, 220, 255)", page.locator(".own-hand .t8p")
    page.locator(".hub .t6m").hover()
    expect(page.locator(".own-hand .t6m")).to_have_css("background-color", blue)
    expect(dots.first).not_to_have_css("background-color", blue)
    page.locator('[value="discard:8p"]').first.focus()
    expect(dots.last).to_have_css("background-color", blue)
