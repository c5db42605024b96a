"""The fields of the page that answers a request: what it shows, hides and puts in its address."""

from dataclasses import dataclass
from typing import NamedTuple

from simulators.display.sentences import Problem
from simulators.engine.tiles import SEATS
from simulators.web.addresses import Pairs

from .problems import Problems
from .query import Query, Values


class PageFields:
    def __init__(self) -> None:
        self.shown: dict[str, tuple[str, ...]] = {}
        self.hidden: dict[str, tuple[str, ...]] = {}
        self._in_address: dict[str, tuple[str, ...]] = {}

    def show(self, name: str, *values: str, in_address: bool = True) -> None:
        self.shown[name] = values
        self._in_address[name] = values if in_address else ()

    def hide(self, name: str, *values: str) -> None:
        """Passes values on to the next request in hidden inputs, and not in the address."""
        self.hidden[name] = values

    def leave_out_of_address(self, name: str) -> None:
        self._in_address.pop(name, None)

    def value(self, name: str) -> str:
        return (self.shown.get(name) or ("",))[-1]

    @property
    def address(self) -> Pairs:
        """Every field that counts and is not at its default."""
        return [(name, value) for name, values in self._in_address.items() for value in values]

    def as_query(self) -> Query:
        """What the page would send if nothing on it were touched."""
        shown = {name: values or ("",) for name, values in self.shown.items()}
        return Query(shown | {name: values for name, values in self.hidden.items() if values})


class ShownField(NamedTuple):
    """All that a template needs to draw one control."""

    name: str
    values: tuple[str, ...]
    problem: Problem | None

    @property
    def value(self) -> str:
        return self.values[-1] if self.values else ""


@dataclass(frozen=True)
class ShownFields:
    """Templates know it as `fields`, and draw `fields["hand"]`."""

    page: PageFields
    problems: Problems

    def __getitem__(self, name: str) -> ShownField:
        return ShownField(name, self.page.shown.get(name, ()), self.problems.get(name))

    def by_seat(self, name: str) -> tuple[ShownField, ...]:
        return tuple(self[f"{name}{seat}"] for seat in SEATS)

    def __contains__(self, name: str) -> bool:
        return name in self.page.shown

    @property
    def hidden(self) -> Values:
        return self.page.hidden
