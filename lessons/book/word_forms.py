"""Turns text into the words that search compares and the glossary sorts."""

import re
import unicodedata
from collections import defaultdict

from django.utils.translation import pgettext

_LETTERS = str.maketrans({"ة": "ه", "ى": "ي", "ٱ": "ا", "ء": None, "ـ": None})
_UMLAUT = re.compile(r"(?<=[aou])e")
# The article, also behind a one-letter conjunction or preposition.
_ARTICLE = re.compile(r"^[وف]?(?:[بك]?ال|لل)(?=\w\w)")
_WORD = re.compile(r"[^\W_]+")
_SHORTEST_STEM = 3
# Spellings that players use whatever their language.
_SPELLINGS = (
    "pung pon pong peng 碰, chow chii chi 吃, kong kan gang quad, fan faan 番, "
    "riichi richi reach 立直 リーチ, chonbo chombo, mahjong majong mahjongg mah jong jongg, "
    "pao bao, tanyao kuitan"
)


def words_of(text: str) -> list[str]:
    """Without case, accents, vowel marks, hamza, the Arabic article or the e of ae, oe and ue."""
    parts = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(char for char in parts if unicodedata.category(char) not in ("Mn", "Cf"))
    folded = _UMLAUT.sub("", bare.translate(_LETTERS))
    return [_ARTICLE.sub("", word) for word in _WORD.findall(folded)]


class WordRules:
    """What the active language's catalogue says about its words."""

    def __init__(self) -> None:
        # Translators: not a translation. List your language's small words and question words,
        # which search should ignore, with spaces between them.
        ignored = pgettext(
            "search: stop words",
            "a an the is are was be do does did i my me you your we it its of to in on at for "
            "from with and or if what which who whom when where why how can may must should "
            "have has there that this as by get mean means happens many much work works",
        )
        # Translators: not a translation. List the endings that search should cut off your
        # language's words, such as those of plurals and verbs, with spaces between them.
        endings = pgettext("search: word endings", "s es e ed ing ning er ers ment ments")
        # Translators: not a translation. Each group between commas lists single words that
        # mean the same to a beginner. Put the book's own term in each group.
        synonyms = pgettext(
            "search: synonyms",
            "pung triplet triple, chow sequence run, claim call steal take, "
            "tile piece stone, dots circles, bamboo sticks, discard throw, joker wild wildcard, "
            "concealed closed hidden, exposed open, ready tenpai, honours honors, "
            "score count points, pay cost, dealer banker, foul penalty mistake, "
            "nobody draw drawn, start begin setup, defend defence defense safe, "
            "direction clockwise, tips strategy advice, set meld",
        )
        self.ignored = frozenset(words_of(ignored))
        self.endings = sorted(set(words_of(endings)), key=len, reverse=True)
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        for group in re.split("[,،]", f"{_SPELLINGS},{synonyms}"):
            stems = {self.stem(word) for word in words_of(group)}
            for stem in stems:
                self.synonyms[stem] |= stems - {stem}

    def stem(self, word: str) -> str:
        for ending in self.endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                return word.removesuffix(ending)
        return word

    def stems(self, words: list[str]) -> list[str]:
        return [self.stem(word) for word in words if word not in self.ignored]
