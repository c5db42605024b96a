"""Turns text into the words that search compares and the glossary sorts."""

import re
import unicodedata
from typing import NamedTuple

from simulators.web.language import current_language

_WORD = re.compile(r"[^\W_]+")
_THOUSANDS = re.compile(r"(?<=\d)[,.٬](?=\d{3}\b)")


class Folding(NamedTuple):
    """What a language disregards besides case and accents: each pattern becomes its text."""

    replacements: tuple[tuple[str, str], ...] = ()

    def __call__(self, text: str) -> str:
        for pattern, replacement in self.replacements:
            text = re.sub(pattern, replacement, text)
        return text


_FOLDINGS = {
    # Umlauts may be typed as ae, oe and ue, or without their dots.
    "de": Folding(((r"(?<=[ao])e|(?<=[^aeq]u)e|(?<=\bu)e", ""),)),
    "ar": Folding(
        (
            ("[ءـ]", ""),
            ("ٱ", "ا"),
            ("ة", "ه"),
            ("ى", "ي"),
            # The sound g has no letter of its own: ماجونغ and ماجونج, هانغ and هانق.
            ("گ|چ", "ج"),
            ("(?<=ن)[غق]", "ج"),
            # The article, also behind a one-letter conjunction or preposition.
            (r"\b[وف]?(?:[بك]?ال|لل)(?=\w\w)", ""),
        )
    ),
}


def bare(text: str) -> str:
    """Without case, accents, vowel marks and hamza, and with Western digits."""
    parts = unicodedata.normalize("NFKD", text).casefold()
    kept = (char for char in parts if unicodedata.category(char) not in ("Mn", "Cf"))
    return "".join(str(int(char)) if char.isdecimal() else char for char in kept)


def words_of(text: str) -> list[str]:
    """As the active language spells them when it is not careful."""
    fold = _FOLDINGS.get(current_language(), Folding())
    return _WORD.findall(fold(_THOUSANDS.sub("", bare(text))))
