"""An inverted index for each language. BM25 finds candidates, and whole phrases rank them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, filterfalse, islice
from math import log, sqrt
from struct import Struct
from sys import intern
from typing import NamedTuple

from django.conf import settings

from simulators.engine.cache import cached
from simulators.web.language import current_language

from ..word_forms import words_of
from .entries import Entry, book_entries
from .phrases import phrases_by_address
from .site_entries import site_entries
from .spelling import Speller
from .vocabulary import Vocabulary

LONGEST_QUERY = 200
MOST_RESULTS = 12
_MOST_FROM_ONE_PAGE = 2
_SHORTLIST = 40
# What a word counts for in each part of an entry; in the text it counts 1.
_TITLE, _NAME, _PHRASE, _LOCATION = 3.0, 2.0, 0.8, 0.7
_SATURATION, _LENGTH_MATTERS = 1.4, 0.35
# The most that an entry gains if its title or a phrase, or else one paragraph, fits the query.
_FITTING_LABEL, _FITTING_TEXT = 1.5, 0.4
_SMALL_WORD = 0.1  # stop words find nothing, but favour a title that is phrased like the query
_SURELY = 0.5  # a reading above this is the word itself, a synonym or a mended slip
_SHORTEST_QUOTATION = 4
_POSTING = Struct("=Hf")  # an entry's number and a score, packed to save memory

Stems = tuple[str, ...]


class SearchResult(NamedTuple):
    entry: Entry
    excerpt: str


class Analysed(NamedTuple):
    """An entry's stems, for each of its titles, phrases, texts and rows."""

    titles: tuple[Stems, ...]
    phrases: tuple[Stems, ...]
    texts: tuple[Stems, ...]
    row_heads: tuple[Stems, ...]
    rows: tuple[Stems, ...]


class QueryWord(NamedTuple):
    """`readings` holds the stems that it may stand for, and `rarity` how much it tells."""

    readings: dict[str, float]
    rarity: float

    def found_in(self, stems: Stems) -> float:
        return max(map(self.readings.__getitem__, self.readings.keys() & stems), default=0)


def _share_of_query(query: Sequence[QueryWord], stems: Stems) -> float:
    return sum(word.rarity * word.found_in(stems) for word in query) / sum(w.rarity for w in query)


def _share_of_label(query: Sequence[QueryWord], stems: Stems) -> float:
    sure = (max(word.readings.get(stem, 0) for word in query) for stem in stems)
    return sum(sure) / (len(stems) or 1)


