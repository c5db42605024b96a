"""The book as it is served."""

import gzip
import re
from html import unescape
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client
from django.urls import resolve
from django.utils import translation

from lessons.book import glossary, library
from lessons.book.handouts import HANDOUTS
from lessons.book.urls import public_paths
from lessons.learn.courses import lessons_for_chapter
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import PRESETS
from simulators.inputs.house_rules import COOKIE, HouseRules, encode
from tests.support.pages import LANGUAGES, text_of

CHAPTERS = [(game, slug) for game, slugs in library.CHAPTERS.items() for slug in slugs]
CLAIMS = "/en/rules/hong-kong/claims/"


def html_of(client, path):
    response = client.get(path)
    assert response.status_code == 200, path
    assert not response.cookies, path
    return response.content.decode()


def links(html):
    return [unescape(link) for link in re.findall(r'<a [^>]*href="([^"]*)"', html)]


def ids(html):
    return re.findall(r' id="([^"]*)"', html)


def book_in(client, code):
    with translation.override(code):
        paths = public_paths()
    return {path: html_of(client, path) for path in paths}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_page_has_one_title_and_every_link_in_the_book_arrives(client, code):
    pages = book_in(client, code)
    anchors = {path: ids(html) for path, html in pages.items()}
    for path, html in pages.items():
        assert html.count("<h1") == 1, path
        assert len(set(anchors[path])) == len(anchors[path]), path
        assert not re.search(r"\*\*|\]\(|[{}]", text_of(html)), path
        for link in set(links(html)):
            target = urlsplit(urljoin(path, link))
            if target.path in pages:
                assert target.fragment in ["", *anchors[target.path]], (path, link)
            else:
                assert resolve(target.path).app_name != "book", (path, link)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_chapter_has_the_same_anchors_in_every_language(client, code):
    def headings(path):
        return re.findall(r'<(?:h2|div class="pattern-entry") id="([^"]*)"', html_of(client, path))

    for game, slug in CHAPTERS:
        assert headings(f"/{code}/rules/{game}/{slug}/") == headings(f"/en/rules/{game}/{slug}/")


@pytest.mark.parametrize(("game", "slug"), CHAPTERS)
def test_a_chapter_leads_on_and_to_its_lessons(client, game, slug):
    html = html_of(client, f"/en/rules/{game}/{slug}/")
    order = [*library.CHAPTERS[game], "questions"]
    index = order.index(slug)
    assert f'rel="next" href="/en/rules/{game}/{order[index + 1]}/"' in html
    assert (f'rel="prev" href="/en/rules/{game}/{order[index - 1]}/"' in html) == (index > 0)
    for lesson in lessons_for_chapter(game, slug):
        assert f"/en/learn/{game}/{lesson.slug}/" in links(html)
    assert ids(html).count("simulator") == 1


@pytest.mark.slow
def test_every_example_opens_in_its_simulator_without_an_error(client):
    pages = book_in(client, "en").values()
    opened = {unescape(one) for html in pages for one in re.findall(r'"open" href="(.*?)"', html)}
    assert len(opened) > 150
    for link in sorted(opened):
        assert 'class="error"' not in html_of(client, link), link


def test_the_worked_example_shows_the_engines_payment(client):
    text = text_of(client.get("/en/rules/hong-kong/fan/"))
    assert "Fan in all 4 The discarder alone pays the full value: 16." in text


def test_rule_sets_are_listed_by_their_value(client):
    text = text_of(client.get("/en/rules/riichi/abortive-draws/"))
    assert "triple ron Yes Tenhou No Mahjong Soul · M-League · WRC 2025 · EMA 2025" in text


def test_the_embedded_simulator_reads_the_query_and_leaves_the_plain_page_alone(client):
    path = "/en/rules/hong-kong/fan/"
    before = html_of(client, path)
    assert 'aria-invalid="true"' in html_of(client, path + "?hand=11111m")
    assert 'aria-invalid="true"' not in before
    assert html_of(client, path) == before


def test_a_chapter_comes_compressed_and_can_be_revalidated(client):
    packed = client.get(CLAIMS, headers={"Accept-Encoding": "gzip, br"})
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == client.get(CLAIMS).content
    assert {"Accept-Encoding", "Cookie"} <= set(packed["Vary"].split(", "))
    assert client.get(CLAIMS, headers={"If-None-Match": packed["ETag"]}).status_code == 304


