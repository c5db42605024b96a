"""A translation that is missing, fuzzy, stale or broken fails here."""

import re

import pytest
from babel.messages.catalog import Message
from django.utils import translation

from lessons.book.inline import marks
from mahjong_site.catalogues.compiling import SOURCES, read
from mahjong_site.catalogues.extracting import key_of, templates
from tests.support.pages import LANGUAGES

TRANSLATED = [code for code in LANGUAGES if code != "en"]


@pytest.fixture(scope="module")
def wanted():
    return {key_of(message): message for some in templates().values() for message in some}


def placeholders(text):
    return set(re.findall(r"%\(\w+\)[sd]", text))


def faults(message, plurals, *, in_book=False):
    english = message.id[-1] if message.pluralizable else message.id
    forms = message.string if message.pluralizable else [message.string]
    if message.fuzzy:
        yield "fuzzy"
    if not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        yield "empty"
        return
    # A language may say "two tiles" in one word, but its general form needs the number.
    optional = {"%(count)s"} if message.pluralizable else set()
    if any(
        placeholders(form) | optional != placeholders(english) | optional for form in forms
    ) or placeholders(forms[-1]) != placeholders(english):
        yield "placeholder"
    if in_book and marks(forms[0]) != marks(english):
        yield "marks"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_is_whole_and_current(code, wanted):
    problems, found = [], set()
    for path in (SOURCES / code).glob("*.po"):
        catalogue = read(path)
        problems += [("stale", text) for text in catalogue.obsolete]
        for message in filter(lambda message: message.id, catalogue):
            found.add(key_of(message))
            in_book = any(name.endswith(".md") for name, _ in message.locations)
            problems += [
                (fault, message.id)
                for fault in faults(message, catalogue.num_plurals, in_book=in_book)
            ]
    problems += [("missing", key) for key in wanted.keys() - found]
    problems += [("stale", key) for key in found - wanted.keys()]
    assert not problems, "Run `make messages` and translate"


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("Hand", ""), "empty"),
        (Message("Hand", "Blatt", flags=["fuzzy"]), "fuzzy"),
        (Message("%(name)s wins", "gewinnt"), "placeholder"),
        (Message(("%(count)s tile", "%(count)s tiles"), ("ein Stein", "")), "empty"),
        (Message(("%(count)s tile", "%(count)s tiles"), ("ein Stein", "Steine")), "placeholder"),
    ],
)
def test_the_check_finds_each_kind_of_fault(message, fault):
    assert list(faults(message, 2)) == [fault]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_catalogue_really_loads(code):
    with translation.override(code):
        for path in (SOURCES / code).glob("*.po"):
            message = next(
                m
                for m in read(path)
                if m.id and not m.pluralizable and not m.context and m.string != m.id
            )
            assert translation.gettext(message.id) == message.string


def test_arabic_has_six_plural_forms():
    with translation.override("ar"):
        forms = [
            translation.ngettext("%(count)s tile", "%(count)s tiles", n) for n in (1, 2, 3, 11, 100)
        ]
    assert len(set(forms)) == 5
