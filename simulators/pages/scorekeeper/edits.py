"""The sheet's rows as the reader changes them. Every change can be undone."""

import re
from dataclasses import dataclass
from urllib.parse import quote
from zlib import crc32

from simulators.inputs.query import Query

MOST_HANDS = 120
MOST_CHARACTERS = 4500  # of an address, which must also hold the rules and the hand being entered
MOST_STEPS = 5
_STEP = re.compile(r"[0-9]{1,3}:[01]:")


def handle(index: int, text: str) -> str:
    """A button's id for a row: index and checksum, since the index may have changed by then."""
    return f"{index}-{_checksum(text)}"


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}"


@dataclass
class RowTexts:
    """A step `index:count:text` undoes a change: `text` replaces `count` rows at `index`."""

    hands: list[str]
    steps: list[str]

    @classmethod
    def of(cls, query: Query) -> "RowTexts":
        steps = list(filter(_STEP.match, query.all("revert")))
        return cls(list(filter(None, query.all("h"))), steps[-MOST_STEPS:])

    def stored_in(self, query: Query) -> Query:
        return query | {"h": self.hands, "revert": self.steps}

    @property
    def is_full(self) -> bool:
        length = sum(len(quote(text, errors="replace")) + len("&h=") for text in self.hands)
        return len(self.hands) >= MOST_HANDS or length >= MOST_CHARACTERS

    @property
    def removed_at(self) -> int | None:
        """The index of the row that the last change removed, if it did."""
        index, count, _text = _read_step(self.steps[-1]) if self.steps else (0, 1, "")
        return None if count else index

    def find(self, wanted: str) -> int | None:
        """Of equal rows, the one nearest to the index that the handle names."""
        digits, _dash, checksum = wanted.partition("-")
        if not (digits.isdecimal() and len(digits) < 4):
            return None
        alike = [n for n, text in enumerate(self.hands) if _checksum(text) == checksum]
        return min(alike, key=lambda index: abs(index - int(digits)), default=None)

    def change(self, index: int, text: str = "") -> None:
        """Replace the row at `index`, or without a new one remove it."""
        old = "".join(self.hands[index : index + 1])
        self.steps = [*self.steps, f"{index}:{int(bool(text))}:{old}"][-MOST_STEPS:]
        self.hands[index : index + 1] = filter(None, [text])

    def revert(self) -> None:
        index, count, text = _read_step(self.steps.pop())
        self.hands[index : index + count] = filter(None, [text])


def _read_step(step: str) -> tuple[int, int, str]:
    index, count, text = step.split(":", 2)
    return int(index), int(count), text
