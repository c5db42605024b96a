"""Mark-up inside a paragraph: `**bold**`, `[words](target)`, `{123m}` and `{figure=300}`.

Markdown's own emphasis depends on the neighbouring characters and fails in `و**«…»**و`.
"""

import re
from collections import Counter
from html import escape

from django.utils.translation import get_language, gettext
from markupsafe import Markup

from simulators import display
from simulators.addresses import url

from . import library
from .figures import FIGURES

LINK = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)")
BRACES = re.compile(r"\{([^{}]*)\}")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
# A tile picture would otherwise let the line break before the full stop that follows it.
_PICTURE = re.compile(r"\{([^{}]*)\}([.,:;،؛]?)")
_LONGEST_UNBROKEN = len("123456m")
_STRAY = re.compile(r"[\[\]{}*|]")


def marks(text: str) -> Counter[str]:
    """What a translation must keep: tiles, figures, link targets and the glossary's bar.

    Bold is free, but a bracket or asterisk that belongs to no mark-up counts as a difference.
    """
    found = [f"{{{inside}}}" for inside in BRACES.findall(text)]
    found += [f"({target})" for _, target in LINK.findall(text)]
    rest = _BOLD.sub(r"\1", LINK.sub(r"\1", BRACES.sub("x", text)))
    return Counter(found + _STRAY.findall(rest))


def target_address(target: str) -> str:
    kind, _, name = target.partition(":")
    if target.startswith("@"):
        return f"{url('book:glossary')}#{target[1:]}"
    if kind == "simulator":
        return url("simulator", name)
    if kind == "page":
        return f"/{get_language()}/{name}/"
    page, mark, anchor = target.partition("#")
    return library.address(page) + mark + anchor


def _link(match: re.Match[str]) -> str:
    style = ' class="term"' if match[2].startswith("@") else ""
    return f'<a{style} href="{target_address(match[2])}">{match[1]}</a>'


def _braces(match: re.Match[str]) -> str:
    name, is_figure, _ = match[1].partition("=")
    if is_figure:
        return display.number(FIGURES[name]) + match[2]
    shown = f"{display.tiles(name)}{match[2]}"
    return f'<span class="unbroken">{shown}</span>' if len(name) <= _LONGEST_UNBROKEN else shown


def html(text: str, *, links: bool = True) -> Markup:
    """Text that is already in the reader's language."""
    marked = LINK.sub(_link if links else r"\1", escape(text, quote=False))
    return Markup(_PICTURE.sub(_braces, _BOLD.sub(r"<b>\1</b>", marked)))


def translated(english: str, *, links: bool = True) -> Markup:
    return html(gettext(english), links=links)


def plain(english: str) -> str:
    """The translation without mark-up, with tiles by their names."""
    return display.plain(translated(english, links=False))
