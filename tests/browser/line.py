"""A bad connection, and a thumb."""

from contextlib import contextmanager

from tests.support.chromium import settled


class Line:
    """Chromium's own emulation of a slow or broken network."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.session.send("Network.enable")

    def set(self, delay=0, *, offline=False):
        conditions = {"latency": delay, "downloadThroughput": -1, "uploadThroughput": -1}
        self.session.send("Network.emulateNetworkConditions", {"offline": offline, **conditions})


@contextmanager
def answers_held(page):
    """No answer arrives until the block ends. It yields a function that lets the next one pass."""
    held = []

    def let_one_pass():
        while not held:
            page.wait_for_timeout(20)
        page.evaluate(
            """() => { window.swapped = false;
              addEventListener("htmx:afterSwap", () => { swapped = true; }, {once: true}); }"""
        )
        held.pop(0).continue_()
        while not page.evaluate("swapped"):
            page.wait_for_timeout(20)

    def hold(route):
        if is_holding and route.request.headers.get("hx-request"):
            held.append(route)
        else:
            route.fallback()

    is_holding = True
    page.route("**/*", hold)
    yield let_one_pass
    is_holding = False
    for route in held:
        route.continue_()
    settled(page)


def lose_next_answer(page):
    """The server does its work, and the browser never hears of it."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route(lambda url: "/static/" not in url, lose, times=1)


def touch(page, *selectors):
    for selector in selectors:
        page.locator(selector).first.tap()


def centre(page, selector):
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, selector, *, answer_between=True):
    """Both halves hit the same spot of the screen, 150 ms apart by the page's clock."""
    spot = centre(page, selector)
    page.touchscreen.tap(*spot)
    if answer_between:
        settled(page)
    page.evaluate("tapGap = 150")
    page.touchscreen.tap(*spot)
    page.evaluate("tapGap = 1000")


def top_of(page, selector):
    return page.locator(selector).first.bounding_box()["y"]


def key(code):
    return f"#add-{code}-0"
