"""Driving the practice table in a browser, one finished step at a time."""

from playwright.sync_api import expect

from tests.support.chromium import follow


def press(page, control):
    """Press a button of the seat's form, and wait until the answer has replaced that form."""
    page.evaluate("document.getElementById('seat').dataset.old = ''")
    control.click()
    expect(page.locator("#seat:not([data-old])")).to_have_count(1)
    expect(page.locator("[aria-busy], .htmx-swapping, .htmx-settling")).to_have_count(0)


def move_button(page, move):
    return page.locator(f'button[name="move"][value="{move}"]').last


def ready_for(page, move):
    """The move's button. For riichi that takes a press of "Riichi" first."""
    if move.startswith("riichi:"):
        page.locator("#riichi").click()
    return move_button(page, move)


def play(page, *moves):
    for move in moves:
        press(page, ready_for(page, move))


def begin_guided(page, game, code="en"):
    page.goto(f"/{code}/play/guided/{game}/")
    follow(page, page.locator("#begin"))


def host_table(page, name, code="en"):
    page.goto(f"/{code}/play/friends/")
    page.locator("#name").fill(name)
    page.locator('[name="minimum"][value="1"]').check()
    follow(page, page.locator("#open-table"))
    return page.locator("#invitation").inner_text()


def sit_down(page, name):
    page.locator("#name").fill(name)
    follow(page, page.locator("#sit"))


def seat_address(page):
    return page.locator("#seat").get_attribute("action")
