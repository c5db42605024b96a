"""Every kind of page in the rule book."""

from playwright.sync_api import expect

from tests.support.chromium import settled

PAGES = (
    "rules/",
    "rules/riichi/",
    "rules/hong-kong/flowers/",
    "rules/hong-kong/claims/",
    "rules/riichi/defence/",
    "rules/riichi/wall/",
    "rules/riichi/scoring/",
    "rules/riichi/tenpai-and-noten/",
    "rules/compare/",
    "rules/riichi/tournament/#tile-count",
    "rules/first-evening/#term-chow",
    "rules/first-evening/starter-sheet/",
    "rules/riichi/questions/",
    "rules/hong-kong/sheet/",
    "rules/riichi/sheet/",
    "glossary/#dora",
    "search/",
)


def tour(page, code):
    for path in PAGES:
        page.goto(f"/{code}/{path}")
        page.evaluate(
            "for (const one of document.querySelectorAll('.quiz input')) one.checked = true"
        )
        yield
    page.locator("#q").fill("立直")
    expect(page.locator(".results li").first).to_be_visible()
    settled(page)
    yield
