"""A new language is a line in `LANGUAGES` and a folder, also when its code has two parts."""

import json
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from babel.messages.pofile import read_po, write_po

from lessons.learn.courses import LESSONS
from tests.lessons.learn.answers import wrong_answer
from tests.lessons.play import rigging
from tests.lessons.play.short_game import GAMES, NAMES, wall
from tests.lessons.play.wire import act, table_of_four
from tests.support.pages import text_of
from tests.support.remote import Remote
from tests.support.server import serving

ROOT = Path(__file__).parents[2]
NEW = {"pt-br": "Português", "zh-hans": "简体中文"}
SKIP, EMPTY, POINTS = "Skip to the content", "Nothing was entered.", "%(count)s point"
TEXTS = {
    "pt-br": {
        SKIP: "Pular para o conteúdo",
        EMPTY: "Nada foi digitado.",
        POINTS: ("%(count)s ponto", "%(count)s de pontos", "%(count)s pontos"),
    },
    "zh-hans": {SKIP: "跳到正文", EMPTY: "没有输入。", POINTS: ("%(count)s 点",)},
}
# What comes from the locale's own data.
THOUSANDS = {"pt-br": ".", "zh-hans": ","}
MINUTES = {"pt-br": " minutos", "zh-hans": "分钟"}
THREE_NAMES = {"pt-br": "Ben, Cem e Dua", "zh-hans": "Ben、Cem和Dua"}
# A page of each kind, and a number on it.
PAGES = {
    "": None,
    "rules/riichi/scoring/": 8000,
    "glossary/": None,
    "search/?q=dragon": None,
    "simulators/han-fu-table/": 32000,
    "simulators/riichi-score/?hand=78m333666s55577z9m": 6400,
    "simulators/hand-analyser/?hand=234567m23488p45s": None,
    "learn/riichi/suits/": None,
    "drills/noten-payments/?n=1": None,
    "play/": None,
}

each_language = pytest.mark.parametrize("code", NEW)


def written(number, code):
    return f"{number:,}".replace(",", THOUSANDS[code])


@each_language
def test_an_untranslated_language_shows_english_with_its_own_numbers(client, settings, code):
    client.get("/en/")  # or the templates could keep the longer list for later tests
    settings.LANGUAGES = [*settings.LANGUAGES, *NEW.items()]
    assert client.get("/", headers={"Accept-Language": code})["Location"] == f"/{code}/"
    page = client.get(f"/{code}/simulators/han-fu-table/")
    assert f'<html lang="{code}"' in page.text
    assert f"{written(3900, code)} points" in text_of(page)


def translate(folder, texts):
    for path in folder.glob("*.po"):
        with path.open("rb") as file:
            catalogue = read_po(file)
        for english, translated in texts.items():
            if message := catalogue.get(english):
                if message.pluralizable:
                    assert len(message.string) == len(translated)
                message.string = translated
                with path.open("wb") as file:
                    write_po(file, catalogue)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A copy of the project after the steps of docs/translating.md."""
    copy = tmp_path_factory.mktemp("project")
    for name in ("mahjong_site", "lessons", "simulators", "locale", "tests"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", copy)
    settings = copy / "mahjong_site/settings.py"
    lines = "".join(f"{language!r},\n" for language in NEW.items())
    text, found = re.subn(r"(?m)^LANGUAGES = \[", rf"\g<0>{lines}", settings.read_text())
    assert found == 1
    settings.write_text(text)
    # The tests' settings are the copy's own, with a data folder that is thrown away.
    command = [sys.executable, "manage.py", "messages", "--settings=tests.settings"]
    subprocess.run(command, cwd=copy, check=True)
    for code, texts in TEXTS.items():
        translate(copy / "locale" / code, texts)
    with serving(copy / "data", cwd=copy, DATABASE_URL="") as running:
        yield running


def read(visitor, code, address):
    page = visitor.ask(address)
    assert page.status == 200, address
    assert f'<html lang="{code}"' in page.text, address
    assert TEXTS[code][SKIP] in page.text, address
    return text_of(page.text)


@pytest.mark.slow
@each_language
@pytest.mark.parametrize(("path", "number"), PAGES.items())
def test_a_page_is_translated(server, code, path, number):
    text = read(Remote(server), code, f"/{code}/{path}")
    assert number is None or written(number, code) in text


@pytest.mark.slow
@each_language
def test_a_plural_takes_the_languages_form(server, code):
    text = read(Remote(server), code, f"/{code}/simulators/han-fu-table/")
    assert TEXTS[code][POINTS][-1] % {"count": written(3900, code)} in text


@pytest.mark.slow
@each_language
def test_the_review_says_how_long_to_wait(server, code):
    learner, review = Remote(server), f"/{code}/review/"
    step = f"/{code}/learn/riichi/suits/?step=dots"
    wrong = {"answer": wrong_answer(LESSONS["suits"].step("dots").question)}
    learner.ask(step)
    learner.ask(step, wrong)
    due = unescape(re.search(r'hx-post="([^"]+)"', learner.ask(review).text)[1])
    learner.ask(due, wrong)
    assert re.search(rf"next one: \d+{MINUTES[code]}", read(learner, code, review))


@pytest.mark.slow
@each_language
def test_a_table_writes_scores_and_lists_of_names(server, code):
    east, *_, north = table_of_four(server, NAMES, **GAMES["riichi"])
    rigging.fix_wall(server, east.address, **wall("riichi", 0, 3))
    east.address = east.address.replace("/en/", f"/{code}/")
    assert written(25000, code) in read(east, code, east.address)
    act(east, move="discard:9m")
    act(north, move="win")
    act(east, next=1)
    text = read(east, code, east.address)
    assert written(31400, code) in text
    assert f"Waiting for {THREE_NAMES[code]}." in text


@pytest.mark.slow
@each_language
def test_the_switch_and_the_sitemap_lead_to_the_language(server, code):
    visitor = Remote(server)
    link = re.search(
        rf'href="([^"]*)"\s+lang="{code}".*>{NEW[code]}<', visitor.ask("/en/about/").text
    )
    assert visitor.ask(unescape(link[1])).location == f"/{code}/about/"
    assert visitor.ask("/").location == f"/{code}/"
    assert visitor.ask(f"/language/en/?next=/{code}/about/").location == "/en/about/"
    sitemap = visitor.ask("/sitemap.xml")
    assert sitemap.status == 200
    assert (
        sitemap.text.count(f"{server.url}/{code}/") == sitemap.text.count(f"{server.url}/en/") > 0
    )


@pytest.mark.slow
@pytest.mark.parametrize(("asked", "code"), [("pt-BR,pt;q=0.9", "pt-br"), ("zh-CN", "zh-hans")])
def test_the_api_follows_accept_language(server, asked, code):
    def score(**hand):
        headers = {"Accept-Language": asked, "Content-Type": "application/json"}
        request = Request(f"{server.url}/api/v1/riichi/score", json.dumps(hand).encode(), headers)
        return build_opener(ProxyHandler({})).open(request, timeout=120)

    with score(hand="78m333666s55577z", win="9m") as answer:
        assert (answer.status, json.load(answer)["fu"]) == (200, 50)
    with pytest.raises(HTTPError, match="400") as refusal:
        score()
    refused = json.load(refusal.value)
    assert refused == {"errors": {"hand": [TEXTS[code][EMPTY]]}, "codes": {"hand": ["empty"]}}
