"""The rule options that a page offers, each with its kind of control."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from simulators.display.games import game_for
from simulators.display.games.game import Game
from simulators.display.sentences import Problem
from simulators.engine.options import Value, choices_of
from simulators.engine.variant import Rules, variant_of
from simulators.web.addresses import Pairs, query_string

from .links import option_text, rule_pairs
from .page_fields import ShownField, ShownFields
from .rule_fields import FIELDS_BY_GAME


class OptionRows(NamedTuple):
    """`names` is None for all the options. `preset` is empty for a game without presets."""

    rules: Rules
    preset: str
    names: tuple[str, ...] | None
    problems: tuple[tuple[str, Problem], ...]

    @property
    def game(self) -> Game[Any]:
        return game_for(self.rules)

    @property
    def offered(self) -> tuple[str, ...]:
        return tuple(choices_of(type(self.rules))) if self.names is None else self.names

    def field(self, name: str) -> ShownField:
        value = self.preset if name == "preset" else option_text(getattr(self.rules, name))
        return ShownField(name, (value,), dict(self.problems).get(name))

    def choices(self) -> Iterator[tuple[ShownField, tuple[Value, ...]]]:
        every = choices_of(type(self.rules))
        for name in self.offered:
            if not isinstance(getattr(self.rules, name), bool):
                yield self.field(name), every[name]

    def switches(self) -> list[ShownField]:
        return [self.field(n) for n in self.offered if isinstance(getattr(self.rules, n), bool)]

    def preset_values(self, preset: str) -> str:
        """What a script fills in when this preset is chosen."""
        rules = self.game.variant.presets[preset]
        return query_string((name, option_text(getattr(rules, name))) for name in self.offered)

    def unseen(self) -> Pairs:
        """Changed options that the page does not offer, and must still send."""
        pairs = rule_pairs(self.rules, self.preset)
        return [pair for pair in pairs if pair[0] not in (*self.offered, "preset")]

    def unseen_with_problems(self) -> list[ShownField]:
        return [
            self.field(n) for n, _problem in self.problems if n not in (*self.offered, "preset")
        ]


def option_rows(fields: ShownFields, rules: Rules, names: tuple[str, ...] | None) -> OptionRows:
    variant = variant_of(rules)
    preset = fields["preset"].value if variant.presets else ""
    return OptionRows(rules, preset, names, fields.problems.among(FIELDS_BY_GAME[variant.slug]))
