"""The pages of the book, in reading order. A page's name is its path below `content`."""

from pathlib import Path

from simulators.display.games import GAMES
from simulators.engine.cache import cached
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.web.addresses import url

from .source import Document, read

CONTENT = Path(__file__).parent / "content"
# Each chapter with the tiles that stand for it in the contents.
CHAPTERS = {
    HONG_KONG: {
        "tiles": "1p1s1m",
        "a-hand": "123z",
        "sets-and-winning": "345s",
        "claims": "777z",
        "kongs": "888p",
        "flowers": "12f1g",
        "fan": "567z",
        "limit-hands": "19p7z",
        "payment": "248p",
        "rounds": "111z",
        "tips": "45s6z",
        "strategy": "99p7z",
        "variants": "19m4z",
    },
    RIICHI: {
        "tiles": "0p0s0m",
        "wall": "123z",
        "calls": "678m",
        "winning": "456p",
        "riichi": "789s",
        "dora": "344p",
        "yaku": "234m",
        "more-yaku": "3m3p3s",
        "timing-yaku": "79m8m",
        "yakuman": "567z",
        "scoring": "248p",
        "tenpai-and-noten": "23s5z",
        "abortive-draws": "444z",
        "furiten-and-fouls": "36p7z",
        "end-of-game": "222z",
        "strategy": "147s",
        "efficiency": "345p",
        "value-and-calling": "44p7z",
        "defence": "258m",
        "push-or-fold": "34s3z",
        "rule-sets": "505m",
        "tournament": "123z",
    },
}
# Chapters that stand outside the two games' books.
GENERAL = ("first-evening", "three-players", "compare")


def chapters(game: str) -> list[str]:
    return [f"{game}/{slug}" for slug in CHAPTERS[game]]


def names() -> list[str]:
    by_game = [name for game in GAMES for name in (*chapters(game), f"{game}/questions")]
    return [*by_game, *GENERAL, "glossary"]


def game_of_page(name: str) -> str:
    """Empty for a page about both games."""
    return name.rpartition("/")[0]


def address(name: str) -> str:
    game, _, slug = name.rpartition("/")
    if slug in CHAPTERS.get(game, ()):
        return url("book:chapter", game, slug)
    if game in GENERAL:
        return url("book:handout", slug)
    return url(f"book:{slug}", *filter(None, [game]))


@cached(64)
def document(name: str) -> Document:
    return read(CONTENT / f"{name}.md")


def pattern_anchor(key: str) -> str:
    return key.replace("_", "-")


def pattern_pages(game: str) -> dict[str, str]:
    """The chapter that holds each pattern's entry."""
    return {
        block.arguments[0]: name
        for name in chapters(game)
        for block in document(name).blocks("pattern")
    }


def pattern_address(game: str, key: str) -> str:
    return f"{address(pattern_pages(game)[key])}#{pattern_anchor(key)}"
