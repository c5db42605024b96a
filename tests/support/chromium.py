"""Chromium, driven by Playwright against the real server."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from .cases import missing

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 900}
PATIENCE = 60_000  # a busy machine must not fail a test
# Taps are a second apart however fast the machine is, until a test sets another gap.
TAP_CLOCK = """
window.tapGap = 1000;
let tapTime = 0;
addEventListener("click", (event) => {
  if (event.target.closest("label") && !event.target.matches("input")) return;
  Object.defineProperty(event, "timeStamp", { value: tapTime += tapGap });
}, true);
"""
expect.set_options(timeout=PATIENCE)


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)


@pytest.fixture(scope="session")
def browser():
    # The shell is the same engine without a window, which Chromium builds for every new visitor.
    program = shutil.which("chromium-headless-shell") or chromium_path()
    if not program:
        missing("No Chromium on PATH, so the browser tests cannot run")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, site):
    """Opens a path as a new visitor on a phone. Script errors and CSP violations fail the test."""
    contexts, faults = [], []

    def open_page(path, *, script=True, speed="instant", **options):
        options = {"viewport": PHONE, "base_url": site.url, "reduced_motion": "reduce", **options}
        # A service worker would answer before a test's own routes. test_offline.py allows it.
        options.setdefault("service_workers", "block")
        contexts.append(browser.new_context(java_script_enabled=script, **options))
        contexts[-1].add_init_script(TAP_CLOCK)
        contexts[-1].add_cookies([{"name": "table", "value": f"speed:{speed}", "url": site.url}])
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def follow(page, control):
    """Click something that loads a new page, and wait until it has."""
    with page.expect_navigation():
        control.click()


def settled(page):
    expect(
        page.locator(".htmx-request, .htmx-swapping, .htmx-settling, [aria-busy]")
    ).to_have_count(0)


def axe_violations(page):
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        (page.url, one["id"], [node["html"][:160] for node in one["nodes"][:3]]) for one in found
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
