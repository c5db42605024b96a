"""Mark-up inside a paragraph: `**bold**`, `[words](target)`, `{123m}` and `{figure=300}`.

Markdown's own emphasis depends on the neighbouring characters and fails in `و**«…»**و`.
"""

import re
from collections import Counter
from html import escape, unescape

from django.utils.translation import gettext
from markupsafe import Markup

from simulators.display import pictures
from simulators.display.games import GAMES
from simulators.display.numbers import number
from simulators.display.sentences import as_text
from simulators.engine.notation import parse
from simulators.web.addresses import url
from simulators.web.language import current_language

from . import library
from .figures import FIGURES

LINK = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)")
BRACES = re.compile(r"\{([^{}]*)\}")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
# A tile picture would otherwise let the line break before the full stop that follows it.
_PICTURE = re.compile(r"\{([^{}]*)\}([.,:;،؛]?)")
_LONGEST_UNBROKEN = len("123456m")
_PAGE_LINK = Markup('<a href="%s">%s</a>')
_TERM_LINK = Markup('<a class="term" href="%s">%s</a>')
_UNBROKEN = Markup('<span class="unbroken">%s</span>')
_STRAY = re.compile(r"[\[\]{}*|]")


def marks(text: str) -> Counter[str]:
    """What a translation must keep: tiles, figures, link targets and the glossary's bar.

    Bold is free, but a bracket or asterisk that belongs to no mark-up counts as a difference.
    A figure of 1 or 2 may become a word, since some languages cannot put these before a unit.
    """
    found = [f"{{{one}}}" for one in BRACES.findall(text) if not one.endswith(("=1", "=2"))]
    found += [f"({target})" for _, target in LINK.findall(text)]
    rest = _BOLD.sub(r"\1", LINK.sub(r"\1", BRACES.sub("x", text)))
    return Counter(found + _STRAY.findall(rest))


def target_address(target: str) -> str:
    kind, _, name = target.partition(":")
    if target.startswith("@"):
        return f"{url('book:glossary')}#{target[1:]}"
    if kind == "simulator":
        slug, mark, query = name.partition("?")
        return url("simulator", slug) + mark + query
    if kind == "page":
        return f"/{current_language()}/{name}/"
    page, mark, anchor = target.partition("#")
    return library.address(page) + mark + anchor


def _link(match: re.Match[str]) -> str:
    """`match` is in text that is already escaped."""
    link = _TERM_LINK if match[2].startswith("@") else _PAGE_LINK
    return link % (target_address(unescape(match[2])), Markup(match[1]))


def _braces(match: re.Match[str]) -> str:
    name, is_figure, _ = match[1].partition("=")
    if is_figure:
        return number(FIGURES[name]) + match[2]
    shown = pictures.tiles(name) + match[2]
    return _UNBROKEN % shown if len(name) <= _LONGEST_UNBROKEN else shown


def _braces_as_text(match: re.Match[str]) -> str:
    name, is_figure, _ = match[1].partition("=")
    return as_text(FIGURES[name] if is_figure else parse(name))


def html(text: str, *, links: bool = True) -> Markup:
    """Text that is already in the reader's language."""
    marked = LINK.sub(_link if links else r"\1", escape(text, quote=False))
    return Markup(_PICTURE.sub(_braces, _BOLD.sub(r"<b>\1</b>", marked)))


def translated(english: str, *, links: bool = True) -> Markup:
    return html(gettext(english), links=links)


def plain(text: str) -> str:
    """Text in the reader's language without its mark-up, with tiles by their names."""
    return BRACES.sub(_braces_as_text, _BOLD.sub(r"\1", LINK.sub(r"\1", text)))


def translated_plain(english: str) -> str:
    return plain(gettext(english))


def full_title(name: str) -> str:
    """A page's title with its game, since both games have a chapter on tiles."""
    title, game = translated_plain(library.document(name).title), library.game_of_page(name)
    return f"{title} · {GAMES[game].name}" if game else title
