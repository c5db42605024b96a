"""Rule options as form fields, the same for simulators, house rules and the API."""

from dataclasses import replace
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.games import GAMES, HONG_KONG, Rules
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import PRESETS, RiichiRules
from simulators.web.addresses import query

from .links import option_text, rule_pairs
from .reader import Form, whole_number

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
    if (left := form.raw("shown_preset")) in PRESETS and left != preset:
        _drop_untouched(form, _read(Form.of(form.raw("shown_rules")), PRESETS[left]))
    rules = _read(form, PRESETS[preset])
    form.carry("shown_preset", preset)
    form.carry("shown_rules", query(rule_pairs(rules, preset)[1:]))
    return rules


def _drop_untouched(form: Form, shown: RiichiRules) -> None:
    """Another preset sets every option, but for those that were changed along with it."""
    for name in choices_of(RiichiRules):
        if form.raw(name) == option_text(getattr(shown, name)):
            del form.data[name]


def game_rules(form: Form, default: str = HONG_KONG) -> Rules:
    """The rules of the game that the field `game` names."""
    game = form.choice("game", GAMES, default)
    form.keep("game", game)
    form.carry("shown_game", game)
    return hong_kong_rules(form) if game == HONG_KONG else riichi_rules(form)


def carry_rules(form: Form, rules: Rules) -> None:
    """Use these rules unless the form names some of its own for that game."""
    names = RIICHI_FIELDS if isinstance(rules, RiichiRules) else HONG_KONG_FIELDS
    if names.isdisjoint(form.data):
        for name, value in rule_pairs(rules):
            form.set(name, value)


def contradictions(rules: Rules) -> dict[str, Markup]:
    """Options that make no sense together, each under the name of the one to change."""
    if isinstance(rules, RiichiRules) and rules.oka < 0:
        text = _(
            "The return points are below the starting points, so first place would get an oka of "
            "%(oka)s. Raise the return points, or lower the starting points."
        )
        return {"return_points": say(text, oka=rules.oka)}
    if isinstance(rules, HongKongRules) and rules.minimum > rules.limit:
        text = _("The minimum is above the limit of %(limit)s fan. Lower it, or raise the limit.")
        return {"minimum": say(text, limit=rules.limit)}
    return {}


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


def _changed(base: Rules, changes: tuple[tuple[str, Any], ...]) -> Any:
    return replace(base, **dict(changes))
