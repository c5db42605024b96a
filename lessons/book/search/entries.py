"""What search can find in the book and the glossary, in the active language."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from markupsafe import Markup

from simulators.display import words
from simulators.display.games import GAMES
from simulators.display.words import options
from simulators.web.addresses import url

from .. import glossary, library, rendering, tables
from ..inline import plain, translated_plain
from ..source import Block, Section
from .table_rows import Row, row, rows_of

# These have entries of their own, or are no answer to anything.
_NOT_TEXT = ("pattern", "mishap", "ask", "grid")
_PROSE = ("paragraph", "note", "ul", "ol")


@dataclass(frozen=True, slots=True)
class Entry:
    """`location` says where it stands, and `texts` and `rows` are what may be quoted from it.

    `names` are its other titles.
    """

    address: str
    title: str
    location: str
    texts: tuple[str, ...]
    names: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    weight: float = 1
    is_term: bool = False


def book_entries() -> Iterator[Entry]:
    for name in library.names():
        if name != "glossary":
            yield from _page(name)
    for term in glossary.terms():
        names = [part for one in term.originals for part in (one.written, one.spoken)]
        names += [word for _code, word in term.elsewhere()]
        address, meaning = f"{url('book:glossary')}#{term.anchor}", plain(term.meaning)
        location = _("Glossary")
        if len(term.originals) == 1:
            location = f"{location} · {term.originals[0].game.name}"
        yield Entry(
            address, term.word, location, (meaning,), tuple(names), weight=0.8, is_term=True
        )


def _page(name: str) -> Iterator[Entry]:
    page, game, address = library.document(name), library.game_of_page(name), library.address(name)
    title = translated_plain(page.title)
    book = str(GAMES[game].name) if game else pgettext("menu", "Rules")
    opening, *sections = page.sections
    names = tuple(words.riichi.PRESETS) if name == "riichi/rule-sets" else ()
    texts = (translated_plain(page.lead), *_texts(opening, game))
    yield Entry(address, title, book, texts, names, weight=1.1)
    location = f"{book} · {title}"
    for section in sections:
        if section.blocks[0].kind != "ask":
            yield Entry(
                f"{address}#{section.anchor}",
                translated_plain(section.heading),
                location,
                _texts(section, game),
                # Players of every language use the English for some rules, such as "double ron".
                (section.anchor,) if "-" in section.anchor else (),
                tuple(_rows(section, game)),
            )
    for block in page.blocks("pattern"):
        yield _pattern(block, game, location)
    for block in page.blocks("mishap"):
        happened, what_now = map(translated_plain, block.texts)
        yield Entry(f"{address}#{block.arguments[0]}", happened, location, (what_now,), weight=0.9)


def _texts(section: Section, game: str) -> tuple[str, ...]:
    """Prose comes first, because a caption makes less sense without its picture."""
    found: list[str] = []
    for block in sorted(section.blocks, key=lambda block: block.kind not in _PROSE):
        if block.kind == "differs":
            found += [_setting(option, game) for option in block.arguments]
        elif block.kind not in _NOT_TEXT:
            found += map(translated_plain, block.texts)
    return tuple(found)


def _rows(section: Section, game: str) -> Iterator[Row]:
    for block in section.blocks:
        if block.kind == "table":
            yield from rows_of(rendering.rule_table(block, game))
        elif block.kind == "grid":
            cells, width = list(map(translated_plain, block.texts)), block.columns
            starts = range(width, len(cells), width)
            yield from (row(cells[:width], cells[start : start + width]) for start in starts)


def _setting(option: str, game: str) -> str:
    """With its values, since the label of an option that is off states the opposite of the rule."""
    if not GAMES[game].variant.presets:
        values = [options.value_name(option, tables.alternatives(option)[0])]
    elif len(groups := tables.by_preset(option)) == 1:
        values = [options.value_name(option, *groups)]
    else:
        values = [
            f"{options.value_name(option, value)} "
            f"({', '.join(words.riichi.PRESETS[name] for name, _confirmed in users)})"
            for value, users in groups.items()
        ]
    return f"{options.LABELS[option]}: {' / '.join(values)}"


def _pattern(block: Block, game: str, location: str) -> Entry:
    key = block.arguments[0]
    name, value = GAMES[game].patterns[key], rendering.pattern_value(block, game)
    worth = " · ".join(filter(None, (part.striptags() for part in value.split(Markup("</span>")))))
    text = f"{translated_plain(block.texts[0])} ({worth})"
    names = (name.original, name.spoken, key)
    return Entry(library.pattern_address(game, key), str(name.text), location, (text,), names)
