"""axe and the narrow screen, on every kind of page."""

import pytest

from tests.support.chromium import DESKTOP, PHONE, axe_violations, scrolls_sideways
from tests.support.pages import LANGUAGES, english_names

from . import tour_book, tour_classes, tour_learn, tour_play, tour_site

TOURS = {
    "site": tour_site,
    "book": tour_book,
    "learn": tour_learn,
    "play": tour_play,
    "classes": tour_classes,
}


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("part", TOURS)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, part, code):
    page = visit(f"/{code}/")
    found = []
    for _ in TOURS[part].tour(page, code):
        for scheme, screen in (("dark", DESKTOP), ("light", PHONE)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(screen)
            found += [(scheme, *one) for one in axe_violations(page)]
            found += [(scheme, page.url, "scrolls sideways")] * scrolls_sideways(page)
        found += [(page.url, name) for name in english_names(page.content()) if code == "ar"]
    assert not found


@pytest.mark.slow
@pytest.mark.parametrize("part", TOURS)
def test_a_desktop_zoomed_to_200_percent(visit, part):
    page = visit("/de/", viewport={"width": 640, "height": 400}, device_scale_factor=2)
    assert not [page.url for _ in TOURS[part].tour(page, "de") if scrolls_sideways(page)]
