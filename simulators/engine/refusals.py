"""The engine's exceptions. Each has a code and facts, from which the site makes a sentence."""

from typing import Any


class Refusal(ValueError):
    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts


class Unreadable(Refusal):
    """Text that names no tiles."""


class Ambiguous(Unreadable):
    """Text that people write for more than one hand."""

    def __init__(self, code: str, readings: tuple[Any, ...]) -> None:
        super().__init__(code)
        self.readings = readings


class Impossible(Refusal):
    """Tiles or circumstances that no real table can produce."""


class Illegal(Refusal):
    """A move that the rules forbid."""
