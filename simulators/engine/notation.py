"""Tiles as text, both ways."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import groupby
from urllib.parse import parse_qs, unquote

from .refusals import Unreadable
from .tiles import Tile, Tiles

_LETTERS = {"e": "1z", "s": "2z", "w": "3z", "n": "4z", "p": "5z", "b": "5z", "f": "6z", "c": "7z"}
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
_LINK = re.compile(r"https?://\S+|(?:[a-z0-9-]+\.)+[a-z]{2,}(?::\d+)?/\S*|\S*\?\w+=\S*", re.I)
_HAND_PARAMETERS = ("hand", "q", "p", "tiles")
_SEPARATORS = "-,;؛+|/.·_"


def parse(text: str, letters: Mapping[str, str] | None = None) -> Tiles:
    """Read any number of tiles, in the order typed. `letters` adds a language's wind initials.

    >>> write(parse("m123, 4p 5pr 6p E E 中"))
    '123m406p117z'
    """
    honours = {**(letters or {}), **_LETTERS}
    tiles: list[Tile] = []
    digits = ""
    for char in _suits_last(_clean(hand_in_link(text))):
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


def plain_text(text: str) -> str:
    """Western digits and one kind of space, dash and comma, without invisible characters."""
    kept = []
    for char in unicodedata.normalize("NFKC", text):
        category = unicodedata.category(char)
        if category == "Nd":
            kept.append(str(unicodedata.digit(char)))
        elif char.isspace():
            kept.append(" ")
        elif category == "Pd" or char == "−":
            kept.append("-")
        elif char in "،、":
            kept.append(",")
        elif category not in ("Cf", "Mn"):  # direction marks and emoji selectors
            kept.append(char)
    return "".join(kept).strip()


def link_fields(text: str, *, keep_plus: bool = False) -> dict[str, list[str]] | None:
    """The decoded parameters, if the text is a link. A plus sign in one normally means a space.

    >>> link_fields("tenhou.net/2/?q=%5B123m%5D11z")
    {'q': ['[123m]11z']}
    """
    text = plain_text(text).strip("<>\"'")
    if not _LINK.fullmatch(text):
        return None
    if "=" not in text:  # some chat programs encode a link twice
        text = unquote(text)
    parameters = "&".join(re.split("[?#]", text.replace("&amp;", "&"))[1:])
    parameters = parameters.replace("+", "%2B") if keep_plus else parameters
    return {name.lower(): values for name, values in parse_qs(parameters, True).items()}


def hand_in_link(text: str, *, keep_plus: bool = False) -> str:
    """Text that is no link comes back as it is."""
    fields = link_fields(text, keep_plus=keep_plus)
    if fields is None:
        if any(map(_LINK.fullmatch, text.split())):
            raise Unreadable("link_among_text")
        return text
    for name in _HAND_PARAMETERS:
        if name in fields:
            return fields[name][-1]
    raise Unreadable("link_without_hand")


def is_suit_first(text: str) -> bool:
    return bool(_SUIT_FIRST.fullmatch(_clean(text).replace(" ", "")))


def _clean(text: str) -> str:
    spaced = (" " if char in _SEPARATORS else char for char in plain_text(text).lower())
    return _MARKED_RED.sub(lambda red: "0" + (red[1] or ""), "".join(spaced))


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