class Index:
    def __init__(self, every: Iterable[Entry], phrases: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary, self.entries = Vocabulary(), list(every)
        self._stem_of: dict[str, str] = {}
        self.analysed = [self._analyse(one, phrases.get(one.address, ())) for one in self.entries]
        counts = list(map(self._count, self.entries, self.analysed))
        usual = sum(map(len, counts)) / len(counts)
        # For each stem: the entries that hold it, and how prominently.
        self.postings: dict[str, bytes] = {}
        for number, count in enumerate(counts):
            damping = _SATURATION * (1 - _LENGTH_MATTERS + _LENGTH_MATTERS * len(count) / usual)
            for stem, times in count.items():
                posting = _POSTING.pack(number, times / (times + damping))
                self.postings[stem] = self.postings.get(stem, b"") + posting
        self.speller = Speller(self.vocabulary, self._stem_of, self.postings)
        self._stem_of.clear()

    def _stems(self, text: str) -> Stems:
        words = words_of(text)
        for word in set(words).difference(self._stem_of):
            self._stem_of[word] = intern(self.vocabulary.stem(word))
        return tuple(self._stem_of[word] for word in words if word not in self.vocabulary.small)

    def _analyse(self, entry: Entry, phrases: Sequence[str]) -> Analysed:
        heads, rows = [one.head for one in entry.rows], [one.text for one in entry.rows]
        parts = ((entry.title, *entry.names), phrases, entry.texts, heads, rows)
        return Analysed(*(tuple(map(self._stems, texts)) for texts in parts))

    def _count(self, entry: Entry, parts: Analysed) -> dict[str, float]:
        count: dict[str, float] = defaultdict(float)
        for stem in chain(*parts.texts, set(chain(*parts.rows))):
            count[stem] += 1
        for stems, weight in (
            (parts.titles[0], _TITLE),
            (chain(*parts.titles[1:]), _NAME),
            (chain(*parts.row_heads), _NAME),
            *((stems, _PHRASE) for stems in parts.phrases),
            (self._stems(entry.location), _LOCATION),
        ):
            for stem in set(stems):
                count[stem] += weight
        return count

    def _rarity(self, stem: str) -> float:
        return log(1 + len(self.entries) / (len(self.postings[stem]) // _POSTING.size))

    def _read(self, words: list[str]) -> list[QueryWord]:
        telling = [word for word in words if word not in self.vocabulary.small] or words
        query = []
        for word in dict.fromkeys(telling):
            if readings := self.speller.readings(word, being_typed=word == words[-1]):
                surest = max(readings, key=lambda stem: (readings[stem], -self._rarity(stem)))
                query.append(QueryWord(readings, self._rarity(surest)))
        return query

    def _merits(self, query: Sequence[QueryWord]) -> dict[int, float]:
        """BM25, and more for an entry that holds more of the query."""
        sums: dict[int, float] = defaultdict(float)
        held: dict[int, float] = defaultdict(float)
        for word in query:
            best: dict[int, float] = {}
            for stem, sure in word.readings.items():
                worth = sure * min(word.rarity, self._rarity(stem))
                for number, score in _POSTING.iter_unpack(self.postings[stem]):
                    if worth * score > best.get(number, 0):
                        best[number] = worth * score
            for number, score in best.items():
                sums[number] += score
                held[number] += word.rarity
        return {n: sums[n] * sqrt(held[n]) * self.entries[n].weight for n in sums}

    def _fit(self, number: int, query: Sequence[QueryWord], words: list[str]) -> float:
        """What an entry gains because the query's words stand together in it."""
        parts = self.analysed[number]
        meant = {stem for word in query for stem in word.readings}
        labels = filterfalse(meant.isdisjoint, parts.titles + parts.phrases + parts.row_heads)
        texts = filterfalse(meant.isdisjoint, parts.texts + parts.rows)
        label = max(
            (_share_of_query(query, one) * sqrt(_share_of_label(query, one)) for one in labels),
            default=0,
        )
        text = max((_share_of_query(query, one) for one in texts), default=0)
        small = self.vocabulary.small.intersection(words, words_of(self.entries[number].title))
        return 1 + _FITTING_LABEL * label + _FITTING_TEXT * text**2 + _SMALL_WORD * len(small)

    def _exactness(self, number: int, query: Sequence[QueryWord], words: list[str]) -> int:
        """2 if the query is the entry's name; 1 if it is a term spelt otherwise, or a quotation."""
        entry, parts = self.entries[number], self.analysed[number]

        def holds_all(stems: Stems) -> bool:
            return all(word.found_in(stems) > _SURELY for word in query)

        for name, stems in zip((entry.title, *entry.names), parts.titles, strict=True):
            if holds_all(stems) and words_of(name) == words:
                return 2
        if len(words) < _SHORTEST_QUOTATION:
            title = parts.titles[0]
            return entry.is_term and holds_all(title) and _share_of_label(query, title) > _SURELY
        texts = (
            text for text, stems in zip(entry.texts, parts.texts, strict=True) if holds_all(stems)
        )
        return any(" ".join(words) in " ".join(words_of(text)) for text in texts)

    def find(self, typed: str) -> list[SearchResult]:
        words = words_of(typed)
        query = self._read(words)
        merits = self._merits(query)
        shortlist = sorted(merits, key=merits.__getitem__, reverse=True)[:_SHORTLIST]

        def rank(number: int) -> tuple[int, float]:
            merit = merits[number] * self._fit(number, query, words)
            return self._exactness(number, query, words), merit

        chosen = islice(self._varied(sorted(shortlist, key=rank, reverse=True)), MOST_RESULTS)
        return [SearchResult(self.entries[n], self._excerpt(n, query)) for n in chosen]

    def _varied(self, numbers: list[int]) -> Iterator[int]:
        pages: Counter[str] = Counter()
        for number in numbers:
            page = self.entries[number].address.partition("#")[0]
            pages[page] += 1
            if pages[page] <= _MOST_FROM_ONE_PAGE:
                yield number

    def _excerpt(self, number: int, query: Sequence[QueryWord]) -> str:
        """The row that the query names, or else the first paragraph that holds most of it.

        What the title says already does not count, since a section opens with its answer.
        """
        entry, parts = self.entries[number], self.analysed[number]
        rest = [word for word in query if not word.found_in(parts.titles[0])]
        fits = [_share_of_query(rest, stems) if rest else 0 for stems in parts.texts]
        for head, stems in zip(parts.row_heads, parts.rows, strict=True):
            named = _share_of_label(rest, head) if rest else 0
            fits.append(named + _share_of_query(rest, stems) if named > _SURELY else 0)
        quotable = [*entry.texts, *(one.text for one in entry.rows)]
        return quotable[fits.index(max(fits))] if quotable else ""


@cached(len(settings.LANGUAGES))
def _index(language: str) -> Index:
    return Index(chain(book_entries(), site_entries()), phrases_by_address())


def find(query: str) -> list[SearchResult]:
    return _index(current_language()).find(query) if query.strip() else []
