"""What is tapped is shown at once and counts once, whatever the connection does."""

import re

import pytest
from playwright.sync_api import expect

from lessons.learn.courses import LESSONS
from lessons.learn.questions import Control
from lessons.play.guided_hands import SCRIPTS
from tests.lessons.learn.answers import wrong_answer
from tests.support.chromium import follow, settled

from .line import Line, answers_held, centre, double_tap, key, lose_next_answer, top_of, touch
from .table import begin_guided, play
from .tour_learn import give

SIDEWAYS = {"width": 740, "height": 360}


@pytest.fixture
def phone(visit):
    def open_page(path, **options):
        path = path if path.startswith("/") else f"/en/simulators/{path}"
        page = visit(path, has_touch=True, **options)
        page.evaluate("document.fonts.ready.then(() => {})")
        return page

    return open_page


def test_tiles_and_modes_show_before_any_answer_and_keep_their_order(phone):
    page = phone("riichi-score/?hand=")
    with answers_held(page) as let_one_pass:
        touch(page, key("1m"), "#mode-pon", key("7z"), key("2m"), "#mode-closed_kan")
        expect(page.locator(".held .pending .t")).to_have_count(1 + 3 + 1)
        expect(page.locator(".result [data-figures]")).to_have_css("opacity", "0.4")
        let_one_pass()
        expect(page.locator("#mode-closed_kan")).to_be_checked()
        expect(page.locator(".held .t")).to_have_count(5)
        touch(
            page, key("9s"), "#mode-dora_indicators", key("3p"), "#mode-ura_indicators", key("4p")
        )
        expect(page.locator("#area-dora_indicators .pending")).to_be_visible()
    tiles = "hand=12m&melds=777z+(9999s)&dora_indicators=3p&ura_indicators=4p"
    assert page.url.endswith(tiles)
    expect(page.locator(".pending")).to_have_count(0)
    expect(page.locator(".result [data-figures]")).to_have_css("opacity", "1")


@pytest.mark.parametrize(
    ("path", "field", "text", "choice"),
    [
        ("riichi-score/", "honba", "2", "self_draw-1"),
        ("scorekeeper/", "name0", "Mei", "game-hong-kong"),
        ("after-the-hand/?game=hong-kong&kind=discard&winners=1", "score0", "8", "discarder-3"),
    ],
)
def test_a_choice_made_after_typing_is_not_put_back(phone, path, field, text, choice):
    page = phone(path)
    with answers_held(page) as let_one_pass:
        page.locator(f"#{field}").fill(text)
        touch(page, f"#{choice}")
        let_one_pass()
        expect(page.locator(f"#{choice}")).to_be_checked()
    assert {f"{field}={text}", choice.replace("-", "=", 1)} <= set(re.split("[?&]", page.url))


def test_an_answer_leaves_the_field_that_is_being_typed_in_alone(phone):
    page = phone("scorekeeper/")
    with answers_held(page) as let_one_pass:
        page.locator("#name0").fill("Mei")
        touch(page, "#name1")
        field = page.locator("#name1").element_handle()
        page.keyboard.type("Jür")
        let_one_pass()
        assert field.evaluate("one => one === document.activeElement")
        page.keyboard.type("gen\n")
    expect(page.locator("#standing b")).to_contain_text(["Mei", "Jürgen"])


def test_typing_replaces_the_number_in_a_field(phone):
    page = phone("han-fu-table/")
    touch(page, "#han")
    page.keyboard.type("1")
    expect(page.locator(".verdict")).to_contain_text("1,000 points")


def test_the_link_copied_just_after_typing_has_what_was_typed(phone):
    page = phone("riichi-score/", permissions=["clipboard-read", "clipboard-write"])
    with answers_held(page):
        page.locator("#honba").fill("2")
        touch(page, "#share")
        expect(page.locator("#copied")).to_have_text("Link copied")
        assert "&honba=2" in page.evaluate("navigator.clipboard.readText()")


def test_taps_made_offline_wait_and_are_sent_when_the_line_returns(phone):
    page = phone("fan-counter/?hand=1111m")
    line = Line(page)
    line.set(offline=True)
    touch(page, "#hand-1m-0", key("2m"), key("1m"), "#self_draw-1")
    expect(page.locator("#trouble")).to_contain_text("Your taps are waiting")
    expect(page.locator(".held .ghost")).to_have_count(2)
    line.set()
    settled(page)
    assert page.url.endswith("hand=11121m&self_draw=1")
    expect(page.locator("#trouble")).to_be_empty()


