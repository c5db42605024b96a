"""A game's finished hands, with all that is needed to look back at them and nothing private."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from simulators.engine.table import Table
from simulators.engine.variant import Rules

from . import stored
from .stored import Json


class Closing(StrEnum):
    """Why a game is over."""

    RULES = "rules"
    HAND_LIMIT = "limit"
    EARLY = "early"


@dataclass(frozen=True)
class GameRecord:
    """`names` has None for a bot. `hands` are in the form of `stored.py`, in order.

    `closing` is None while the game goes on.
    """

    rules: Rules
    names: tuple[str | None, ...]
    hands: tuple[Json, ...]
    closing: Closing | None = None

    def table(self, number: int) -> Table:
        """The hand with this number, counted from 1, as it ended."""
        return stored.table_from(self.rules, self.hand(number))

    def hand(self, number: int) -> Json:
        if not 1 <= number <= len(self.hands):
            raise LookupError(number)
        return self.hands[number - 1]

    def as_json(self) -> Json:
        rules = stored.rules_json(self.rules)
        names, hands = list(self.names), list(self.hands)
        return {"rules": rules, "names": names, "hands": hands, "closing": self.closing}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        rules = stored.rules_from(data["rules"])
        closing = Closing(data["closing"]) if data.get("closing") else None
        return cls(rules, tuple(data["names"]), tuple(data["hands"]), closing)
