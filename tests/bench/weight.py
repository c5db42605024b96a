"""What a first visit to a chapter or a table transfers, as Chromium fetches it, with gzip."""

from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from lessons.book import library
from tests.lessons.play.wire import Player
from tests.support.chromium import PHONE, chromium_path
from tests.support.pages import LANGUAGES
from tests.support.remote import Remote

from .common import fresh_server, verdict


def first_visit(browser, server, path):
    page, fetched = browser.new_page(viewport=PHONE), {path}
    page.on("request", lambda request: fetched.add(urlsplit(request.url).path))
    page.goto(server.url + path)
    page.evaluate("document.fonts.ready")
    fetched.add(page.locator("link[rel=icon]").get_attribute("href"))
    page.close()
    visitor = Remote(server)
    replies = [visitor.ask(address) for address in fetched]
    return sum(reply.size + len(str(reply.headers)) for reply in replies) / 1000


def run() -> None:
    with fresh_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for code in LANGUAGES:
            paths = [f"/{code}{library.address(name)[3:]}" for name in library.names()]
            size, path = max((first_visit(browser, server, p), p) for p in paths if "/rules/" in p)
            most = 220 if code == "ar" else 120
            print(f"{path}: {size:.1f} KB with headers; at most {most}: {verdict(size <= most)}")
            player = Player(server)
            player.sit(f"/{code}/play/", game="riichi")
            size = first_visit(browser, server, player.address)
            print(f"  a table: {size:.1f} KB; under 130: {verdict(size < 130)}")