def test_a_change_that_the_server_cannot_take_is_taken_off_the_page(phone):
    page = phone("fan-counter/?hand=1m")
    page.route("**/fan-counter/?*", lambda route: route.fulfill(status=500), times=1)
    touch(page, "#self_draw-1")
    expect(page.locator("#trouble")).to_contain_text("was not made")
    expect(page.locator("#self_draw-0")).to_be_checked()


@pytest.mark.parametrize("answer_between", [True, False])
def test_a_double_tap_acts_once_but_adds_two_tiles(phone, answer_between):
    page = phone("riichi-score/?hand=1199m")
    for control in (key("3p"), "#hand-1m-0", "#flags-riichi", key("4p"), "#undo"):
        double_tap(page, control, answer_between=answer_between)
        settled(page)
    assert page.url.endswith("hand=199m334p&flags=riichi")


def test_a_double_tap_records_or_takes_back_one_hand(phone):
    page = phone("scorekeeper/?h=four_winds&h=four_kans&winners=1&discarder=2")
    double_tap(page, "#record")
    settled(page)
    assert page.url.count("&h=") == 3
    expect(page.locator(".error")).to_have_count(0)
    double_tap(page, "#take-back")
    settled(page)
    assert page.url.endswith("&h=four_winds&h=four_kans")


def test_a_double_tap_on_next_does_not_answer_the_next_question(phone):
    page = phone("/en/drills/best-discard/?n=1")
    touch(page, ".help summary", "#solution")
    spot = centre(page, "#next")
    page.touchscreen.tap(*spot)
    expect(page.locator("#pace")).to_have_text("Question 2")
    # Whatever the layout, an answer now lies where the button was.
    page.locator("#question button").first.evaluate(
        "(one, [x, y]) => one.style.cssText = `position: fixed; left: ${x - 9}px; top: ${y - 9}px`",
        spot,
    )
    page.evaluate("tapGap = 150")
    page.touchscreen.tap(*spot)
    settled(page)
    expect(page.locator("#feedback")).to_be_empty()
    page.evaluate("tapGap = 1000")
    page.touchscreen.tap(*spot)
    expect(page.locator("#feedback")).not_to_be_empty()


def test_a_lessons_answer_waits_for_the_line_and_one_after_the_right_one_is_dropped(phone):
    step = next(one for one in LESSONS["two-minutes"].steps if one.question.control is Control.TILE)
    page, question = phone(f"/en/learn/hong-kong/two-minutes/?step={step.slug}"), step.question
    line = Line(page)
    line.set(offline=True)
    touch(page, f"#answer-{question.solution()[0]}", f"#answer-{wrong_answer(question)[0]}")
    expect(page.locator(".pending")).to_have_count(2)
    line.set()
    settled(page)
    expect(page.locator(".outcome.good")).to_be_visible()


def test_ticks_made_while_a_check_is_on_its_way_stay(phone):
    page = phone("/en/learn/riichi/sets/")
    with answers_held(page):
        touch(page, "#answer-0", "#check", "#answer-1")
    expect(page.locator("#question :checked")).to_have_count(2)


def test_a_move_whose_answer_is_lost_is_made_once_and_a_double_tap_takes_back_one(phone):
    first, second, *_rest = (step.move for step in SCRIPTS["riichi"].steps)
    page = phone("/en/play/")
    begin_guided(page, "riichi")
    lose_next_answer(page)
    play(page, first)
    expect(page.locator(".side0 .pond .t")).to_have_count(1)
    position = page.locator("#seat").get_attribute("data-moment").split(".")[-1]
    play(page, second)
    double_tap(page, "#back")
    settled(page)
    expect(page.locator("#seat")).to_have_attribute("data-moment", f"1.1.{position}")


@pytest.mark.parametrize(
    ("path", "taps"),
    [
        ("/de/simulators/fan-counter/?hand=1m&melds=1111p+2222p+3333p", ["#mode-kan", key("4p")]),
        ("/de/simulators/fan-counter/?hand=1m&melds=123p+456p+789p+111s", [key("1m")]),
        ("/de/simulators/riichi-score/?hand=234567m23488p45s", [key("6s"), "#undo"]),
        ("/ar/simulators/claims/?editing=W", ["#hand-2s-0", key("1z"), "#clear", "#passes-N"]),
        ("/en/simulators/riichi-score/", ["#fold-rules-riichi summary", "#rule-red_fives"]),
        ("/en/simulators/scorekeeper/?h=four_winds&discarder=2", ["#winners-1", "#record"]),
        ("/de/simulators/scorekeeper/?h=four_winds", ["#finish", "#finish"]),
    ],
)
def test_nothing_moves_under_the_finger(phone, path, taps):
    page = phone(path)
    for control in taps:
        spot, watched = centre(page, control), ".palette" if "hand-" in control else control
        before = top_of(page, watched)
        page.touchscreen.tap(*spot)
        settled(page)
        assert top_of(page, watched) == pytest.approx(before, abs=1), control


