"""The cache changes no page, and gives no visitor anything of another's."""

import re
from random import Random
from urllib.parse import quote

import pytest
from django.template import engines
from django.test import Client

from mahjong_site.views import public_paths
from simulators.engine import cache
from simulators.inputs.query import Query
from simulators.pages.catalogue import SIMULATORS
from simulators.pages.embedding import field_names
from tests.bench.traffic import simulator_update
from tests.support.pages import LANGUAGES
from tests.support.remote import HTMX

SHEET = "h=ron.w-2.d-0.h2-3&h=adjustment.a0-1000.n-"


@pytest.fixture
def switch():
    yield cache.set_enabled
    cache.set_enabled(True)


def requests(pages):
    """Neighbours differ in little: language, host, cookies, names, notes, rules or a mistake."""
    chance = Random(1)
    for code in LANGUAGES:
        for slug in SIMULATORS:
            yield simulator_update(chance, slug, code=code)[0], HTMX
        for name in ("Ada", "<b>", "&lt;b&gt;"):
            for more in ("", "&preset=ema", "&han=x", "&game=hong-kong", "&by_tiles=1&hand=11111m"):
                yield (
                    f"/{code}/simulators/scorekeeper/?name0={quote(name)}&{SHEET}{name[:1]}{more}",
                    HTMX,
                )
        for path in pages:
            yield f"/{code}{path[3:]}", {}
        for headers in (
            {},
            {"Host": "localhost"},
            {"Cookie": "corners=off; house_rules=minimum=1"},
        ):
            for query in ("", "?fbclid=1", "?fan=7"):
                yield f"/{code}/rules/hong-kong/payment/{query}", headers


def answers(pages):
    replies = (Client().get(path, headers=headers) for path, headers in requests(pages))
    return [(reply.status_code, TOKEN.sub("", reply.text)) for reply in replies]


TOKEN = re.compile(r'csrfmiddlewaretoken" value="\w+"')


@pytest.mark.django_db
@pytest.mark.parametrize("every_page", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_pages_are_the_same_with_and_without_the_cache(switch, every_page):
    pages = public_paths() if every_page else ["/en/rules/", "/en/rules/riichi/dora/"]
    filling, filled = answers(pages), answers(pages)
    switch(False)
    without = answers(pages)
    assert {status for status, _text in without} == {200}
    assert filling == without
    assert filled == without


def test_the_switch_turns_it_off_and_it_forgets_the_oldest(switch):
    calls = []
    noted = cache.cached(2)(calls.append)
    for value in (1, 1, 2, 3, 1):
        noted(value)
    switch(False)
    noted(1)
    assert calls == [1, 2, 3, 1, 1]


def test_a_cached_macro_cannot_pass_on_what_is_not_in_its_key():
    page = engines["jinja2"].from_string(
        "{% macro greet() %}{{ visitor }}{% endmacro %}{{ cached_macro(greet) }}"
    )
    assert [page.render({"visitor": name}) for name in ("Ada", "Ben")] == ["Ada", "Ben"]


def test_a_tracking_parameter_gets_the_cached_chapter(client):
    plain = client.get("/en/rules/riichi/scoring/")
    tracked = client.get("/en/rules/riichi/scoring/?fbclid=1&utm_source=x")
    assert (tracked["ETag"], tracked.text) == (plain["ETag"], plain.text)
    assert 'name="han" value="7"' in client.get("/en/rules/riichi/scoring/?fbclid=1&han=7").text


@pytest.mark.parametrize("slug", SIMULATORS)
def test_a_chapter_knows_the_fields_of_every_example(slug):
    for example in SIMULATORS[slug].examples:
        assert field_names(slug, None).intersection(Query.parse(example.query))
