"""A game's finished hands, with all that is needed to look back at them and nothing private."""

from dataclasses import dataclass
from typing import Self

from simulators.engine.table import Table
from simulators.engine.variant import Rules

from . import stored
from .stored import Json


@dataclass(frozen=True)
class GameRecord:
    """`names` has None for a bot. `hands` are in the form of `stored.py`, in order."""

    rules: Rules
    names: tuple[str | None, ...]
    hands: tuple[Json, ...]

    def table(self, number: int) -> Table:
        """The hand with this number, counted from 1, as it ended."""
        return stored.table_from(self.rules, self.hand(number))

    def hand(self, number: int) -> Json:
        if not 1 <= number <= len(self.hands):
            raise LookupError(number)
        return self.hands[number - 1]

    def as_json(self) -> Json:
        rules = stored.rules_json(self.rules)
        return {"rules": rules, "names": list(self.names), "hands": list(self.hands)}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(stored.rules_from(data["rules"]), tuple(data["names"]), tuple(data["hands"]))
