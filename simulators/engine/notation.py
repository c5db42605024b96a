"""Tiles as text, both ways."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import groupby

from .refusals import Unreadable
from .tiles import Tile, Tiles

_LETTERS = {"e": "1z", "s": "2z", "w": "3z", "n": "4z", "p": "5z", "f": "6z", "c": "7z"}
_CHARACTERS = {
    **dict.fromkeys("東东", "1z"),
    **{"南": "2z", "西": "3z", "北": "4z", "白": "5z", "中": "7z"},
    **dict.fromkeys("發発发", "6z"),
}
# Unicode's own order: winds, red, green, white, characters, bamboo, dots, flowers, seasons.
_UNICODE = "1234765z 123456789m 123456789s 123456789p 1243f 1234g"
_CHARACTERS |= {
    chr(0x1F000 + offset): code
    for offset, code in enumerate(rank + run[-1] for run in _UNICODE.split() for rank in run[:-1])
}
_SUITS = "mpszhfg"
_SUIT_FIRST = re.compile(rf"(?:[{_SUITS}]\d+)+")
_SUIT_RUN = re.compile(rf"([{_SUITS}])(\d+)")
_MARKED_RED = re.compile(r"5([mps])r|r5(?=\d*[mps])|5r(?=\d*[mps])")
_LINK = re.compile(r"^\s*https?://\S*?[?&](?:q|hand)=([^&#\s]*)\S*")
_SEPARATORS = ",،、;؛+|/.·_"


def parse(text: str, letters: Mapping[str, str] | None = None) -> Tiles:
    """Read any number of tiles, in the order typed. `letters` adds a language's wind initials.

    >>> write(parse("m123, 4p 5pr 6p E E 中"))
    '123m406p117z'
    """
    honours = {**(letters or {}), **_LETTERS}
    tiles: list[Tile] = []
    digits = ""
    for char in _suits_last(_clean(text)):
        if char in "0123456789":
            digits += char
        elif char == " ":
            continue
        elif digits and char in _SUITS:
            tiles += [Tile.of(digit + char.replace("h", "z")) for digit in digits]
            digits = ""
        elif digits and char not in _CHARACTERS:
            raise Unreadable("no_such_suit", text=char)
        elif digits:
            break
        elif code := _CHARACTERS.get(char) or honours.get(char):
            tiles.append(Tile.of(code))
        elif char in _SUITS:
            raise Unreadable("suit_without_digits", text=char)
        else:
            raise Unreadable("unknown_character", text=char)
    if digits:
        raise Unreadable("digits_without_suit", text=digits)
    return tuple(tiles)


def _clean(text: str) -> str:
    text = _LINK.sub(r"\1", unicodedata.normalize("NFKC", text).lower())
    kept = []
    for char in text:
        category = unicodedata.category(char)
        if category == "Nd":
            kept.append(str(unicodedata.digit(char)))
        elif char.isspace() or category == "Pd" or char in _SEPARATORS:
            kept.append(" ")
        elif category not in ("Cf", "Mn"):  # direction marks and emoji selectors
            kept.append(char)
    return _MARKED_RED.sub(lambda red: "0" + (red[1] or ""), "".join(kept))


def _suits_last(text: str) -> str:
    joined = text.replace(" ", "")
    words = [joined] if _SUIT_FIRST.fullmatch(joined) else text.split()
    return " ".join(
        _SUIT_RUN.sub(r"\2\1", word) if _SUIT_FIRST.fullmatch(word) else word for word in words
    )


def write(tiles: Iterable[Tile]) -> str:
    """Notation that keeps the order of the tiles."""
    return "".join(
        "".join(str(tile)[0] for tile in run) + suit
        for suit, run in groupby(tiles, lambda tile: tile.suit)
    )


def canonical(tiles: Iterable[Tile]) -> str:
    """
    >>> canonical(parse("7z 5p 0p 1m"))
    '1m05p7z'
    """
    return write(sorted(tiles))
