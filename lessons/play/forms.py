"""The forms that open a table and take a seat at one."""

from dataclasses import replace
from typing import Any, cast

from django import forms
from django.http import QueryDict

from simulators.display.games import GAMES, game_for
from simulators.engine.bots import LEVELS
from simulators.engine.games import HONG_KONG
from simulators.engine.options import choices_of
from simulators.engine.variant import Rules, variant_of
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.post_forms import OneOf, invalid

from . import refusals, seating
from .models import COACH_MODES, SHORT_GAME
from .room import Refused

CLOCKS = (0, 15, 30, 60)
OWN_RULES = "house"


class NameField(forms.CharField):
    def clean(self, value: str | None) -> str:
        try:
            return seating.clean_name(value or "")
        except Refused as refusal:
            raise invalid(refusals.sentence(refusal)) from None


class JoinForm(forms.Form):
    name = NameField()


class RulesForm(forms.Form):
    """The rules of a new table: the reader's house rules, with the form's few options on top."""

    game = OneOf(GAMES, initial=HONG_KONG)

    def __init__(self, data: QueryDict, house: HouseRules) -> None:
        super().__init__(data)
        self.house = house
        presets = [name for game in GAMES.values() for name in game.variant.presets]
        self.fields["preset"] = OneOf((OWN_RULES, *presets), initial=OWN_RULES)
        for rules in house:
            for name in _offered(rules):
                self.fields[name] = OneOf(choices_of(type(rules))[name], getattr(rules, name))

    def rules(self) -> Rules:
        given = self.cleaned_data
        own = self.house.of(given["game"])
        base: Any = variant_of(own).presets.get(given["preset"], own)
        chosen = {name: given[name] for name in _offered(base)}
        if "minimum" in chosen:  # the form does not show the limit, so it cannot ask to raise it
            chosen["minimum"] = min(chosen["minimum"], base.limit)
        return cast(Rules, replace(base, **chosen))


def _offered(rules: Rules) -> tuple[str, ...]:
    options = game_for(rules).options
    return options.table + options.wall


class AgainstBotsForm(RulesForm):
    level = OneOf(LEVELS, initial="gentle")
    coach = OneOf(COACH_MODES, initial="on")
    hand_limit = OneOf((SHORT_GAME, 0), initial=0)


class FriendsSettingsForm(RulesForm):
    level = OneOf(LEVELS, initial="middle")
    clock = OneOf(CLOCKS, initial=0)
    coach_allowed = OneOf((True, False), initial=True)


class WithFriendsForm(FriendsSettingsForm):
    name = NameField()
