"""Collects the English texts from code, templates and chapters into the catalogues."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from lessons.book.messages import messages as book_messages

from .compiling import SOURCES, locale_name, read
from .placeholders import explanations

ROOT = SOURCES.parent
# A text goes into the first catalogue whose folder uses it.
CATALOGUES: dict[str, str | tuple[str, ...]] = {
    "terms": ("simulators/display/tile_names.py", "simulators/display/words/"),
    "site": "mahjong_site/",
    "simulators": "simulators/",
    "book-strategy": tuple(
        f"lessons/book/content/riichi/{slug}.md"
        for slug in ("strategy", "efficiency", "value-and-calling", "defence", "push-or-fold")
    ),
    "book-tournament": "lessons/book/content/riichi/tournament.md",
    "book-first-evening": (
        "lessons/book/content/first-evening.md",
        "lessons/book/content/three-players.md",
    ),
    "book-hong-kong": "lessons/book/content/hong-kong/",
    "book-riichi": "lessons/book/content/riichi/",
    "book": "lessons/book/",
    "play": ("lessons/play/", "lessons/replay/"),
    "learn": ("lessons/learn/", "lessons/progress/", "lessons/puzzles/"),
    "classes": "lessons/",
}
_KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")
}
_METHODS = {".py": "python", ".jinja": "jinja2.ext:babel_extract"}
_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def _found() -> Iterator[tuple[str, Message]]:
    for package in ("mahjong_site", "simulators", "lessons"):
        for path in sorted((ROOT / package).rglob("*")):
            if method := _METHODS.get(path.suffix):
                rows = extract_from_file(method, path, _KEYWORDS, ["Translators:"], _OPTIONS, True)
                for _, text, comments, context in rows:
                    comments = [*comments, *explanations(text, comments)]
                    message = Message(text, auto_comments=comments, context=context)
                    yield path.relative_to(ROOT).as_posix(), message
    for name, text in book_messages():
        yield name, Message(text)


def templates() -> dict[str, list[Message]]:
    """Each catalogue's English texts, in reading order."""
    sorted_in: dict[str, list[tuple[str, Message]]] = {name: [] for name in CATALOGUES}
    for path, message in _found():
        name = next(name for name, folder in CATALOGUES.items() if path.startswith(folder))
        sorted_in[name].append((path, message))
    seen = set()
    result: dict[str, list[Message]] = {name: [] for name in CATALOGUES}
    for name, rows in sorted_in.items():
        for path, message in rows:
            if key_of(message) not in seen:
                seen.add(key_of(message))
                message.locations = [(path, 0)]
                result[name].append(message)
    return result


def key_of(message: Message) -> tuple[str | None, object]:
    return message.context, tuple(message.id) if message.pluralizable else message.id


def update(language: str, wanted: dict[str, list[Message]]) -> int:
    """Rewrite one language's catalogues, and return how many texts lack a translation."""
    folder = SOURCES / language
    folder.mkdir(parents=True, exist_ok=True)
    known = {key_of(old): old for path in folder.glob("*.po") for old in read(path)}
    missing = 0
    for name, messages in wanted.items():
        catalogue = Catalog(
            locale_name(language), header_comment="", project="Mahjong School", fuzzy=False
        )
        for message in messages:
            entry = message.clone()
            if old := known.get(key_of(message)):
                entry.string, entry.user_comments = old.string, old.user_comments
                entry.flags |= old.flags & {"fuzzy"}
            elif entry.pluralizable:
                entry.string = ("",) * catalogue.num_plurals
            missing += not (all(entry.string or ()) if entry.pluralizable else entry.string)
            catalogue[entry.id] = entry
        write(catalogue, folder / f"{name}.po")
    return missing


def write(catalogue: Catalog, path: Path) -> None:
    """Babel's own header holds dates and placeholder names, which would change at every run."""
    header = [
        f"Language: {catalogue.locale_identifier}",
        f"Plural-Forms: {catalogue.plural_forms}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
    ]
    with path.open("wb") as file:
        file.write(b'msgid ""\nmsgstr ""\n')
        file.write("".join(f'"{line}\\n"\n' for line in header).encode() + b"\n")
        write_po(file, catalogue, width=0, omit_header=True)
