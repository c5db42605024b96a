"""The table against bots, in a browser on a phone."""

import pytest
from playwright.sync_api import expect

from lessons.play.guided_hands import SCRIPTS
from tests.browser.line import double_tap
from tests.browser.table import begin_guided, move_button, play, press, ready_for, seat_address
from tests.lessons.play import rigging
from tests.support.chromium import PHONE, follow, scrolls_sideways, settled

BOXES = """selector => [...document.querySelectorAll(selector)]
.filter(one => one.offsetParent).map(one => {
    const {x, y, width, height} = one.getBoundingClientRect();
    return {x, y, width, height};
})"""


def moves_of(game):
    return [step.move for step in SCRIPTS[game].steps]


def test_one_tap_starts_a_game_that_survives_a_reload_and_takes_a_move_back(visit, site):
    page = visit("/en/play/")
    follow(page, page.locator("#first-game"))
    # The three bots get no two tiles that belong together, so none can end the hand.
    hands = ["1479m258p369s125z", "258m369p147s3467z", "369m147p258s3467z", "258m369p147s3467z"]
    rigging.fix_wall(site, seat_address(page), hands=hands, draws="7z")
    page.reload()
    expect(page.locator("#coach")).to_contain_text("The coach suggests")
    play(page, "discard:1z")
    page.reload()
    expect(page.locator(".side0 .pond .t")).to_have_count(1)
    press(page, page.locator("#back"))
    expect(page.locator(".pond .t")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "code"), [("hong-kong", "ar"), pytest.param("riichi", "de", marks=pytest.mark.slow)]
)
def test_board_hand_and_calls_keep_their_places_on_one_screen(visit, game, code):
    page = visit(f"/{code}/play/")
    begin_guided(page, game, code)
    page.evaluate("document.fonts.ready.then(() => {})")
    frame = page.evaluate(BOXES, ".board, .own-hand")
    for move in moves_of(game):
        assert page.evaluate(BOXES, ".board, .own-hand") == frame
        for box in page.evaluate(BOXES, ".own-hand button, .calls button"):
            assert min(box["width"], box["height"]) >= 44
            assert frame[0]["y"] + frame[0]["height"] < box["y"] < PHONE["height"] - box["height"]
        assert (page.evaluate("scrollY"), scrolls_sideways(page)) == (0, False)
        first, second = page.evaluate(BOXES, "#tile-1, #tile-2")
        right, left = page.evaluate(BOXES, ".side1 .player, .side3 .player")
        assert (first["x"] < second["x"], left["x"] < right["x"]) == (True, True)
        play(page, move)
    expect(page.locator("#outcome")).to_be_visible()


@pytest.mark.slow
def test_a_hand_can_be_played_without_javascript(visit):
    page = visit("/en/play/guided/riichi/", script=False)
    follow(page, page.locator("#begin"))
    for move in moves_of("riichi"):
        follow(page, ready_for(page, move))
    expect(page.locator("#outcome")).to_contain_text("You win the hand!")


def test_the_keyboard_keeps_its_place_and_the_others_moves_are_announced(visit):
    page = visit("/en/play/")
    begin_guided(page, "hong-kong")
    page.locator("#tile-1").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Orchid discards 9 characters")
    settled(page)
    expect(page.locator("#prompt")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(page.locator("#move-pass")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator("#announcer")).to_contain_text("Your turn")


@pytest.mark.slow
def test_the_second_half_of_a_double_tap_makes_no_move(visit):
    page = visit("/en/play/", has_touch=True)
    begin_guided(page, "riichi")
    double_tap(page, 'button[value="discard:3z"]')
    settled(page)
    expect(page.locator(".side0 .pond .t")).to_have_count(1)


@pytest.mark.slow
def test_a_move_that_does_not_get_through_is_sent_when_the_line_returns(visit):
    page = visit("/en/play/")
    begin_guided(page, "riichi")
    page.context.set_offline(True)
    move_button(page, "discard:3z").click()
    expect(page.locator("#trouble")).to_contain_text("Your taps are waiting")
    expect(page.locator(".own-hand .pending")).to_have_count(1)
    page.context.set_offline(False)
    expect(page.locator(".side0 .pond .t")).to_have_count(1)


@pytest.mark.slow
def test_riichi_is_chosen_by_enter_and_stays_chosen_while_the_position_is_drawn_again(visit):
    page = visit("/en/play/")
    begin_guided(page, "riichi")
    play(page, *moves_of("riichi")[:4])
    page.locator("#riichi").press("Enter")
    page.locator("#switches-summary").click()
    press(page, page.locator("#upright"))
    page.keyboard.press("Escape")
    expect(page.locator("#tile-1")).to_be_hidden()
    press(page, move_button(page, "riichi:1p"))
    expect(page.locator(".side0 .declared")).to_be_visible()
    expect(page.locator("#tile-1")).to_be_visible()
