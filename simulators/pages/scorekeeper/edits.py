"""The list of records as the reader changes it. Every change can be undone."""

import re
from dataclasses import dataclass
from urllib.parse import quote
from zlib import crc32

from simulators.inputs.query import Query

MOST_HANDS = 120
MOST_CHARACTERS = 4500  # of an address, which must also hold the rules and the hand being entered
MOST_STEPS = 5
_STEP = re.compile(r"[0-9]{1,3}:[01]:")


def handle(index: int, record: str) -> str:
    """A button's id for a record: index and checksum, since the index may have changed by then."""
    return f"{index}-{_checksum(record)}"


def _checksum(record: str) -> str:
    return f"{crc32(record.encode(errors='replace')):x}"


@dataclass
class Records:
    """A step `index:count:record` undoes a change: `record` replaces `count` records at `index`."""

    hands: list[str]
    steps: list[str]

    @classmethod
    def of(cls, query: Query) -> "Records":
        steps = list(filter(_STEP.match, query.all("revert")))
        return cls(list(filter(None, query.all("h"))), steps[-MOST_STEPS:])

    def stored_in(self, query: Query) -> Query:
        return query | {"h": self.hands, "revert": self.steps}

    @property
    def is_full(self) -> bool:
        length = sum(len(quote(record, errors="replace")) + len("&h=") for record in self.hands)
        return len(self.hands) >= MOST_HANDS or length >= MOST_CHARACTERS

    @property
    def removed_at(self) -> int | None:
        """The place of the record that the last change removed, if it did."""
        index, count, _record = _read_step(self.steps[-1]) if self.steps else (0, 1, "")
        return None if count else index

    def find(self, wanted: str) -> int | None:
        """Of equal records, the one nearest to the place that the handle names."""
        place, _dash, checksum = wanted.partition("-")
        if not (place.isdecimal() and len(place) < 4):
            return None
        alike = [n for n, record in enumerate(self.hands) if _checksum(record) == checksum]
        return min(alike, key=lambda index: abs(index - int(place)), default=None)

    def change(self, index: int, record: str = "") -> None:
        """Replace the record at `index`, or without a new one remove it."""
        old = "".join(self.hands[index : index + 1])
        self.steps = [*self.steps, f"{index}:{int(bool(record))}:{old}"][-MOST_STEPS:]
        self.hands[index : index + 1] = filter(None, [record])

    def revert(self) -> None:
        index, count, record = _read_step(self.steps.pop())
        self.hands[index : index + count] = filter(None, [record])


def _read_step(step: str) -> tuple[int, int, str]:
    index, count, record = step.split(":", 2)
    return int(index), int(count), record
