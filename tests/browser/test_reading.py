"""Reading a chapter: terms, questions, anchors, Back, the size of tiles and the fonts."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, PHONE, follow, scrolls_sideways

YAKU = "/en/rules/riichi/more-yaku/"


def top_of(locator):
    return locator.bounding_box()["y"]


@pytest.mark.parametrize("script", [True, False])
def test_a_terms_meaning_opens_and_closes_without_moving_the_page(visit, script):
    page = visit("/ar/rules/riichi/defence/", script=script, has_touch=True)
    term, meaning = page.locator('a.term[href="#term-kabe"]'), page.locator("#term-kabe")
    term.scroll_into_view_if_needed()
    before = top_of(term)
    term.tap()
    expect(meaning).to_be_in_viewport(ratio=1)
    assert top_of(term) == before
    meaning.locator(".button").tap()
    expect(meaning).to_be_hidden()
    assert top_of(term) == before


def test_a_meaning_survives_a_double_tap_and_gives_the_focus_back(visit):
    page = visit(YAKU)
    term, meaning = page.locator("a.term").first, page.locator("#term-yaku")
    term.dblclick()
    expect(meaning).to_be_focused()
    assert not scrolls_sideways(page)
    page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()
    expect(term).to_be_focused()
    for key in ("Enter", "Tab", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(term).to_be_focused()
    assert page.url.endswith(YAKU)


def test_back_returns_to_the_readers_place(visit):
    page = visit(YAKU)
    link = page.locator("#honitsu a.open").first
    link.scroll_into_view_if_needed()
    before = top_of(link)
    follow(page, link)
    page.go_back()
    expect(link).to_be_in_viewport()
    assert abs(top_of(link) - before) < 2


@pytest.mark.parametrize("script", [True, False])
def test_a_question_is_judged_by_touch_and_by_keyboard(visit, script):
    page = visit("/en/rules/hong-kong/payment/", script=script, has_touch=True)
    question = page.locator(".quiz").first
    question.locator("label", has_text=re.compile("^4$")).tap()
    expect(question.locator(".reply:visible")).to_contain_text("4 is too low")
    question.locator("input:checked").press("ArrowRight")
    expect(question.locator(".reply:visible")).to_contain_text("Correct")


def test_an_anchor_of_a_split_chapter_arrives_at_its_entry(visit):
    page = visit("/en/rules/riichi/yaku/#ittsu")
    expect(page).to_have_url(re.compile(f"{YAKU}#ittsu$"))
    expect(page.locator("#ittsu h3")).to_be_in_viewport()
    plain = visit("/en/rules/hong-kong/fan/#nine-gates", script=False)
    expect(
        plain.get_by_role("link", name="Nine gates").and_(plain.locator(":target"))
    ).to_be_in_viewport()


def test_a_link_to_a_mishap_opens_it(visit):
    page = visit("/en/rules/riichi/tournament/#tile-count")
    expect(page.locator("#tile-count .rulings")).to_be_in_viewport()


@pytest.mark.parametrize(("viewport", "least"), [(PHONE, 28), (DESKTOP, 38)])
def test_example_tiles_are_large_enough_to_read(visit, viewport, least):
    page = visit(YAKU, viewport=viewport)
    widths = page.locator(".specimen .hand .t").evaluate_all("all => all.map(t => t.offsetWidth)")
    assert min(widths) >= least


def test_a_first_visit_uses_our_fonts_even_if_they_come_late(visit):
    page, late = visit("/healthz"), []
    page.route("**/*.woff2", lambda route: late.append(route))
    page.goto("/de/rules/compare/", wait_until="domcontentloaded")
    page.wait_for_timeout(500)
    for route in late:
        route.continue_()
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    for selector in ("h1", ".eyebrow a", ".lead"):
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert [font["isCustomFont"] for font in fonts] == [True], selector
