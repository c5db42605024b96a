"""The main jobs in WebKit and in Firefox, driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from lessons.learn.courses import LESSONS
from lessons.play.guided_hands import SCRIPTS
from tests.lessons.learn.answers import right_answer
from tests.support.cases import program

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own call
]


@contextmanager
def screen():
    """WebKitGTK has no headless mode."""
    options = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(options, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    with screen() as display:
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.command_executor.client_config.timeout = 120  # as Firefox's has
            yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


class Reader:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, 60, 0.05, [StaleElementReferenceException])

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def until(self, check):
        return self._wait.until(lambda _: check())

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def tap(self, selector):
        """Once the page's scripts run, and nothing is waiting or moving."""
        self.find(selector)
        self.until(lambda: self.driver.execute_script("return document.readyState") == "complete")
        self.until(lambda: not self.all("[aria-busy], .playing, .settling"))
        scroll = "arguments[0].scrollIntoView({block: 'center'})"
        self.driver.execute_script(scroll, self.find(selector))
        self.find(selector).click()

    def sees(self, selector, text):
        self.until(lambda: any(text in one.text for one in self.all(selector)))

    @contextmanager
    def on_one_page(self):
        """A form that is sent without the scripts would do the job too."""
        self.driver.execute_script("window.stayed = true")
        yield
        assert self.driver.execute_script("return window.stayed")
        assert min(self.widths("main .pick .t, main .tick .t")) > 20

    def widths(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.offsetWidth)"
        return self.driver.execute_script(script, selector)


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_reading_tapping_learning_playing_and_switching_language(site, engine):
    with engine() as driver:
        driver.set_window_size(500, 900)
        reader = Reader(driver)
        driver.get(f"{site.url}/en/")
        reader.tap('a[href="/en/rules/"]')
        reader.tap('main a[href="/en/rules/hong-kong/fan/"]')
        reader.sees("h1", "Counting fan")
        assert min(reader.widths(".specimen .hand .t")) > 20

        driver.get(f"{site.url}/en/simulators/fan-counter/?hand=122345678999m")
        with reader.on_one_page():
            reader.tap("#add-3m-0")
            reader.tap("#add-4m-0")
            reader.sees(".result", "Pure one suit")
        reader.tap(".languages summary")
        reader.tap('.languages a[hreflang="ar"]')
        reader.find("html[dir=rtl] .result .verdict")
        assert len(reader.all(".held .t:not(.blank)")) == 14

        step = LESSONS["two-minutes"].step("tiles")
        driver.get(f"{site.url}/de/learn/hong-kong/two-minutes/?step={step.slug}")
        with reader.on_one_page():
            for value in right_answer(step.question):
                reader.tap(f"label:has(#answer-{value})")
            reader.tap("#check")
            reader.find(".outcome.good")

        driver.get(f"{site.url}/es/play/guided/hong-kong/")
        reader.tap("#begin")
        moment = reader.find("#seat").get_attribute("data-moment")
        with reader.on_one_page():
            reader.tap(f'button[value="{SCRIPTS["hong-kong"].steps[0].move}"]')
            reader.find(f'#seat:not([data-moment="{moment}"]) .side0 .pond .t')
