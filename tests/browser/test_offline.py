"""Reading with the server stopped."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lessons.book.urls import pages_to_read
from tests.support.chromium import follow
from tests.support.server import serving

ROOT = Path(__file__).parents[2]
DORA = "/de/rules/riichi/dora/"
KEPT = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const all = await Promise.all(opened.map((cache) => cache.keys()));
  return all.flat().map(({ url }) => url.slice(location.origin.length));
}"""
CANCEL = """path => {
  const controller = new AbortController();
  fetch(path, { signal: controller.signal }).catch(() => {});
  controller.abort();
}"""
DROP = """async path => {
  const [name] = await caches.keys();
  await (await caches.open(name)).delete(path, { ignoreVary: true });
}"""


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, DATABASE_URL="") as running:
        yield running


def wait_until(page, holds):
    for _ in range(600):
        if holds():
            return
        page.wait_for_timeout(100)
    pytest.fail("The service worker did not get there")


def wait_until_kept(page, path):
    wait_until(page, lambda: path in page.evaluate(KEPT))


def clear_browser_cache(page):
    """The browser's own cache must not hide a file that was not kept."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, server):
    server.kill()
    clear_browser_cache(page)


def failed_files(page):
    """The static files that the page asked for and could not get, as a list that fills."""
    failed = []

    def note(request):
        # Leaving a page cancels what it is still fetching, such as the tab's icon.
        if "/static/" in request.url and request.failure != "net::ERR_ABORTED":
            failed.append(request.url)

    page.on("requestfailed", note)
    return failed


def test_a_page_once_read_opens_offline_and_the_others_say_so(visit, server):
    page = visit(DORA, base_url=server.url, service_workers="allow")
    wait_until_kept(page, DORA)
    private = ("/de/learn/", "/de/progress/", "/de/search/?q=dora", "/de/rules/compare/?hand=1m")
    for path in (*private, "/de/simulators/scorekeeper/?name0=Ana", "/de/rules/hong-kong/tiles/"):
        page.goto(path)
    wait_until_kept(page, "/de/rules/hong-kong/tiles/")
    assert {path for path in page.evaluate(KEPT) if not path.startswith("/static/")} == {
        *(DORA, "/de/rules/compare/", "/de/rules/hong-kong/tiles/", "/de/offline/unreachable/")
    }
    go_offline(page, server)
    failed = failed_files(page)
    page.goto("/de/play/")
    expect(page.locator("h1")).to_contain_text("Verbindung")
    expect(page.locator(".kept a:visible")).to_have_count(3)
    follow(page, page.locator(f'.kept a[href="{DORA}"]'))
    page.locator("a.term").first.click()
    expect(page.locator("#term-dora")).to_be_visible()
    page.locator(".quiz label").first.click()
    expect(page.locator(".reply.good:visible")).to_have_count(1)
    assert [url for url in failed if "/han-" not in url] == []


def test_only_a_file_that_is_not_kept_counts_as_failed(visit, server):
    page = visit("/en/about/", base_url=server.url, service_workers="allow")
    wait_until_kept(page, "/en/about/")
    go_offline(page, server)
    failed = failed_files(page)
    page.reload()
    icon = page.locator("link[rel=icon]").get_attribute("href")
    with page.expect_event("requestfailed"):
        page.evaluate(CANCEL, icon)
    assert failed == []
    page.evaluate(DROP, icon)
    clear_browser_cache(page)
    page.reload()
    assert set(failed) == {server.url + icon}


@pytest.mark.slow
def test_one_tap_keeps_a_whole_language(visit, server):
    page = visit("/ar/rules/", base_url=server.url, service_workers="allow")
    page.locator("#keep-book").dblclick()
    expect(page.locator("#forget-book")).to_be_visible()
    go_offline(page, server)
    failed = failed_files(page)
    for path, _title in pages_to_read():
        page.goto(path.replace("/en/", "/ar/"))
        assert page.locator("link[rel=canonical]").get_attribute("href") == page.url
    assert failed == []
    page.goto("/")
    expect(page.locator(".hero")).to_be_visible()
    page.goto("/de/glossary/")
    expect(page.locator("[data-reload]")).to_be_visible()
    page.goto("/ar/offline/")
    page.locator("#keep-book").click()
    status = page.locator("#keep-status")
    expect(status).to_have_text(status.get_attribute("data-lost"))
    page.locator("#forget-book").click()
    expect(page.locator("#none-kept")).to_be_visible()


@pytest.mark.slow
def test_a_new_release_replaces_the_kept_copy(visit, server, tmp_path):
    page = visit("/en/rules/riichi/dora/", base_url=server.url, service_workers="allow")
    wait_until_kept(page, "/en/rules/riichi/dora/")
    old = page.evaluate("caches.keys()")
    server.kill()
    server.cwd = tmp_path / "next-release"
    for name in ("mahjong_site", "lessons", "simulators"):
        shutil.copytree(ROOT / name, server.cwd / name)
    chapter = server.cwd / "lessons/book/content/riichi/dora.md"
    chapter.write_text(chapter.read_text("utf-8").replace("# Dora", "# Lucky tiles", 1), "utf-8")
    server.start()
    page.goto("/en/about/")
    wait_until(page, lambda: old[0] not in page.evaluate("caches.keys()"))
    go_offline(page, server)
    page.goto("/en/rules/riichi/dora/")
    expect(page.locator("h1")).to_have_text("Lucky tiles")


@pytest.mark.slow
def test_a_kept_sheet_follows_new_house_rules(visit, server):
    sheet = "/en/rules/hong-kong/sheet/"
    page = visit(sheet, base_url=server.url, service_workers="allow")
    wait_until_kept(page, sheet)
    page.goto("/en/house-rules/")
    page.get_by_label("Seven pairs is a winning hand").check()
    follow(page, page.get_by_role("button", name="Save").first)
    kept_text = "path => caches.match(path, {ignoreVary: true}).then(found => found.text())"
    wait_until(page, lambda: "#seven-pairs" in page.evaluate(kept_text, sheet))


def test_the_browser_finds_the_site_installable(visit):
    page = visit("/ar/")
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"].endswith("/ar/")
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).ok


@pytest.mark.parametrize("script", [True, False])
def test_without_a_service_worker_the_page_says_so_and_offers_no_button(visit, script):
    page = visit("/healthz", script=script)
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("/en/offline/")
    expect(page.locator("#cannot-keep")).to_be_visible()
    expect(page.locator("#keep-book")).to_be_hidden()


def test_the_home_page_that_is_kept_is_a_strangers(visit, server):
    page = visit("/en/learn/riichi/suits/", base_url=server.url, service_workers="allow")
    page.click(".help summary")
    page.click("#solution")
    expect(page.locator(".outcome")).to_be_visible()
    wait_until(page, lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    page.goto("/en/")
    expect(page.locator("#own-start")).to_be_visible()
    wait_until_kept(page, "/en/")
    go_offline(page, server)
    page.reload()
    expect(page.locator("h1")).to_have_text("Learn mahjong, one tile at a time")
    expect(page.locator("#own-start")).to_have_count(0)
