"""The page on which readers set their own rules."""

from dataclasses import replace
from functools import reduce
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from simulators.display.games import GAMES, game_for
from simulators.display.games.game import Game
from simulators.engine.options import choices_of
from simulators.engine.variant import variant_of
from simulators.inputs.house_rules import COOKIE, HouseRules, encode, house_rules
from simulators.inputs.links import option_text
from simulators.inputs.page_fields import ShownFields
from simulators.inputs.post_forms import OneOf, invalid, shown_fields
from simulators.inputs.query import Query
from simulators.inputs.rule_fields import after_change_of_preset, note_shown_rules, with_rules
from simulators.web import notices
from simulators.web.addresses import url
from simulators.web.cookies import CORNERS_COOKIE, set_lasting_cookie, shows_corners
from simulators.web.htmx import page_with_form


class HouseRulesForm(forms.Form):
    """Every option of every game. One that is left out follows the preset."""

    corners = OneOf((True, False), initial=True)

    def __init__(self, sent: Query) -> None:
        for game in GAMES.values():
            if presets := game.variant.presets:
                preset = sent.last("preset").lower() or next(iter(presets))
                sent = after_change_of_preset(sent, game, preset)
        super().__init__({name: sent.last(name) for name in sent})
        for game in GAMES.values():
            if presets := game.variant.presets:
                self.fields["preset"] = OneOf(presets, initial=next(iter(presets)))
            for name, choices in choices_of(type(game.variant.default_rules)).items():
                self.fields[name] = OneOf(choices)

    def clean(self) -> None:
        self.chosen = HouseRules(*map(self._rules, GAMES.values()))
        for rules in self.chosen:
            for name, contradiction in game_for(rules).contradictions(rules).items():
                self.add_error(name, invalid(contradiction))

    def _rules(self, game: Game[Any]) -> Any:
        given = self.cleaned_data
        base = game.variant.presets.get(given.get("preset", ""), game.variant.default_rules)
        names = choices_of(type(base))
        return replace(base, **{name: given[name] for name in names if given.get(name) is not None})


def shown_rules(form: HouseRulesForm) -> ShownFields:
    """Call it once the form has been validated."""
    fields = shown_fields(form)
    for rules in form.chosen:
        if variant_of(rules).presets:
            note_shown_rules(fields.page, rules, fields["preset"].value)
    return fields


def _as_saved(request: HttpRequest) -> Query:
    corners = Query({"corners": [option_text(shows_corners(request))]})
    return reduce(with_rules, house_rules(request), corners)


def keep_house_rules(response: HttpResponse, house: HouseRules) -> None:
    set_lasting_cookie(response, COOKIE, encode(house))


@page_with_form
def page(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    if posted:
        sent = Query() if "reset" in request.POST else Query(dict(request.POST.lists()))
    else:
        sent = _as_saved(request)
    form, saving = HouseRulesForm(sent), posted and "fill_in" not in request.POST
    if form.is_valid() and saving:
        response = notices.leave(redirect(url("house-rules")), "saved")
        keep_house_rules(response, form.chosen)
        set_lasting_cookie(
            response, CORNERS_COOKIE, "on" if form.cleaned_data["corners"] else "off"
        )
        return response
    chosen = {game_for(rules): rules for rules in form.chosen}
    context = {
        "fields": shown_rules(form),
        "chosen": chosen,
        "saving": saving,
        "saved": notices.pending(request) == "saved",
    }
    return notices.shown(request, render(request, "simulators/house-rules.jinja", context))
