from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..form import Form
from ..words.common import Text

Context = dict[str, Any]


class Example(NamedTuple):
    """An example without a game suits both."""

    label: Text
    query: str
    game: str = ""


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

    def examples_for(self, game: str) -> list[tuple[int, Example]]:
        return [(n, one) for n, one in enumerate(self.examples) if one.game in ("", game)]
