"""Opening a table: against bots, with friends, or for a guided hand."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lessons.progress import learners
from lessons.progress.limits import TooMany
from simulators.display.games import GAMES
from simulators.display.sentences import say
from simulators.engine.games import HONG_KONG
from simulators.engine.variant import Rules
from simulators.inputs.house_rules import house_rules
from simulators.inputs.post_forms import shown_fields
from simulators.web.addresses import url
from simulators.web.htmx import page_with_form

from .. import limits, seating
from ..forms import OWN_RULES, AgainstBotsForm, FriendsSettingsForm, RulesForm, WithFriendsForm
from ..guided_hands import SCRIPTS
from ..models import NAME_LENGTH, SHORT_GAME, LiveTable
from ..recent_tables import guided_begun, recent_tables
from ..words import SETTING_NAMES
from .failures import message, needs_database

FIRST_GAME = {
    "game": HONG_KONG,
    "minimum": 1,
    "rounds": 1,
    "flowers": 0,
    "level": "gentle",
    "coach": "on",
    "hand_limit": SHORT_GAME,
}


def open_and_enter(request: HttpRequest, rules: Rules, **settings: Any) -> HttpResponse:
    try:
        limits.count_tables(request)
    except TooMany as excess:
        minutes = excess.minutes_left
        text = ngettext(
            "Your network has opened all the tables it may this hour. Try again in %(count)s "
            "minute. Games that have begun go on.",
            "Your network has opened all the tables it may this hour. Try again in %(count)s "
            "minutes. Games that have begun go on.",
            minutes,
        )
        response = message(request, 429, _("Too many new tables"), say(text, count=minutes))
        response["Retry-After"] = excess.seconds_left
        return response
    seat = seating.open_table(learners.find_or_create(request), rules, **settings)
    # A host who shares the address bar then shares the invitation, and not their own seat.
    hosting = seat.live_table.kind == LiveTable.Kind.FRIENDS
    address = (
        url("play:join", seat.live_table.invitation) if hosting else url("play:seat", seat.secret)
    )
    response = HttpResponseRedirect(address, status=303)
    learners.send_cookie(request, response)
    return response


def _page(
    request: HttpRequest, name: str, form: RulesForm, more: Mapping[str, object]
) -> HttpResponse:
    context = {
        "form": form,
        "fields": shown_fields(form),
        "own_rules": OWN_RULES,
        **SETTING_NAMES,
        **more,
    }
    status = 400 if form.errors and request.method == "POST" else 200
    return render(request, f"play/{name}.jinja", context, status=status)


@page_with_form
@needs_database
def against_bots(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    form = AgainstBotsForm(request.POST if posted else request.GET, house_rules(request))
    if posted and form.is_valid():
        settings = {name: form.cleaned_data[name] for name in ("level", "coach", "hand_limit")}
        return open_and_enter(request, form.rules(), kind=LiveTable.Kind.SOLO, **settings)
    recent = recent_tables(request)
    if not posted and not any(one.is_game for one in recent):
        form.fields["hand_limit"].initial = SHORT_GAME
    return _page(request, "index", form, {"first_game": FIRST_GAME, "recent": recent})


@page_with_form
@needs_database
def with_friends(request: HttpRequest) -> HttpResponse:
    posted, house = request.method == "POST", house_rules(request)
    form = (
        WithFriendsForm(request.POST, house) if posted else FriendsSettingsForm(request.GET, house)
    )
    if posted and form.is_valid():
        settings = {n: form.cleaned_data[n] for n in ("name", "level", "clock", "coach_allowed")}
        return open_and_enter(
            request, form.rules(), kind=LiveTable.Kind.FRIENDS, coach="ask", **settings
        )
    return _page(request, "friends", form, {"name_length": NAME_LENGTH})


@page_with_form
@needs_database
def guided(request: HttpRequest, game: str) -> HttpResponse:
    if game not in SCRIPTS:
        raise Http404
    if request.method == "POST":
        return open_and_enter(
            request, SCRIPTS[game].rules, kind=LiveTable.Kind.GUIDED, level="gentle"
        )
    context = {"game": GAMES[game], "script": SCRIPTS[game], "begun": guided_begun(request, game)}
    return render(request, "play/guided.jinja", context)
