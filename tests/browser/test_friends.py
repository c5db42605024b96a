"""Several browsers at one table. Polls only swap a part of the page; they never navigate."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import host_table, move_button, play, press, seat_address, sit_down
from tests.lessons.play import rigging
from tests.lessons.play.playing import CONTESTED
from tests.lessons.play.wire import act, table_of_four
from tests.support.chromium import follow
from tests.support.pages import LANGUAGES

pytestmark = pytest.mark.friends
NAMES = ("Ana", "Jürgen", "<b>Íñigo</b>", "ليلى")


@pytest.fixture
def game():
    """A test may set another. Polling and focus are the same in both games."""
    return "hong-kong"


@pytest.fixture
def players(site, game):
    """Four people at the contested wall, who act over plain HTTP unless a test opens their page."""
    people = table_of_four(site, game=game, minimum=1)
    rigging.fix_wall(site, people[0].address, **CONTESTED)
    for one in people:
        one.close()
    return people


@pytest.mark.slow
def test_four_browsers_in_four_languages_play_a_hand_to_its_end(visit, site):
    east = visit("/en/play/")
    link = host_table(east, NAMES[0])
    pages = [east]
    for code, name in zip(LANGUAGES[1:4], NAMES[1:], strict=True):
        pages.append(visit(link, locale=code))
        expect(pages[-1].locator("html")).to_have_attribute("lang", code)
        sit_down(pages[-1], name)
    _, south, west, north = pages
    expect(east.locator("#guest-2")).to_have_text(NAMES[2])
    expect(east.locator("#guest-3")).to_have_text(NAMES[3])
    press(east, east.locator("#start"))
    for page in pages:
        expect(page.locator(".board")).to_be_visible()
    rigging.fix_wall(site, seat_address(east), **CONTESTED)
    for page in pages:
        page.reload()

    play(east, "discard:3m")
    expect(move_button(west, "pon:33m")).to_be_visible()
    expect(move_button(south, "chi:12m")).to_be_visible()
    play(south, "chi:12m")  # first, but a pung is stronger
    north.context.set_offline(True)
    expect(north.locator("#trouble")).not_to_be_empty()
    play(west, "pon:33m", "discard:9m")
    north.context.set_offline(False)
    expect(move_button(north, "win")).to_be_visible()
    expect(north.locator("#trouble")).to_be_empty()
    play(north, "win")

    for page in pages:
        expect(page.locator(".winner h3")).to_contain_text(NAMES[3])
        expect(page.locator(".board .meld")).to_have_count(1)
    expect(west.locator(".side0 .meld")).to_have_count(1)


def test_polling_moves_neither_focus_nor_scroll_nor_an_open_fold(visit, players):
    north = visit(players[3].address)
    north.locator("#terms-summary").click()
    north.evaluate("document.fonts.ready.then(() => {})")
    bottom = north.evaluate("scrollTo(0, 9999), scrollY")
    act(players[0], move="discard:3m")
    expect(north.locator(".pond .t")).to_have_count(1)
    expect(north.locator("#terms-summary")).to_be_focused()
    expect(north.locator("#terms")).to_have_attribute("open", "")
    assert north.evaluate("scrollY") == bottom > 0


def test_news_waits_while_a_finger_is_on_a_button(visit, players):
    north = visit(players[3].address)
    # With the page's clock stopped, the press cannot grow too old on a slow machine.
    north.evaluate("() => { performance.now = () => 0; }")
    north.evaluate(
        """() => document.addEventListener("htmx:afterRequest", event => {
            if (event.detail.xhr.status === 200) document.body.dataset.news = "arrived";
        })"""
    )
    north.locator("#hint").hover()
    north.mouse.down()
    act(players[0], move="discard:3m")
    expect(north.locator("body")).to_have_attribute("data-news", "arrived")
    expect(north.locator(".pond .t")).to_have_count(0)
    north.mouse.up()
    expect(north.locator("#outlook")).to_be_visible()
    expect(north.locator(".pond .t")).to_have_count(1)


def test_a_seat_that_sends_anothers_move_changes_nothing(visit, site, players):
    south = visit(players[1].address)
    south.locator("#tile-1").evaluate("one => { one.disabled = false; one.value = 'discard:3m'; }")
    press(south, south.locator("#tile-1"))
    expect(south.locator("#notice")).not_to_be_empty()
    assert rigging.stored_actions(site, players[0].address) == [[]]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["hong-kong", "riichi"])
def test_without_javascript_a_button_refreshes_the_table(visit, players):
    south = visit(players[1].address, script=False)
    act(players[0], move="discard:3m")
    follow(south, south.locator("#refresh"))
    follow(south, move_button(south, "chi:12m"))
    expect(south.locator("#prompt")).to_contain_text("Waiting for the table")


@pytest.mark.parametrize(("hidden", "ticks"), [(False, 16), (True, 2)])
def test_a_hidden_tab_polls_more_slowly(visit, players, hidden, ticks):
    """Counts the ticks in ten seconds of a clock that only the test moves."""
    page = visit("/en/about/")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(players[1].address)
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", {value: hidden});
          window.ticks = -1;
          addEventListener("tick", (event) => { ticks += 1; event.stopPropagation(); }, true);
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
    page.clock.run_for(10_100)
    assert page.evaluate("ticks") == ticks
