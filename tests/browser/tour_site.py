"""The frame's pages and every simulator."""

from simulators.pages.catalogue import SIMULATORS

STATES = {
    "hand-analyser": "hand=23456m789p11s555z&discards=1m",
    "wall-and-dice": "game=riichi&step=6",
    "scorekeeper": "h=ron.w-2.d-0.h2-3&h=exhaustive_draw.t-0&winners=1&discarder=2&by_tiles=1",
    "after-the-hand": "do=example:1",
}


def tour(page, code):
    for path in ("", "about/", "offline/", "nowhere/", "house-rules/", "simulators/"):
        page.goto(f"/{code}/{path}")
        yield
    page.locator(".languages summary").click()
    yield
    for slug, state in [
        *((slug, STATES.get(slug, "")) for slug in SIMULATORS),
        ("fan-counter", "hand=12x"),
        ("hand-analyser", ""),
        ("riichi-score", "hand=[1111m]222333m555p11z&preset=ema&return_points=25000"),
        ("scorekeeper", "h=adjustment.a0-100.n-x&h=ron.w-1.d-1&kind=exhaustive_draw&riichi=0"),
    ]:
        page.goto(f"/{code}/simulators/{slug}/?{state}")
        page.evaluate("for (const fold of document.querySelectorAll('.fold')) fold.open = true")
        yield
