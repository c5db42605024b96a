from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from simulators.display.words.common import Text
from simulators.engine.variant import Rules, variant_of
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.web.addresses import url

Context = dict[str, Any]


class Example(NamedTuple):
    """An example without a game suits both. It names no rule, so that house rules stay.

    `adapt` gives the further fields that some rules need, or None if it makes no sense under them.
    """

    label: Text
    query: str
    game: str = ""
    adapt: Callable[[Any], str | None] = lambda rules: ""


@dataclass(frozen=True)
class Simulator:
    """`chapters` maps each game to a chapter. A query with none of `keys` opens an example."""

    slug: str
    title: Text
    question: Text
    compute: Callable[[FieldReader], Context]
    chapters: dict[str, str]
    examples: Sequence[Example] = ()
    keys: tuple[str, ...] = ("hand", "melds")
    # A template that wraps the simulator on its own page.
    page: str = "simulators/page.jinja"
    # For buttons that change the query itself, before any of it is read.
    press_button: Callable[[Query], Query] = lambda query: query
    # For one that lives in another app: the name of its address, and its template's folder.
    route: str = ""
    folder: str = "simulators"

    @property
    def address(self) -> str:
        return url(self.route) if self.route else url("simulator", self.slug)

    @property
    def template(self) -> str:
        return f"{self.folder}/{self.slug}.jinja"

    def examples_for(self, game: str) -> list[tuple[int, Example]]:
        return [(n, one) for n, one in enumerate(self.examples) if one.game in ("", game)]

    def examples_under(self, rules: Rules) -> list[tuple[int, Example]]:
        return [
            (number, one._replace(query=f"{one.query}&{more}"))
            for number, one in self.examples_for(variant_of(rules).slug)
            if (more := one.adapt(rules)) is not None
        ]


def only_if(suits: Callable[[Any], bool]) -> Callable[[Any], str | None]:
    return lambda rules: "" if suits(rules) else None
