"""The indexed words that a typed word may stand for, and how surely."""

from bisect import bisect_left
from collections.abc import Collection, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .vocabulary import Vocabulary

_SYNONYM, _TYPO, _PART_OF_WORD = 0.75, 0.85, 0.5
_MOST_COMPLETIONS, _MOST_CORRECTIONS = 30, 4
_SHORTEST_PART = 3
# A word of so many letters may have one slip, or two.
_ONE_SLIP, _TWO_SLIPS = 4, 8


class Speller:
    def __init__(self, vocabulary: Vocabulary, words: Iterable[str], stems: Collection[str]):
        self.vocabulary = vocabulary
        self.words = sorted(set(words) - vocabulary.small)
        self.stems = stems

    def readings(self, word: str, *, being_typed: bool) -> dict[str, float]:
        """By their stems."""
        stem = self.vocabulary.stem(word)
        found = self._with_synonyms([stem], 1)
        longer = self._beginning_with(word)
        guesses = [(longer if being_typed or len(word) > _SHORTEST_PART else [], _PART_OF_WORD)]
        if word not in longer:
            corrections = self._corrections(word)
            guesses.append((corrections, _PART_OF_WORD if found else _TYPO))
            if not (found or longer or corrections):
                guesses.append((self._parts(word), _PART_OF_WORD))
        for words, weight in guesses:
            for other, sure in self._with_synonyms(
                map(self.vocabulary.stem, words), weight
            ).items():
                found[other] = max(sure, found.get(other, 0))
        return found

    def _with_synonyms(self, stems: Iterable[str], weight: float) -> dict[str, float]:
        meant = dict.fromkeys(stems, weight)
        others = (other for stem in meant for other in self.vocabulary.synonyms.get(stem, ()))
        found = dict.fromkeys(others, weight * _SYNONYM) | meant
        return {stem: sure for stem, sure in found.items() if stem in self.stems}

    def _beginning_with(self, word: str) -> list[str]:
        start = bisect_left(self.words, word)
        return [
            one for one in self.words[start : start + _MOST_COMPLETIONS] if one.startswith(word)
        ]

    def _corrections(self, word: str) -> list[str]:
        """The nearest words. A slip is a letter added, missed, wrong or swapped with the next."""
        slips = (len(word) >= _ONE_SLIP) + (len(word) >= _TWO_SLIPS)
        if not slips or not word.isalpha():
            return []
        near = process.extract(
            word, self.words, scorer=OSA.distance, score_cutoff=slips, limit=_MOST_CORRECTIONS
        )
        return [other for other, distance, _index in near if distance == near[0][1]]

    def _parts(self, word: str) -> list[str]:
        """The two ends of a compound, or of a word with a prefix."""
        sizes = range(max(_SHORTEST_PART, len(word) // 2 - 1), len(word))
        return [part for size in sizes for part in (word[:size], word[-size:])]