def test_the_last_tile_moves_nothing_even_without_scrolling(phone):
    page = phone("/de/simulators/fan-counter/?hand=1m&melds=1111p+2222p+3333p+4444p")
    before = page.locator(".palette").evaluate("one => one.offsetTop")
    touch(page, key("1m"))
    settled(page)
    assert page.locator(".palette").evaluate("one => one.offsetTop") == before
    assert page.locator(".held").evaluate("one => one.scrollHeight <= one.clientHeight")


@pytest.mark.parametrize("screen", [{"width": 360, "height": 640}, SIDEWAYS])
def test_a_low_cell_of_the_table_shows_its_working(phone, screen):
    page = phone("/de/simulators/han-fu-table/?self_draw=1&honba=1", viewport=screen)
    for cell in ("#cell-1-110", "#cell-13-30"):
        touch(page, cell)
        settled(page)
        for part in (cell, ".verdict", ".result tr:last-child"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_chapter_keeps_its_hand_and_its_place(phone):
    page = phone("/en/house-rules/")
    page.locator("#rule-minimum").select_option("1")
    follow(page, page.get_by_role("button", name="Save").first)
    page.goto("/en/rules/hong-kong/fan/")
    spot = centre(page, "#clear")
    before = top_of(page, ".palette"), page.evaluate("scrollY")
    page.touchscreen.tap(*spot)
    expect(page.locator("#other-rules")).to_be_visible()
    assert (top_of(page, ".palette"), page.evaluate("scrollY")) == before
    touch(page, key("1m"), key("2m"), 'table a[href$="#all-pungs"]')
    expect(page.locator("#all-pungs")).to_be_in_viewport()
    page.go_back()
    expect(page.locator('table a[href$="#all-pungs"]')).to_be_in_viewport()
    expect(page).to_have_url(re.compile("hand=12m$"))
    centre(page, "#own-page")
    before = top_of(page, "#own-page")
    follow(page, page.locator("#own-page"))
    assert page.url.endswith("/simulators/fan-counter/?minimum=1&hand=12m")
    page.go_back()
    expect(page.locator(".held button")).to_have_count(2)
    assert top_of(page, "#own-page") == pytest.approx(before, abs=2)


def test_back_leaves_a_simulator_or_a_lesson_in_one_step(phone):
    page = phone("/en/about/")
    page.goto("/en/simulators/fan-counter/?hand=")
    for tile in ("1m", "2m"):
        touch(page, key(tile))
        settled(page)
    page.go_back()
    expect(page).to_have_url(re.compile("/about/$"))
    page.goto("/en/learn/riichi/sets/")
    question = LESSONS["sets"].steps[0].question
    give(page, question, question.solution())
    touch(page, "#next")
    expect(page.locator("#pace")).to_contain_text("Step 2 of")
    page.go_back()
    expect(page).to_have_url(re.compile("/about/$"))


def test_a_wind_typed_in_spanish_stays_that_wind_in_german(phone):
    page = phone("/es/simulators/fan-counter/?hand=")
    Line(page).set(300)
    touch(page, "#fold-typing summary")
    page.locator("#hand").fill("OOO")
    touch(page, ".languages summary", '.languages a[lang="de"]')
    expect(page).to_have_url(re.compile("/de/.*hand=333z$"))


@pytest.mark.parametrize("script", [True, False])
def test_ema_with_red_fives_is_one_save(phone, script):
    page = phone("/en/house-rules/", script=script)
    page.locator("#preset").select_option("ema")
    if not script:
        follow(page, page.locator("#fill-in"))
    expect(page.locator("#rule-start_points")).to_have_value("30000")
    expect(page.locator("#rule-red_fives")).not_to_be_checked()
    touch(page, "#rule-red_fives")
    follow(page, page.get_by_role("button", name="Save").last)
    page.goto("/en/simulators/han-fu-table/")
    assert page.url.endswith("?preset=ema&red_fives=1")
