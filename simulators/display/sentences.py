"""Translated sentences with their values filled in, as HTML or as plain text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from babel.lists import format_list
from django.utils.translation import pgettext
from markupsafe import Markup, escape

from simulators.engine.tiles import Tile, Wind
from simulators.web.language import babel_locale, current_language

from .numbers import number
from .pictures import tiles
from .tile_names import WINDS, tile_name

LONGEST_QUOTE = 40
# Spanish says "Ana e Inés" but "agua y hielo", and "Sur u Oeste". A tile is read by its number.
_CONJUNCTIONS = {
    "es": (
        (" y ", re.compile(r"(?i)h?í|i|hi(?![aeoáéó])"), " e "),
        (" o ", re.compile(r"(?i)h?[oó]|8|11\b"), " u "),
    )
}


@dataclass(frozen=True, slots=True)
class Quote:
    """What the reader typed, to be repeated in a sentence."""

    typed: str

    def __str__(self) -> str:
        return self.typed[:LONGEST_QUOTE]

    def __html__(self) -> Markup:
        return ltr(str(self))


@dataclass(frozen=True, slots=True)
class Problem:
    """What is wrong with some input: a code and plain words for the API, and HTML for a page."""

    code: str
    text: str
    html: Markup

    def __str__(self) -> str:
        return self.text

    def __html__(self) -> Markup:
        return self.html


def problem(code: str, sentence: object, **values: object) -> Problem:
    text = str(sentence) % {name: as_text(value) for name, value in values.items()}
    return Problem(code, text, say(sentence, **values))


def say(sentence: object, **values: object) -> Markup:
    """Fill a translated sentence: tiles become pictures, winds names, and other text stays text."""
    return escape(sentence) % {name: _as_html(value) for name, value in values.items()}


def as_text(value: object) -> str:
    """A sentence's value without markup, tiles by their names."""
    match value:
        case Tile():
            return tile_name(value)
        case Wind():
            return str(WINDS[value])
        case int() | Decimal():
            return number(value)
        case [Tile(), *_]:
            return pgettext("between the names of tiles", ", ").join(map(as_text, value))
    return str(value)


def _as_html(value: object) -> Markup:
    match value:
        case Tile():
            return tiles([value])
        case [Tile(), *_]:
            return tiles(value)  # type: ignore[arg-type]
        case int() | Decimal():
            return escape(as_text(value))
    return escape(value)


def ltr(text: object) -> Markup:
    """Notation and arithmetic, which read from the left in every language."""
    return Markup('<bdi class="formula" dir="ltr" translate="no">%s</bdi>') % (text,)


def isolated(name: object) -> Markup:
    """A name keeps its own direction, whatever the text around it."""
    return Markup("<bdi>%s</bdi>") % (name,)


def native(text: str, language: str) -> Markup:
    return Markup('<bdi lang="%s" translate="no">%s</bdi>') % (language, text)


def listed(items: Iterable[object], *, either: bool = False) -> Markup:
    parts = [str(_as_html(item)) for item in items]
    locale = babel_locale(current_language())
    joined = format_list(parts, "or" if either else "standard", locale)
    return Markup(_euphonic(joined, parts[-1], locale.language) if parts[1:] else joined)


def _euphonic(joined: str, last: str, language: str) -> str:
    """Babel's lists keep one conjunction, whatever sound follows it."""
    start, words = joined.removesuffix(last), Markup(last).striptags()
    for usual, sound, changed in _CONJUNCTIONS.get(language, ()):
        if start.endswith(usual) and sound.match(words):
            return start.removesuffix(usual) + changed + last
    return joined
