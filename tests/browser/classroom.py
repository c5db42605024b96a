"""Driving a class in browsers."""

from playwright.sync_api import expect

from tests.support.chromium import follow, settled


def go(page, *selectors):
    for selector in selectors:
        follow(page, page.locator(selector).first)


def open_class(page, code, game="riichi"):
    """From the home page. Returns the code that learners type."""
    page.goto(f"/{code}/")
    go(page, f'main a[href="/{code}/classes/"]')
    page.locator("#title").fill("Dienstag")
    page.locator(f"#game-{game}").check()
    go(page, "#open-class")
    return page.locator("#digits").inner_text()


def enter_name(page, name):
    page.locator("#name").fill(name)
    go(page, "#join")


def pick(page, source, **choices):
    """In the picker of a homework or of the projector."""
    page.locator(f"#fold-{source} summary").click()
    for name, value in choices.items():
        control = page.locator(f"#{name}")
        control.fill(value) if name == "link" else control.select_option(value)
    go(page, f"#add-{source}")


def tick_and_check(page, values):
    for value in values:
        page.locator(f"#answer-{value}").check()
    page.locator("#check").click()
    expect(page.locator("#feedback .outcome")).to_be_visible()
    settled(page)


def play_hand_out(pages):
    """Whoever has a move takes the last one, until the hand is over at every table."""
    while playing := [page for page in pages if not page.locator("#outcome").count()]:
        for page in playing:
            page.evaluate(
                """document.querySelector("[aria-busy]") ||
                [...document.querySelectorAll("button[name=move]:enabled")].at(-1)?.click()"""
            )
        playing[0].wait_for_timeout(30)
