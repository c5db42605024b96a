"""Every kind of page and state of the practice table."""

from playwright.sync_api import expect

from lessons.play.guided_hands import SCRIPTS
from tests.browser.table import begin_guided, host_table, move_button, play, press, seat_address
from tests.support.chromium import follow


def tour(page, code):
    page.goto(f"/{code}/play/")
    yield
    page.goto(f"/{code}/play/guided/hong-kong/")
    yield
    follow(page, page.locator("#begin"))
    hong_kong = [step.move for step in SCRIPTS["hong-kong"].steps]
    play(page, *hong_kong[:5])
    yield  # a call, with the guide
    play(page, *hong_kong[5:])
    yield  # a Hong Kong win

    begin_guided(page, "riichi", code)
    riichi = [step.move for step in SCRIPTS["riichi"].steps]
    play(page, *riichi[:1], "discard:2m")
    for fold in page.locator(".folds summary, .numbers summary").all():
        fold.click()
    yield  # off the script, with the coach
    page.locator("#switches-summary").click()
    yield
    page.keyboard.press("Escape")
    press(page, page.locator("#rejoin"))
    play(page, *riichi[1:4])
    page.locator("#riichi").click()
    yield  # choosing the tile for riichi
    press(page, move_button(page, riichi[4]))
    play(page, *riichi[5:])
    yield  # a riichi win
    page.goto(f"{seat_address(page)}review/1/?step=5")
    for fold in page.locator(".numbers summary").all():
        fold.click()
    yield  # a graded move, and the hand's summary
    follow(page, page.locator("#play-on"))
    page.locator("#end-summary").click()
    follow(page, page.locator("#end"))
    yield  # a game's results

    page.goto(f"/{code}/play/friends/")
    page.locator("#name").fill("x" * 30)
    follow(page, page.locator("#open-table"))
    yield  # the host's form, with a mistake
    invitation = host_table(page, "Ana", code)
    lobby, address = page.url, seat_address(page)
    yield
    page.context.clear_cookies(name="learner")
    page.goto(lobby)
    expect(page.locator("#sit")).to_be_visible()
    assert invitation.split("/")[-2] in lobby
    yield  # a guest's form
    page.goto(address)
    press(page, page.locator("#start"))
    for fold in page.locator(".folds summary").all():
        fold.click()
    yield  # a table with friends, where the host deals and so nothing moves
    page.goto(f"/{code}/play/seat/no-such-seat/")
    yield