def test_a_cached_page_follows_the_host_and_the_corners_cookie(client):
    for host in ("localhost", "127.0.0.1"):
        assert f"http://{host}{CLAIMS}" in html_of(Client(headers={"Host": host}), CLAIMS)
    assert "no-index" not in html_of(client, CLAIMS)
    client.cookies["corners"] = "off"
    assert "no-index" in html_of(client, CLAIMS)


@pytest.mark.parametrize(
    "path",
    [
        "chess/",
        "chess/tiles/",
        "riichi/kongs/",
        "chess/sheet/",
        "chess/questions/",
        "first-evening/chess/",
    ],
)
def test_an_unknown_page_is_not_found(client, path):
    assert client.get(f"/en/rules/{path}").status_code == 404


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_glossary_shows_a_term_in_the_other_languages(client, code):
    html = html_of(client, f"/{code}/glossary/")
    entry = re.search(r'<div id="dealer">.*?</div>', html, re.DOTALL)[0]
    term = next(term for term in glossary.terms() if term.anchor == "dealer")
    assert "莊家" in entry
    for other in set(LANGUAGES) - {code}:
        with translation.override(other):
            assert f'<bdi lang="{other}" translate="no">{term.word}</bdi>' in entry


def sheet(client, game, **rules):
    client.cookies[COOKIE] = encode(HouseRules(*rules.values()))
    return text_of(client.get(f"/en/rules/{game}/sheet/"))


def test_the_hong_kong_sheet_follows_the_house_rules(client):
    usual = sheet(client, "hong-kong")
    rules = HongKongRules(flowers=False, limit=10, seven_pairs=True, payment="traditional")
    own = sheet(client, "hong-kong", hong_kong=rules)
    for text in ("Own flower 1", "13 384 192", "Nine gates 13"):
        assert (text in usual, text in own) == (True, False)
    for text in ("Seven pairs 4", "10 128 64 128", "Nine gates 10"):
        assert (text in usual, text in own) == (False, True)


def test_the_riichi_sheet_follows_the_house_rules(client):
    usual, own = sheet(client, "riichi"), sheet(client, "riichi", riichi=PRESETS["ema"])
    for text in ("7,700 2,000 3,900", "11–12", "Tenhou"):
        assert (text in usual, text in own) == (True, False)
    for text in ("Blessing of man renhou 5", "11+", "EMA 2025"):
        assert (text in usual, text in own) == (False, True)


RELEASED_ANCHORS = Path(__file__).parents[2] / "data" / "released-anchors.txt"


def test_every_released_anchor_is_still_on_its_page(client):
    """Each line of the data is a page and its anchors. Never regenerate it."""
    for page, *anchors in map(str.split, RELEASED_ANCHORS.read_text().splitlines()):
        assert set(anchors) <= set(ids(html_of(client, f"/en/{page}"))), page


def test_an_anchor_that_moved_links_to_its_new_place(client):
    html = html_of(client, "/de/rules/riichi/yaku/")
    assert '<a id="ittsu" href="/de/rules/riichi/more-yaku/#ittsu">' in html


def test_the_abortive_draws_open_on_an_abortive_draw(client):
    assert "The hand is abandoned." in text_of(client.get("/en/rules/riichi/abortive-draws/"))


def test_an_example_says_that_it_is_scored_without_flowers(client):
    assert "Without flowers" in text_of(client.get("/en/rules/hong-kong/sets-and-winning/"))
    assert "Without flowers" not in text_of(client.get("/en/rules/riichi/winning/"))


def test_no_two_lines_of_the_fu_table_count_the_same_thing(client):
    table, _, below = text_of(client.get("/en/rules/riichi/scoring/")).partition(
        "Seven pairs does not use this table: it always has exactly 25 fu."
    )
    assert below
    assert "Seven pairs" not in table
    assert "both seat and round wind, instead of 2 4" in table


def test_the_look_up_gives_each_rule_books_penalty(client):
    text = text_of(client.get("/en/rules/riichi/tournament/"))
    assert "I have too many or too few tiles EMA 2025: Dead hand WRC 2025: Chonbo" in text


def test_the_first_evening_is_linked_from_home_and_links_to_its_sheets(client):
    assert "/ar/rules/first-evening/" in links(html_of(client, "/ar/"))
    found = links(html_of(client, "/ar/rules/first-evening/"))
    assert {f"/ar/rules/first-evening/{slug}/" for slug in HANDOUTS} <= set(found)


def test_the_tile_key_has_every_tile_once(client):
    shown = re.findall(r'class="t t(\w+)"', html_of(client, "/en/rules/first-evening/tile-key/"))
    assert len(shown) == len(set(shown)) == 34 + 8
