"""A reader's own rules for every game, kept in a cookie as a query string."""

from collections.abc import Iterator
from typing import cast

from django.http import HttpRequest

from simulators.display.games import GAMES
from simulators.engine.variant import Rules, variant_of
from simulators.web.addresses import query_string

from .links import rule_pairs
from .query import Query
from .reader import FieldReader
from .rule_fields import read_rules

COOKIE = "house_rules"
LONGEST_TEXT = 2000


class HouseRules:
    """The given rules, and the default ones for the other games."""

    def __init__(self, *chosen: Rules) -> None:
        self._by_game = {slug: game.variant.default_rules for slug, game in GAMES.items()}
        self._by_game |= {variant_of(rules).slug: rules for rules in chosen}

    def of(self, game: str) -> Rules:
        return cast(Rules, self._by_game[game])

    def __iter__(self) -> Iterator[Rules]:
        return iter(self._by_game.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseRules) and self._by_game == other._by_game


def house_rules(request: HttpRequest) -> HouseRules:
    return decode(request.COOKIES.get(COOKIE, ""))


def decode(text: str) -> HouseRules:
    """An option that cannot be read falls back to its default; the others stay."""
    if not text:
        return HouseRules()
    reader = FieldReader(Query.parse(text[:LONGEST_TEXT]))
    return HouseRules(*(read_rules(reader, game) for game in GAMES.values()))


def encode(house: HouseRules) -> str:
    return query_string(pair for rules in house for pair in rule_pairs(rules))
