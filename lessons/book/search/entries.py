"""Everything that search can find, in the active language."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from simulators.display import words
from simulators.display.games import GAMES
from simulators.display.words import options
from simulators.pages.catalogue import SIMULATORS
from simulators.web.addresses import url

from .. import glossary, library, tables
from ..inline import plain, translated_plain
from ..source import Block, Section


@dataclass(frozen=True, slots=True)
class Entry:
    """`location` says where it stands, `texts` are its paragraphs and `names` its other titles."""

    address: str
    title: str
    location: str
    texts: tuple[str, ...]
    names: tuple[str, ...] = ()
    weight: float = 1
    is_term: bool = False


def entries() -> Iterator[Entry]:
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
        yield Entry(address, term.word, location, (meaning,), tuple(names), 0.8, is_term=True)
    for slug, simulator in SIMULATORS.items():
        location = pgettext("menu", "Simulators")
        yield Entry(
            url("simulator", slug), str(simulator.title), location, (str(simulator.question),)
        )
    summary = _("Set your house rules once, and every simulator starts from them.")
    yield Entry(url("house-rules"), _("House rules"), pgettext("menu", "Simulators"), (summary,))
    # Translators: never shown. What people would type to find the page on reading offline.
    phrases = pgettext(
        "search: phrases", "offline; no internet; install the app; download the book"
    )
    # Translators: never shown. What people would type to find the scorekeeper.
    phrases = pgettext(
        "search: phrases", "keep the score; score tracker; points calculator for our game"
    )
    # Translators: never shown. What people would type to find the page for playing.
    phrases = pgettext("search: phrases", "play online; against the computer or bots; with friends")
    # Translators: never shown. What people would type to find the drills.
    phrases = pgettext("search: phrases", "practise; exercise; quiz; training")
    # Translators: never shown. What people would type to find a sheet.
    phrases = pgettext("search: phrases", "print; cheat sheet; PDF; summary")
    # Translators: never shown. What people would type to find the simulators that score a hand.
    phrases = pgettext("search: phrases", "calculator; enter my hand; what is my hand worth")
    x = _("Showing results for “%(text)s”.")
    for game in GAMES.values():
        summary = _("The essentials on one page, with your house rules.")
        yield Entry(url("book:sheet", game), _("Printable sheet"), str(game.title), (summary,))


def _page(name: str) -> Iterator[Entry]:
    page, game, address = library.document(name), library.game_of_page(name), library.address(name)
    title = translated_plain(page.title)
    book = str(GAMES[game].name) if game else pgettext("menu", "Rules")
    opening, *sections = page.sections
    names = tuple(words.riichi.PRESETS.values()) if name == "riichi/rule-sets" else ()
    yield Entry(
        address, title, book, (translated_plain(page.lead), *_texts(opening, game)), names, 1.25
    )
    location = f"{book} · {title}"
    for section in sections:
        yield Entry(
            f"{address}#{section.anchor}",
            translated_plain(section.heading),
            location,
            _texts(section, game),
        )
    for block in page.blocks("pattern"):
        yield _pattern(block, game, location)


def _texts(section: Section, game: str) -> tuple[str, ...]:
    found: list[str] = []
    for block in section.blocks:
        if block.kind == "differs":
            found += [_setting(option, game) for option in block.arguments]
        elif block.kind != "pattern":
            found += map(translated_plain, block.texts)
    return tuple(found)


def _setting(option: str, game: str) -> str:
    """With its value, since the label of an option that is off states the opposite of the rule."""
    values = (
        [*tables.by_preset(option)]
        if GAMES[game].variant.presets
        else [tables.alternatives(option)[0]]
    )
    value = " / ".join(options.value_name(option, one) for one in values)
    return f"{options.LABELS[option]}: {value}"


def _pattern(block: Block, game: str, location: str) -> Entry:
    key = block.arguments[0]
    name = GAMES[game].patterns[key]
    address, texts = library.pattern_address(game, key), (translated_plain(block.texts[0]),)
    return Entry(address, str(name.text), location, texts, (name.original, name.spoken))
