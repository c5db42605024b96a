"""An inverted index for each language, ranked by BM25 with whole phrases first."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from math import log
from typing import NamedTuple

from django.conf import settings

from simulators.engine.cache import cached
from simulators.web.language import current_language

from ..word_forms import words_of
from .entries import Entry, entries
from .vocabulary import Vocabulary

LONGEST_QUERY = 200
MOST_RESULTS = 12
_MOST_FROM_ONE_PAGE = 2
_MOST_COMPLETIONS = 30
_SHORTLIST = 50
_TITLE, _NAME, _LOCATION = 4, 2, 0.7  # a word in the text counts 1
_SATURATION, _LENGTH_MATTERS = 1.6, 0.5
_SYNONYM, _PART_OF_WORD = 0.75, 0.5
_SMALL_WORD = 0.2  # stop words find nothing, but favour a title that is phrased like the query
_WHOLE_TITLE = 0.4  # the bonus if the query holds every word of the title


class SearchResult(NamedTuple):
    entry: Entry
    excerpt: str


def _phrase(text: str) -> str:
    return f" {' '.join(words_of(text))} "


class Index:
    def __init__(self, every: Iterable[Entry]) -> None:
        self.language, self.entries = Vocabulary(), list(every)
        self.titles = [[_phrase(name) for name in (e.title, *e.names)] for e in self.entries]
        self.texts = [[_phrase(text) for text in entry.texts] for entry in self.entries]
        self.headwords = [set(self.language.stems(words_of(e.title))) for e in self.entries]
        counts = [self._count(entry) for entry in self.entries]
        usual = sum(len(count) for count in counts) / len(counts)
        holders = Counter(stem for count in counts for stem in count)
        self.scores: dict[str, dict[int, float]] = defaultdict(dict)
        for number, count in enumerate(counts):
            damping = _SATURATION * (1 - _LENGTH_MATTERS + _LENGTH_MATTERS * len(count) / usual)
            for stem, times in count.items():
                rarity = log(1 + len(counts) / holders[stem])
                self.scores[stem][number] = rarity * times / (times + damping)
        self.vocabulary = sorted(self.scores)

    def _count(self, entry: Entry) -> dict[str, float]:
        count: dict[str, float] = defaultdict(float)
        fields = [(entry.title, _TITLE), (entry.location, _LOCATION), (" ".join(entry.texts), 1)]
        for text, weight in fields:
            for stem in self.language.stems(words_of(text)):
                count[stem] += weight
        for stem in self.language.stems(words_of(" ".join(entry.names))):
            count[stem] = max(count[stem], _NAME)
        return count

    def _relatives(self, stem: str, *, being_typed: bool) -> dict[str, float]:
        """The indexed words that a query's word may stand for, and how surely."""
        near: list[str] = []
        if being_typed or len(stem) > 3:
            start = bisect_left(self.vocabulary, stem)
            later = self.vocabulary[start : start + _MOST_COMPLETIONS]
            near += [word for word in later if word.startswith(stem)]
        if not near and stem not in self.scores:
            # A compound, or a form with a prefix: look for the known words at its two ends.
            sizes = range(max(3, len(stem) // 2 - 1), len(stem))
            near += [part for size in sizes for part in (stem[:size], stem[-size:])]
        found = dict.fromkeys(near, _PART_OF_WORD)
        found |= dict.fromkeys(self.language.synonyms.get(stem, ()), _SYNONYM)
        return {word: weight for word, weight in (found | {stem: 1}).items() if word in self.scores}

    def _closeness(self, number: int, phrase: str) -> int:
        """3 if the phrase is a title; for several words, 2 if in a title and 1 if in the text."""
        if phrase in self.titles[number]:
            return 3
        if phrase.count(" ") <= 2:
            return 0
        if any(phrase in title for title in self.titles[number]):
            return 2
        return any(phrase in text for text in self.texts[number])

    def _matches(self, stems: list[str], phrase: str) -> dict[int, tuple[int, float]]:
        """Closeness and merit of every entry that holds one of the words."""
        scores: dict[int, list[float]] = defaultdict(list)
        for stem in stems:
            best: dict[int, float] = {}
            for word, weight in self._relatives(stem, being_typed=stem == stems[-1]).items():
                for number, score in self.scores[word].items():
                    if weight * score > best.get(number, 0):
                        best[number] = weight * score
            for number, score in best.items():
                scores[number].append(score)
        return {
            number: (
                self._closeness(number, phrase) if len(each) == len(stems) else 0,
                sum(each) * len(each) ** 0.5 * self.entries[number].weight,
            )
            for number, each in scores.items()
        }

    def find(self, query: str) -> list[SearchResult]:
        words = words_of(query)
        phrase = f" {' '.join(words)} "
        stems = list(dict.fromkeys(self.language.stems(words) or words))
        matches = self._matches(stems, phrase)
        small = [f" {word} " for word in self.language.small.intersection(words)]
        meant = set(stems).union(*(self.language.synonyms.get(stem, ()) for stem in stems))

        def rank(number: int) -> tuple[int, float, int]:
            (closeness, merit), title = matches[number], self.headwords[number]
            shared = len(title & meant) + len(title.intersection(stems))
            merit *= 1 + _WHOLE_TITLE * shared / (2 * len(title) or 1)
            merit *= 1 + _SMALL_WORD * sum(word in self.titles[number][0] for word in small)
            other_name = len(words) == len(title) == 1 and title <= meant
            defines = len(words) == 1 and self.entries[number].is_term and stems[0] in title
            return -max(closeness, other_name or defines), -merit, number

        shortlist = sorted(matches, key=matches.__getitem__, reverse=True)[:_SHORTLIST]
        chosen = islice(self._varied(sorted(shortlist, key=rank)), MOST_RESULTS)
        return [SearchResult(self.entries[n], self._excerpt(n, phrase, stems)) for n in chosen]

    def _varied(self, numbers: list[int]) -> Iterable[int]:
        pages: Counter[str] = Counter()
        for number in numbers:
            page = self.entries[number].address.partition("#")[0]
            pages[page] += 1
            if pages[page] <= _MOST_FROM_ONE_PAGE:
                yield number

    def _excerpt(self, number: int, phrase: str, stems: list[str]) -> str:
        """The first of the paragraphs that hold most of the query."""
        fits = [
            (phrase in text) + sum(f" {stem}" in text for stem in stems)
            for text in self.texts[number]
        ]
        return self.entries[number].texts[fits.index(max(fits))] if fits else ""


@cached(len(settings.LANGUAGES))
def _index(language: str) -> Index:
    return Index(entries())


def find(query: str) -> list[SearchResult]:
    return _index(current_language()).find(query) if query.strip() else []
