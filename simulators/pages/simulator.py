from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from simulators.display.words.common import Text
from simulators.engine.games import Rules, game_of
from simulators.inputs.reader import Form

Context = dict[str, Any]


class Example(NamedTuple):
    """An example without a game suits both. It names no rule, so that house rules stay.

    `adapt` gives the further fields that some rules need, or None if they spoil its point.
    """

    label: Text
    query: str
    game: str = ""
    adapt: Callable[[Any], str | None] = lambda rules: ""


@dataclass(frozen=True)
class Simulator:
    """`chapters` names its rule in each game. Without any of `keys` it opens on an example."""

    slug: str
    title: Text
    question: Text
    compute: Callable[[Form], Context]
    chapters: dict[str, str]
    examples: Sequence[Example] = ()
    keys: tuple[str, ...] = ("hand", "melds")
    # A template that wraps the simulator on its own page.
    page: str = "simulators/page.jinja"

    def examples_for(self, game: str) -> list[tuple[int, Example]]:
        return [(n, one) for n, one in enumerate(self.examples) if one.game in ("", game)]

    def examples_under(self, rules: Rules) -> list[tuple[int, Example]]:
        return [
            (number, one._replace(query=f"{one.query}&{more}"))
            for number, one in self.examples_for(game_of(rules))
            if (more := one.adapt(rules)) is not None
        ]


def only_if(suits: Callable[[Any], bool]) -> Callable[[Any], str | None]:
    return lambda rules: "" if suits(rules) else None
