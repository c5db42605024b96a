"""The glossary's terms. A term and its meaning are one message, parted by a bar."""

from typing import Any, NamedTuple

from django.conf import settings
from django.utils import translation

from simulators.display.games import GAMES
from simulators.display.games.game import Game
from simulators.engine.games import HONG_KONG, RIICHI

from . import library
from .arguments import Arguments
from .word_forms import words_of

_GAMES = {"cantonese": HONG_KONG, "japanese": RIICHI}


class Original(NamedTuple):
    game: Game[Any]
    written: str
    spoken: str


class Term(NamedTuple):
    """An `everyday` word such as "tile" need not link to the glossary at its first use."""

    anchor: str
    english: str
    originals: tuple[Original, ...]
    tiles: str
    everyday: bool

    @property
    def word(self) -> str:
        return translation.gettext(self.english).partition("|")[0].strip()

    @property
    def meaning(self) -> str:
        """With its inline mark-up."""
        return translation.gettext(self.english).partition("|")[2].strip()

    def elsewhere(self) -> list[tuple[str, str]]:
        """The term in each of the other languages."""
        found = []
        for code, _ in settings.LANGUAGES:
            if code != translation.get_language():
                with translation.override(code):
                    found.append((code, self.word))
        return found


def terms() -> list[Term]:
    found = []
    for block in library.document("glossary").blocks("term"):
        given = Arguments(block.arguments, "")
        originals = tuple(
            Original(GAMES[game], *given.named[language].replace("-", " ").split(":"))
            for language, game in _GAMES.items()
            if language in given.named
        )
        tiles, everyday = given.named.get("tiles", ""), "everyday" in given.switches
        found.append(Term(given.words[0], block.texts[0], originals, tiles, everyday))
    return found


def by_initial() -> dict[str, list[Term]]:
    """In the alphabetical order of the reader's language, disregarding accents and articles."""
    letters: dict[str, list[Term]] = {}
    for term in sorted(terms(), key=lambda term: words_of(term.word)):
        letters.setdefault("".join(words_of(term.word))[:1].upper(), []).append(term)
    return letters
