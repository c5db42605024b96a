"""What a request says, before anything is made of it."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self
from urllib.parse import parse_qs

Values = Mapping[str, Sequence[str]]


class ButtonPress(NamedTuple):
    """Sent as `do=verb:argument`."""

    verb: str = ""
    argument: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        verb, _colon, argument = text.partition(":")
        return cls(verb, argument)


class Query(Mapping[str, tuple[str, ...]]):
    """The values of each field, as sent. It never changes: `|` and `without` make another."""

    def __init__(self, values: Values = MappingProxyType({})) -> None:
        self._values = {name: tuple(some) for name, some in values.items()}

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(parse_qs(text, keep_blank_values=True))

    def __getitem__(self, name: str) -> tuple[str, ...]:
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __or__(self, values: Values) -> "Query":
        return Query({**self._values, **values})

    def without(self, *names: str) -> "Query":
        return Query({name: some for name, some in self._values.items() if name not in names})

    def only(self, *names: str) -> "Query":
        return Query({name: some for name, some in self._values.items() if name in names})

    def all(self, name: str) -> tuple[str, ...]:
        return self._values.get(name, ())

    def last(self, name: str) -> str:
        """Of a field that is sent several times, the last value counts."""
        return (self._values.get(name) or ("",))[-1].strip()

    @property
    def press(self) -> ButtonPress:
        return ButtonPress.parse(self.last("do"))
