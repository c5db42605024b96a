"""What each game must say about its outcomes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic

from simulators.display.sentences import Problem
from simulators.display.words.refusals import refusal
from simulators.engine.refusals import Impossible
from simulators.engine.tiles import SEATS
from simulators.engine.variant import R

from ..page_fields import PageFields
from ..reader import FieldReader

PLAYERS = tuple(map(str, SEATS))
MOST_VALUE = 99  # in fan or han
Answers = dict[str, Sequence[str]]


class OutcomeFields(ABC, Generic[R]):
    """An outcome's own fields are those of the API and of a recorded hand.

    A page asks questions that differ from them a little; see `entry.py`.
    """

    # For each kind of outcome, the questions that count. The first kind is the default.
    questions: Mapping[str, tuple[str, ...]]
    wins: tuple[str, str]  # the kinds for a win on a discard and for a self-draw
    draw: str
    # The kinds that only some rules have, by an option of the same name.
    optional_kinds: tuple[str, ...] = ()
    points_step = 1
    counters: tuple[str, ...] = ()  # the last fields of `Standing`, if it uses them

    def kinds_under(self, rules: R, chosen: str = "") -> tuple[str, ...]:
        """The kinds that these rules allow, plus `chosen`, so that its error can be shown."""
        return tuple(self.questions)

    def kinds_asking(self, name: str, kinds: Iterable[str]) -> list[str]:
        return [kind for kind in kinds if name in self.questions.get(kind, ())]

    @abstractmethod
    def read_outcome(self, reader: FieldReader, rules: R) -> Any:
        """The engine's outcome, from its own fields."""

    def as_questions(self, reader: FieldReader) -> FieldReader:
        """Lets a page open an address that holds an outcome's own fields."""
        return reader

    @abstractmethod
    def read_answers(self, reader: FieldReader, rules: R) -> None:
        """Reads the questions that are this game's own."""

    def counted_questions(self, page: PageFields, kind: str) -> set[str]:
        return set(self.questions.get(kind, ()))

    def as_own_fields(self, answers: Answers) -> Answers:
        return answers

    @abstractmethod
    def value_fields(self, score: Any, seat: str) -> Answers:
        """A scored hand's value, among the outcome's own fields."""

    def read_winless(self, reader: FieldReader, rules: R) -> frozenset[int]:
        """Who has won no hand, if these rules care."""
        return frozenset()


def read_players(reader: FieldReader, name: str) -> frozenset[int]:
    return frozenset(map(int, reader.several(name, PLAYERS)))


def read_player(reader: FieldReader, name: str) -> int | None:
    seat = reader.choice(name, PLAYERS, "")
    return int(seat) if seat else None


def winner_pays() -> Problem:
    return refusal(Impossible("winner_pays"))
