"""Promises that hold for every public page."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client, RequestFactory
from django.utils import translation

from mahjong_site import errors
from mahjong_site.views import public_paths
from tests.support.pages import LANGUAGES, english_names, text_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_public_page(code):
    with translation.override(code):
        paths = public_paths()
    pages = {}
    for path in paths:
        response = Client().get(path, follow=True)
        assert response.status_code == 200, path
        html = pages[path] = response.content.decode()
        assert f'<html lang="{code}" dir="{"rtl" if code == "ar" else "ltr"}"' in html
        assert len(re.findall(r"<h1\b", html)) == 1, path
        assert re.search(r'name="description" content="[^"]{10}', html), path
        assert f'rel="canonical" href="http://testserver{path}"' in html
        assert re.findall(r'rel="alternate" hreflang="(\w+)"', html) == LANGUAGES
        assert not re.search(r" style=|<style|<script(?![^>]* src=)| on\w+=\"|%\(\w+\)s", html), (
            path
        )
        ids = re.findall(r' id="([^"]*)"', html)
        assert len(ids) == len(set(ids)), path
        assert code != "ar" or not english_names(html), path
        assert "default-src 'none'" in response["Content-Security-Policy"]
        assert response["Referrer-Policy"] == "same-origin"
    assert not list(broken_links(pages))


def test_an_english_accessible_name_is_noticed():
    html = '<i aria-label="face-down tile"></i><i aria-label="حجر مقلوب" title="5"></i>'
    assert english_names(html) == {"face-down tile"}


@pytest.mark.parametrize(("code", "name"), [("de", "verdeckter Stein"), ("es", "ficha boca abajo")])
def test_a_face_down_tile_is_named_in_the_pages_language(client, code, name):
    client.get("/en/rules/hong-kong/kongs/")
    assert f'aria-label="{name}"' in client.get(f"/{code}/rules/hong-kong/kongs/").text


def broken_links(pages):
    checked = set()
    for path, html in pages.items():
        for link in re.findall(r'<a [^>]*href="([^"]*)"', html):
            target = urlsplit(urljoin(path, unescape(link)))
            if target.path in pages:
                if target.fragment and f'id="{target.fragment}"' not in pages[target.path]:
                    yield path, link
            elif target.path not in checked:
                checked.add(target.path)
                if target.netloc or Client().get(target.geturl()).status_code >= 400:
                    yield path, link


@pytest.mark.parametrize(
    "path", ["", "rules/riichi/dora/", "simulators/fan-counter/", "glossary/", "search/?q=pon"]
)
def test_reading_sets_no_cookie_and_answers_conditional_requests(
    client, django_assert_num_queries, path
):
    with django_assert_num_queries(0):
        response = client.get(f"/en/{path}")
    assert not response.cookies
    assert client.get(f"/en/{path}", headers={"If-None-Match": response["ETag"]}).status_code == 304


def test_the_sitemap_lists_every_page_in_every_language(client):
    found = re.findall(
        r"<loc>http://testserver/(\w+)(/.*?)</loc>", client.get("/sitemap.xml").content.decode()
    )
    assert sorted(found) == sorted(
        (code, path[3:]) for code in LANGUAGES for path in public_paths()
    )


def test_the_front_door_follows_the_saved_choice_before_the_browser(client):
    spanish = {"Accept-Language": "es-AR,es;q=0.9"}
    assert client.get("/", headers=spanish)["Location"] == "/es/"
    switched = client.get("/language/ar/", {"next": "/en/simulators/fan-counter/?hand=1m+2m#x"})
    assert switched["Location"] == "/ar/simulators/fan-counter/?hand=1m+2m#x"
    assert client.get("/", headers=spanish)["Location"] == "/ar/"


@pytest.mark.parametrize(
    "target",
    ["//example.org/", "https://example.org/en/", "/\\example.org", "x/en/a", "/en/\r\nX: y", ""],
)
def test_the_language_switch_never_leaves_the_site(client, target):
    assert client.get("/language/de/", {"next": target})["Location"] == "/de/"


@pytest.mark.parametrize("code", LANGUAGES)
def test_error_pages_are_translated(client, code):
    missing = client.get(f"/{code}/nowhere/")
    with translation.override(code):
        broken = errors.server_error(RequestFactory().get(f"/{code}/"))
        assert translation.gettext("There is no page here") in text_of(missing)
        assert translation.gettext("Something went wrong") in text_of(broken)
    assert (missing.status_code, broken.status_code) == (404, 500)


def test_what_is_too_large_is_refused_with_its_limit(client):
    long = client.get("/en/search/?q=" + "a" * 9000)
    assert (long.status_code, "8,000 characters" in text_of(long)) == (414, True)
    assert client.get("/en/search/?" + "a=1&" * 400).status_code == 414
    large = client.post("/api/v1/analyse", "x" * 70_000, "application/json")
    assert (large.status_code, "64 KB" in str(large.json())) == (413, True)


def test_a_wrong_host_is_refused(client):
    assert client.get("/en/", headers={"Host": "elsewhere.example"}).status_code == 400
