"""Reading, searching and printing the rule book in a browser."""

import re

import pytest
from playwright.sync_api import expect

from lessons.book import library
from lessons.book.handouts import HANDOUTS
from lessons.book.urls import pages_to_read
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import PRESETS, RiichiRules
from simulators.inputs.house_rules import COOKIE, HouseRules, encode
from tests.support.chromium import follow, scrolls_sideways, settled
from tests.support.house_rules import pairwise_house_rules
from tests.support.pages import LANGUAGES


@pytest.mark.parametrize("script", [True, False])
def test_a_reader_turns_the_page_and_looks_up_a_term(visit, script):
    page = visit("/en/rules/hong-kong/", script=script)
    follow(page, page.get_by_role("link", name="Sets and winning"))
    follow(page, page.locator("a[rel=next]"))
    expect(page.locator("h1")).to_have_text("Claiming a discard")
    page.locator("a.term", has_text="pung").click()
    follow(page, page.get_by_role("link", name="Open in the glossary"))
    expect(page).to_have_url(re.compile("/glossary/#pung$"))
    expect(page.locator(":target")).to_contain_text("Three identical tiles")
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_near_miss_opens_in_the_simulator_with_its_own_tiles(visit):
    page = visit("/en/rules/hong-kong/fan/#pure-one-suit")
    follow(page, page.locator("#pure-one-suit .wrong a.open"))
    expect(page.locator("#simulator .lines")).to_contain_text("Mixed one suit")
    expect(page.locator("#simulator .lines")).not_to_contain_text("Pure one suit")


def test_search_answers_as_you_type_and_survives_a_reload(visit):
    page = visit("/en/search/")
    page.locator("#q").fill("furit")
    expect(page.locator(".results")).to_contain_text("Furiten and fouls")
    expect(page).to_have_url(re.compile(r"/en/search/\?q=furit$"))
    expect(page.locator("#announcer")).to_contain_text("results")
    expect(page.locator("#q")).to_be_focused()
    settled(page)
    page.reload()
    expect(page.locator("#q")).to_have_value("furit")
    expect(page.locator(".results")).to_contain_text("Furiten and fouls")


def test_search_works_without_javascript(visit):
    page = visit("/en/rules/", script=False)
    page.locator("#q").fill("robbing a kong")
    follow(page, page.get_by_role("button", name="Search"))
    follow(page, page.locator('.results a[href*="/kongs/#robb"]').first)
    expect(page.locator(":target")).to_contain_text("Robbing a kong")


def test_tiles_keep_their_order_on_an_arabic_page(visit):
    page = visit("/ar/rules/hong-kong/tiles/")
    one, nine = (page.locator(f".specimen .t{tile}").first.bounding_box() for tile in ("1p", "9p"))
    assert one["y"] == nine["y"]
    assert one["x"] < nine["x"]


def pages_printed(page):
    page.evaluate("document.fonts.ready.then(() => true)")
    papers = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", paper)) for paper in papers]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_sheet_prints_on_one_page(visit, code):
    for game in library.CHAPTERS:
        page = visit(f"/{code}/rules/{game}/sheet/")
        assert pages_printed(page) == [1, 1], game
    for slug in HANDOUTS:
        page.goto(f"/{code}/rules/first-evening/{slug}/")
        assert pages_printed(page) == [1, 1], slug


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGES)
def test_no_page_of_the_book_scrolls_sideways_on_a_phone(visit, code):
    page = visit(f"/{code}/rules/")
    for path, _title in pages_to_read():
        page.goto(path.replace("/en/", f"/{code}/"))
        assert not scrolls_sideways(page), path


def with_wordy_changes(count):
    names = ("own_stick_back", "tenpai_yame", "kan_keeps_shape", "late_kan_dora", "agari_yame")
    changes = {name: not getattr(RiichiRules(), name) for name in (*names, "open_tanyao")[:count]}
    return HouseRules(
        HongKongRules(flowers=False), RiichiRules(double_yakuman=count > 1, **changes)
    )


def with_every_option_changed():
    """The rules that are furthest from every preset give the longest list."""
    options = {}
    for name, values in choices_of(RiichiRules).items():
        options[name] = min(values, key=[getattr(one, name) for one in PRESETS.values()].count)
    hong_kong = HongKongRules(minimum=0, payment="everyone", seven_pairs=True, mixed_terminals=True)
    return HouseRules(hong_kong, RiichiRules(**options))


@pytest.mark.parametrize(
    ("code", "pairwise"),
    [("de", False), *(pytest.param(code, True, marks=pytest.mark.slow) for code in LANGUAGES)],
)
def test_each_sheet_prints_on_one_page_whatever_the_house_rules(visit, site, code, pairwise):
    page = visit(f"/{code}/")
    wordy = [with_wordy_changes(count) for count in (1, 2, 6)]
    for house in [
        with_every_option_changed(),
        *wordy,
        *(pairwise_house_rules() if pairwise else ()),
    ]:
        page.context.add_cookies([{"name": COOKIE, "value": encode(house), "url": site.url}])
        for game in library.CHAPTERS:
            assert page.goto(f"/{code}/rules/{game}/sheet/").ok
            assert pages_printed(page) == [1, 1], house.of(game)
