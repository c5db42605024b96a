"""A class as its teacher and as a learner see it, positions and worksheets."""

from playwright.sync_api import expect

from tests.lessons.classes.school import RIGHT, WAITS, WRONG

from .classroom import enter_name, go, open_class, pick, play_hand_out, tick_and_check


def unfold(page):
    page.evaluate("for (const fold of document.querySelectorAll('main details')) fold.open = true")


def tour(page, code):
    yield from _without_a_class(page, code)
    digits = open_class(page, code)
    teacher = page.url
    page.goto(f"/{code}/classes/join/?code={digits}")
    yield
    enter_name(page, "ليلى")
    learner = page.url
    page.goto(f"{teacher}homework/")
    yield
    go(page, "#take-plan", "[id^=homework-]")
    pick(page, "link", link=f"/en/positions/?{WAITS}")
    unfold(page)
    yield
    go(page, "#tasks li:last-child a")
    yield
    page.goto(learner)
    unfold(page)
    yield
    go(page, ".homework li:last-child a")
    tick_and_check(page, WRONG)
    yield
    for path in ("", "results/", "rules/", "settings/", "tables/"):
        page.goto(teacher + path)
        yield
    page.goto(teacher)
    go(page, "[id^=learner-]", "#return-code")
    yield
    go(page, "#project-1")
    screen = page.url
    yield
    page.goto(f"{learner}live/")
    tick_and_check(page, RIGHT)
    yield
    page.goto(screen)
    page.locator("#reveal").click()
    expect(page.locator("#solution")).to_be_visible()
    yield
    go(page, "#leave", "#tab-tables", "#seat")
    watch = page.url
    page.goto(learner)
    go(page, "#to-table")
    yield
    play_hand_out([page])
    page.goto(watch)
    go(page, "#compare-1")
    yield


def _without_a_class(page, code):
    table = "game=riichi&do=example:3"
    for path in (
        *("classes/guide/", "classes/join/?code=1", "classes/0/", "worksheets/"),
        *(f"worksheets/sheet/?drill=push-or-fold&count=6&key={key}" for key in "01"),
        f"positions/?{table}&editing=across",
    ):
        page.goto(f"/{code}/{path}")
        yield
    go(page, "#own-page")
    yield
    go(page, "#save")
    yield
