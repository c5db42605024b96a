"""Rule options as form fields, the same for simulators, house rules and the API."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from .addresses import option_text, rule_pairs
from .engine.games import GAMES, HONG_KONG, Rules
from .engine.hong_kong.rules import HongKongRules
from .engine.options import choices_of
from .engine.riichi.rules import PRESETS, RiichiRules
from .form import Form, whole_number

R = TypeVar("R", HongKongRules, RiichiRules)
HONG_KONG_FIELDS = frozenset(choices_of(HongKongRules))
RIICHI_FIELDS = frozenset(choices_of(RiichiRules)) | {"preset"}
RULE_FIELDS = HONG_KONG_FIELDS | RIICHI_FIELDS
_STANDARD = HongKongRules()


def hong_kong_rules(form: Form) -> HongKongRules:
    rules = _read(form, _STANDARD)
    form.keep("minimum", str(rules.minimum))
    return rules


def riichi_rules(form: Form) -> RiichiRules:
    preset = form.choice("preset", PRESETS, "tenhou")
    form.keep("preset", preset)
    # The options on the page still show the preset just left; only the reader's changes stay.
    if (left := PRESETS.get(form.raw("shown_preset"), PRESETS[preset])) is not PRESETS[preset]:
        for name in choices_of(RiichiRules):
            if form.raw(name) == option_text(getattr(left, name)):
                del form.data[name]
    return _read(form, PRESETS[preset])


def game_rules(form: Form, default: str = HONG_KONG) -> Rules:
    """The rules of the game that the field `game` names."""
    game = form.choice("game", GAMES, default)
    form.keep("game", game)
    return hong_kong_rules(form) if game == HONG_KONG else riichi_rules(form)


def carry_rules(form: Form, rules: Rules) -> None:
    """Use these rules unless the form names some of its own for that game."""
    names = RIICHI_FIELDS if isinstance(rules, RiichiRules) else HONG_KONG_FIELDS
    if names.isdisjoint(form.data):
        for name, value in rule_pairs(rules):
            form.set(name, value)


def _read(form: Form, base: R) -> R:
    changes: dict[str, Any] = {}
    for name, choices in choices_of(type(base)).items():
        if name not in form.data:
            continue
        default = getattr(base, name)
        if isinstance(default, bool):
            changes[name] = form.switch(name, default=default)
            continue
        if isinstance(default, int) and (typed := whole_number(form.raw(name))) is not None:
            form.set(name, typed)
        by_text = {option_text(choice): choice for choice in choices}
        changes[name] = by_text[form.choice(name, by_text, option_text(default))]
    changed: R = _changed(base, tuple(changes.items()))
    return changed


@lru_cache(256)
def _changed(base: Rules, changes: tuple[tuple[str, Any], ...]) -> Any:
    return replace(base, **dict(changes))
