"""Every kind of page and state of the courses, drills and progress."""

from playwright.sync_api import expect

from lessons.learn.courses import LESSONS
from lessons.learn.questions import Control
from tests.lessons.learn.answers import wrong_answer
from tests.support.chromium import follow, settled

TICKED = (Control.TILES, Control.CUTS, Control.OPTIONS)


def press(page, control, script):
    """Press something that htmx handles if it can, and wait for the answer."""
    if not script:
        return follow(page, control)
    old = page.locator("#runner [data-focus]").element_handle()
    control.click()
    old.wait_for_element_state("hidden")
    return settled(page)


def give(page, question, answer, script=True):
    if question.control is Control.NUMBERS:
        for index, value in enumerate(answer):
            page.fill(f"#answer-{index}", value)
    elif question.control in TICKED:
        for box in page.locator("#question :checked").element_handles():
            box.uncheck()
        for value in answer:
            page.check(f"#answer-{value}")
    else:
        return press(page, page.locator(f"#answer-{answer[0]}"), script)
    return press(page, page.locator("#check"), script)


def tour(page, code):
    origin = "/".join(page.url.split("/")[:3])

    def go(path):
        page.goto(f"{origin}/{code}/{path}")

    def step(game, lesson, slug, *, right):
        go(f"learn/{game}/{lesson}/?step={slug}")
        question = LESSONS[lesson].step(slug).question
        give(page, question, question.solution() if right else wrong_answer(question))
        expect(page.locator(".outcome.good" if right else ".outcome.bad")).to_be_visible()

    step("hong-kong", "two-minutes", "tiles", right=False)
    yield
    step("hong-kong", "rounds", "new-round", right=False)
    yield
    step("hong-kong", "payment", "everyone", right=True)
    yield
    step("riichi", "yaku", "together", right=False)
    page.click(".help summary")
    yield
    step("riichi", "waits", "better-wait", right=True)
    yield
    go("learn/riichi/waits/?step=recap")
    yield
    go("learn/riichi/")
    yield
    go("drills/find-the-waits/?level=2&n=1")
    page.click(".help summary")
    press(page, page.locator("#solution"), True)
    yield
    step("riichi", "riichi-or-quiet", "leading", right=True)
    yield
    go("drills/last-hand/sprint/")
    press(page, page.locator("#start"), True)
    yield
    go("learn/hong-kong/placement/?results=1101100")
    yield
    go("puzzles/daily/")
    page.click(".help summary")
    press(page, page.locator("#solution"), True)
    yield
    go("puzzles/")
    yield
    go("")
    yield
    go("drills/")
    yield
    go("review/")
    yield
    go("learn/")
    yield
    go("progress/")
    yield
    follow(page, page.locator("#new-link"))
    yield
    go("progress/delete/")
    yield
