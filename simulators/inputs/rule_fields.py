"""Rule options as fields, the same for simulators, house rules and the API."""

from dataclasses import replace
from typing import Any, cast

from simulators.display.games import GAMES
from simulators.display.games.game import Game
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.variant import R, Rules, variant_of
from simulators.web.addresses import query_string

from .links import option_text, rule_pairs
from .page_fields import PageFields
from .query import Query
from .reader import FieldReader
from .whole_numbers import whole_number


def rule_fields_of(game: Game[Any]) -> frozenset[str]:
    return frozenset((game.rules_marker, *choices_of(type(game.variant.default_rules))))


FIELDS_BY_GAME = {slug: rule_fields_of(game) for slug, game in GAMES.items()}
RULE_FIELDS = frozenset[str]().union(*FIELDS_BY_GAME.values())


def read_rules(reader: FieldReader, game: Game[R]) -> R:
    presets = game.variant.presets
    if not presets:
        rules = _read_options(reader, game.variant.default_rules)
        reader.page.show(game.rules_marker, str(getattr(rules, game.rules_marker)))
        return rules
    preset = reader.choice("preset", presets, next(iter(presets)))
    reader.page.show("preset", preset)
    reader = reader.over(after_change_of_preset(reader.query, game, preset))
    rules = _read_options(reader, presets[preset])
    note_shown_rules(reader.page, rules, preset)
    return rules


def hong_kong_rules(reader: FieldReader) -> HongKongRules:
    return cast(HongKongRules, read_rules(reader, GAMES[HONG_KONG]))


def riichi_rules(reader: FieldReader) -> RiichiRules:
    return cast(RiichiRules, read_rules(reader, GAMES[RIICHI]))


def game_rules(reader: FieldReader, default: str) -> Rules:
    """The rules of the game that the field `game` names."""
    slug = reader.choice("game", GAMES, default)
    reader.page.show("game", slug)
    reader.page.hide("shown_game", slug)
    return cast(Rules, read_rules(reader, GAMES[slug]))


def note_shown_rules(page: PageFields, rules: Rules, preset: str) -> None:
    """Lets the next request tell which options its reader changed."""
    page.hide("shown_preset", preset)
    page.hide("shown_rules", query_string(rule_pairs(rules, preset)[1:]))


def after_change_of_preset(query: Query, game: Game[Any], preset: str) -> Query:
    """Another preset sets every option, but for those that were changed along with it."""
    left = query.last("shown_preset")
    if left == preset or left not in game.variant.presets:
        return query
    shown = FieldReader(Query.parse(query.last("shown_rules")))
    rules = _read_options(shown, game.variant.presets[left])
    names = choices_of(type(rules))
    return query.without(*(n for n in names if query.last(n) == option_text(getattr(rules, n))))


def with_rules(query: Query, rules: Rules) -> Query:
    """Adds these rules, unless they are the default or the query names its own for that game."""
    variant = variant_of(rules)
    if rules == variant.default_rules or not FIELDS_BY_GAME[variant.slug].isdisjoint(query):
        return query
    return query | {name: [value] for name, value in rule_pairs(rules)}


def _read_options(reader: FieldReader, base: R) -> R:
    changes: dict[str, Any] = {}
    for name, choices in choices_of(type(base)).items():
        if name not in reader.query:
            continue
        default = getattr(base, name)
        if isinstance(default, bool):
            changes[name] = reader.switch(name, default=default)
            continue
        if (
            isinstance(default, int)
            and (typed := whole_number(reader.query.last(name))) is not None
        ):
            reader = reader.over(reader.query | {name: [str(typed)]})
        by_text = {option_text(choice): choice for choice in choices}
        changes[name] = by_text[reader.choice(name, by_text, option_text(default))]
    return replace(base, **changes) if changes else base
