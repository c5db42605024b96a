"""A translation that is missing, fuzzy, stale or broken fails here."""

import re

import pytest
from babel.messages.catalog import Message
from django.utils import translation

from lessons.book.inline import marks
from mahjong_site.catalogues.compiling import SOURCES, read
from mahjong_site.catalogues.extracting import key_of, templates
from mahjong_site.catalogues.placeholders import NUMBERS
from tests.support.pages import LANGUAGES

TRANSLATED = [code for code in LANGUAGES if code != "en"]
LOANWORDS = {"kong", "chow", "pung", "riichi", "han", "fu", "ron", "kan", "dora", "mangan"}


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


def translations(code):
    for path in (SOURCES / code).glob("*.po"):
        for message in filter(lambda message: message.id, read(path)):
            forms = message.string if message.pluralizable else [message.string]
            yield from ((message, form) for form in forms)


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_english_phrase_is_passed_off_as_its_translation(code):
    copied = [text for message, text in translations(code) if text == message.id]
    words = [set(re.findall(r"(?<![(@%])\b[a-z]{2,}", text.lower())) - LOANWORDS for text in copied]
    assert [some for some in words if len(some) > 1] == []


def test_arabic_puts_no_digits_straight_before_fan_han_or_fu():
    """Such a unit has no plural of its own, so it needs «من» or the number as a word."""
    counted = re.compile(r"(\d|\)s|=\d+\}) \[?(فان|هان|فو)(ًا|ات)?\b")
    assert counted.search("تساوي {han.riichi=1} [هان](@han)")
    assert [text for _, text in translations("ar") if counted.search(text)] == []


def test_translators_are_told_what_every_placeholder_is(wanted):
    for message in wanted.values():
        english = message.id[-1] if message.pluralizable else message.id
        for name in set(re.findall(r"%\((\w+)\)", english)) - NUMBERS:
            assert f"%({name})s" in " ".join(message.auto_comments), english


def test_a_texts_own_comment_replaces_the_usual_meaning_of_its_placeholder(wanted):
    assert wanted[None, "Rules: %(name)s"].auto_comments == [
        '%(name)s is a rule set, such as "Tenhou".'
    ]
    assert "never the tile" in wanted[None, "Discarded by %(wind)s"].auto_comments[0]


def test_no_message_opens_with_a_bare_it(wanted):
    """Its subject is in another message, so a translator cannot know the gender."""
    texts = [one.id[-1] if one.pluralizable else one.id for one in wanted.values()]
    assert [text for text in texts if re.match(r"(It|They)\b(?! is your turn)", text)] == []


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
