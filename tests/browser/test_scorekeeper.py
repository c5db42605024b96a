"""The scorekeeper at a real table: no connection, slips, old bookmarks."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import follow, settled

from .line import Line, answers_held, key, touch

PAGE = "/en/simulators/scorekeeper/"
NINE = "&".join(["h=four_winds"] * 9)


def hands_saved(page):
    return page.locator("#saved-games [data-part=hands]")


def test_it_is_on_the_first_screen_of_the_home_page(visit):
    page = visit("/de/", viewport={"width": 360, "height": 560})
    expect(page.locator("#keep-score")).to_be_in_viewport(ratio=1)
    follow(page, page.locator("#keep-score"))
    assert "/scorekeeper/" in page.url


def test_two_hands_are_entered_with_no_connection(visit):
    page = visit(PAGE, has_touch=True)
    line = Line(page)
    line.set(offline=True)
    touch(page, "#winners-1", "#discarder-3", "#riichi-1", "#han-3", "#fu-40", "#record")
    expect(page.locator("#entry .players input[name]:checked")).to_have_count(0)
    touch(page, "#kind-tsumo", "#winners-2", "#record")
    line.set()
    settled(page)
    # 5,200 from the fourth player, then 300 and 500.
    expect(page.locator("#standing .sum")).to_have_text(["24,700", "29,700", "26,100", "19,500"])


def test_riichi_implies_tenpai_only_while_it_is_ticked(visit):
    page = visit(f"{PAGE}?kind=exhaustive_draw", has_touch=True)
    tenpai = page.get_by_role("group", name="Who is tenpai").get_by_role("checkbox").first
    touch(page, "#riichi-0")
    expect(tenpai).to_be_checked()
    settled(page)
    touch(page, "#riichi-0")
    expect(tenpai).not_to_be_checked()
    touch(page, "#record")
    settled(page)
    expect(page.locator("#standing .sum")).to_have_text(["25,000"] * 4)


@pytest.mark.parametrize("script", [True, False])
def test_the_declaring_discard_is_asked_about_only_if_the_discarder_is_in_riichi(visit, script):
    page = visit(f"{PAGE}?winners=1&discarder=2&riichi=1", script=script, has_touch=True)
    expect(page.locator("#on_declaration-1")).to_be_hidden()
    touch(page, "#riichi-2", "#on_declaration-1", "#record")
    expect(page.locator("#standing .sum")).to_have_text(["25,000", "26,000", "24,000", "25,000"])


def test_an_old_bookmark_offers_the_newer_game_and_never_shortens_it(visit):
    page = visit(f"{PAGE}?{NINE}", has_touch=True)
    expect(hands_saved(page)).to_have_text(["9"])
    page.goto(f"{PAGE}?{'&'.join(['h=four_winds'] * 4)}")
    expect(page.locator("#newer")).to_be_visible()
    touch(page, "#winners-1", "#discarder-2")
    settled(page)
    expect(hands_saved(page)).to_have_text(["9"])
    touch(page, "#record")
    expect(hands_saved(page)).to_have_text(["5", "9"])
    follow(page, page.locator("#newer a"))
    expect(page.locator(".history tbody")).to_have_count(9)
    expect(page.locator("#newer")).to_be_hidden()
    touch(page, "#take-back")
    expect(hands_saved(page)).to_have_text(["8", "5"])


def test_a_bookmark_from_before_a_correction_offers_the_corrected_game(visit):
    old = f"{PAGE}?h=ron.w-1.d-0&h=four_winds"
    page = visit(old, has_touch=True)
    touch(page, "#correct-0")
    expect(page.locator("#correcting")).to_be_in_viewport()
    touch(page, "#discarder-3", "#record")
    settled(page)
    page.goto(old)
    expect(page.locator("#newer a")).to_have_attribute("href", re.compile(r"ron\.w-1\.d-3"))
    expect(hands_saved(page)).to_have_text(["2"])


def test_a_second_tab_does_not_overwrite_what_the_first_has_added(visit):
    first = visit(f"{PAGE}?h=four_winds&winners=1&discarder=2", has_touch=True)
    second = first.context.new_page()
    second.goto(first.url)
    touch(first, "#record")
    settled(first)
    touch(second, "#han-2")
    settled(second)
    second.goto(PAGE)
    expect(hands_saved(second).filter(has_text="2")).to_have_count(1)


def test_the_game_saved_in_the_first_format_is_kept_beside_new_ones(visit):
    page = visit("/en/about/", has_touch=True)
    search = "?game=riichi&preset=tenhou&name0=%3Ci%3EMei&h=ron.w-2.d-0.h2-3"
    page.evaluate("search => { localStorage.scorekeeper = search; }", search)
    page.goto(PAGE)
    expect(page.locator("#resume a")).to_have_attribute("href", re.compile(re.escape(search)))
    touch(page, "#kind-exhaustive_draw", "#record")
    expect(page.locator("#saved-games b")).to_have_text(["Riichi", "Riichi · <i>Mei"])
    touch(page, "#saved-games li:last-child button", "#saved-games .removed button")
    page.reload()
    follow(page, page.locator("#saved-games a", has_text="Mei"))
    expect(page.locator("#standing .sum")).to_have_text(["21,100", "25,000", "28,900", "25,000"])


def test_offline_a_hand_that_cannot_be_right_stays_on_the_page_and_tiles_can_be_tapped(visit):
    page = visit(PAGE, has_touch=True)
    line = Line(page)
    line.set(offline=True)
    touch(page, "#winners-1", "#discarder-2", "#fu-25", "#record")
    expect(page.locator("#fu-25")).to_be_checked()
    touch(page, "#by_tiles-1")
    for tile in ("5z", "6z", "7z", "1m"):
        touch(page, "#mode-pon", key(tile))
    touch(page, key("2p"), key("2p"), "#record")
    line.set()
    settled(page)
    expect(page.locator("#standing .sum")).to_have_text(
        ["25,000", "57,000", "\u2066−7,000\u2069", "25,000"]
    )


def test_the_next_hand_takes_nothing_from_one_that_is_refused_late(visit):
    page = visit(f"{PAGE}?score3=500", has_touch=True)
    with answers_held(page):
        touch(page, "#winners-1", "#discarder-2", "#riichi-3", "#fu-40", "#record")
        touch(page, "#winners-2", "#discarder-0", "#record")
    assert page.url.endswith("&h=ron.w-1.r-3.d-2.u1-40&h=ron.w-2.d-0")
    expect(page.locator("#h-error")).to_contain_text("cannot declare riichi")


def test_a_bookmark_with_other_starting_points_leaves_the_saved_game_alone(visit):
    page = visit(f"{PAGE}?score0=40000&h=four_winds", has_touch=True)
    page.goto(f"{PAGE}?h=four_winds")
    touch(page, "#winners-1")
    settled(page)
    for link in ("#newer a", "#saved-games a"):
        expect(page.locator(link)).to_have_attribute("href", re.compile("score0=40000"))


def test_renaming_a_player_keeps_one_saved_game_and_a_removed_one_stays_removed(visit):
    page = visit(f"{PAGE}?h=four_winds", has_touch=True)
    touch(page, "#fold-players-later summary")
    with answers_held(page):
        page.locator("#name2").fill("Mei")
        touch(page, "#winners-1")
    expect(page.locator("#saved-games b")).to_have_text(["Riichi · Mei"])
    touch(page, "#saved-games button", "#winners-2")
    settled(page)
    expect(page.locator("#saved-games button")).to_have_text(["Restore"])
