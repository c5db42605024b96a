"""What search knows of the active language's words: stems, small words and synonyms."""

import re
from collections import defaultdict
from threading import Lock

import Stemmer
from django.utils.translation import pgettext

from simulators.web.language import babel_locale, current_language

from ..word_forms import words_of

# Spellings and slang that players use whatever their language.
_SHARED = (
    "pung pon pong peng 碰, chow chii chi 吃, kong kan gang quad, fan faan 番, "
    "riichi richi reach 立直 リーチ, chonbo chombo, mahjong majong mahjongg mah jong jongg, "
    "pao bao, tanyao kuitan, damaten dama, oya dealer, sanma 3p"
)
# The Arabic stemmer would take "dora" for a form of "turn".
_UNSTEMMED = {"دورا"}


def _small_words() -> str:
    # Translators: not a translation. List your language's small words and question words,
    # which search should ignore, with spaces between them.
    return pgettext(
        "search: stop words",
        "a an the is are was were be been am do does did i my me you your we our us it its they "
        "their them he she his her of to in on at for from with and or if what whats which who "
        "whom when where why how can could may must should would will have has had there that this "
        "these as by get gets mean means meaning happens happen many much work works about so "
        "just still really exactly then than some any s t m please someone somebody",
    )


def _synonyms() -> str:
    # Translators: not a translation. Each group between commas lists single words that mean the
    # same to a beginner: everyday words, regional ones, slang, and forms with another stem. Put
    # the book's own term in each group.
    return pgettext(
        "search: synonyms",
        "pung triplet triple trips, chow sequence run straight, claim call steal take took grab, "
        "tile piece stone brick, dots circles balls pinzu, bamboo souzu bams, "
        "characters cracks manzu, discard throw threw thrown toss, joker wild wildcard, "
        "concealed closed hidden, exposed open, ready tenpai, honours honors, "
        "score points, count calculate, pay paid cost worth payout owe, dealer banker, "
        "foul penalty punishment, mistake accident error wrong false, start begin setup first, "
        "defend defence defense safe fold, direction clockwise counterclockwise anticlockwise, "
        "tips strategy advice, set meld, draw drew pick, win won, change rotate pass, "
        "two 2 double, three 3, four 4, seven 7, thirteen 13, nine 9, end over finish, "
        "identical same, tournament competition, referee judge, "
        "practise practice drill train quiz exercise, "
        "player people person, minimum least, limit maximum max cap, pair eyes",
    )


class Vocabulary:
    def __init__(self) -> None:
        language = babel_locale(current_language())
        name = str(language.get_language_name("en")).lower()
        # Snowball has no stemmer for a language without word endings, such as Chinese.
        self._stemmer = Stemmer.Stemmer(name, 0) if name in Stemmer.algorithms() else None
        self._lock = Lock()  # a stemmer must not be shared by two threads at once
        self.small = frozenset(words_of(_small_words()))
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        for group in re.split("[,،]", f"{_SHARED},{_synonyms()}"):
            stems = set(map(self.stem, words_of(group)))
            for stem in stems:
                self.synonyms[stem] |= stems - {stem}

    def stem(self, word: str) -> str:
        if self._stemmer is None or word in _UNSTEMMED:
            return word
        with self._lock:
            return str(self._stemmer.stemWord(word))
