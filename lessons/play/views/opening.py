"""Opening a table: against bots, with friends, or for a guided hand."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from django.db import Error as DatabaseFailure
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lessons.progress import learners
from lessons.replay import records
from simulators.display.sentences import say
from simulators.engine.games import GAMES, HONG_KONG, Rules
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import PRESETS, RiichiRules
from simulators.engine.standing import Standing
from simulators.inputs.house_rules import HouseRules, house_rules
from simulators.inputs.reader import Form
from simulators.web.addresses import url
from simulators.web.htmx import page_with_form

from .. import limits, refusals, seating
from ..guided_hands import SCRIPTS
from ..models import NAME_LENGTH, LiveTable
from ..room import Refused, live_seats
from ..table_words import COACH_MODES, LEVELS
from .failures import message, stored

FIRST_GAME = {
    "game": HONG_KONG,
    "minimum": 1,
    "rounds": 1,
    "flowers": 0,
    "level": "gentle",
    "coach": "on",
}
CLOCKS = (0, 15, 30, 60)
OWN_RULES = "house"
RECENT = 4
OPTIONS = choices_of(HongKongRules) | choices_of(RiichiRules)


class Recent(NamedTuple):
    secret: str
    game: str
    with_friends: bool
    standing: Standing | None


def _form(request: HttpRequest) -> Form:
    return Form.sent(request.POST if request.method == "POST" else request.GET)


def _rules(form: Form, house: HouseRules) -> Rules:
    """The reader's house rules, but for the few options that the form shows."""

    def option(name: str, default: object) -> str:
        return form.choice(name, [str(one) for one in OPTIONS[name]], str(default))

    minimum = int(option("minimum", house.hong_kong.minimum))
    rounds = int(option("rounds", house.hong_kong.rounds))
    riichi = PRESETS.get(form.choice("preset", [OWN_RULES, *PRESETS], OWN_RULES), house.riichi)
    length = option("length", house.riichi.length)
    if form.choice("game", GAMES, HONG_KONG) == HONG_KONG:
        flowers = form.switch("flowers", default=house.hong_kong.flowers)
        minimum = min(minimum, house.hong_kong.limit)
        return replace(house.hong_kong, minimum=minimum, rounds=rounds, flowers=flowers)
    return replace(riichi, length=length)


def read_name(form: Form) -> str:
    form.keep("name", form.raw("name"))
    try:
        return seating.clean_name(form.raw("name"))
    except Refused as refusal:
        form.refuse("name", refusals.sentence(refusal))
        return ""


def _recent(request: HttpRequest) -> list[Recent]:
    with suppress(DatabaseFailure):
        if learner := learners.find(request):
            seats = (
                live_seats().filter(learner=learner).exclude(live_table__kind=LiveTable.Kind.GUIDED)
            )
            return [
                Recent(
                    seat.secret,
                    seat.live_table.rules["game"],
                    seat.live_table.kind == LiveTable.Kind.FRIENDS,
                    records.standing_from(seat.live_table.hand) if seat.live_table.hand else None,
                )
                for seat in seats.select_related("live_table").order_by("-live_table__moved")[
                    :RECENT
                ]
            ]
    return []


def _open(request: HttpRequest, rules: Rules, **settings: Any) -> HttpResponse:
    try:
        limits.count_table(request)
    except limits.TooMany as excess:
        minutes = -(-excess.seconds_left // 60)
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
    seat = seating.open_table(learners.ensure(request), rules, **settings)
    # A host who shares the address bar then shares the invitation, and not their own seat.
    hosting = seat.live_table.kind == LiveTable.Kind.FRIENDS
    address = (
        url("play:join", seat.live_table.invitation) if hosting else url("play:seat", seat.secret)
    )
    response = HttpResponseRedirect(address, status=303)
    learners.send_cookie(request, response)
    return response


def _page(request: HttpRequest, name: str, form: Form, more: Mapping[str, object]) -> HttpResponse:
    context = {"form": form, "options": OPTIONS, "levels": LEVELS, "own_rules": OWN_RULES, **more}
    status = 400 if form.errors and request.method == "POST" else 200
    return render(request, f"play/{name}.jinja", context, status=status)


@page_with_form
@stored
def against_bots(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    rules = _rules(form, house_rules(request))
    level, coach = form.choice("level", LEVELS, "gentle"), form.choice("coach", COACH_MODES, "on")
    if request.method == "POST" and not form.errors:
        return _open(request, rules, kind=LiveTable.Kind.SOLO, level=level, coach=coach)
    more = {"first_game": FIRST_GAME, "coach_modes": COACH_MODES, "recent": _recent(request)}
    return _page(request, "index", form, more)


@page_with_form
@stored
def with_friends(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    rules = _rules(form, house_rules(request))
    settings = {
        "kind": LiveTable.Kind.FRIENDS,
        "level": form.choice("level", LEVELS, "middle"),
        "clock": int(form.choice("clock", [str(seconds) for seconds in CLOCKS], "0")),
        "coach_allowed": form.switch("coach_allowed", default=True),
    }
    if request.method == "POST":
        name = read_name(form)
        if not form.errors:
            return _open(request, rules, name=name, coach="ask", **settings)
    return _page(request, "friends", form, {"clocks": CLOCKS, "name_length": NAME_LENGTH})


@page_with_form
@stored
def guided(request: HttpRequest, game: str) -> HttpResponse:
    if game not in SCRIPTS:
        raise Http404
    if request.method == "POST":
        return _open(request, SCRIPTS[game].rules, kind=LiveTable.Kind.GUIDED, level="gentle")
    return render(request, "play/guided.jinja", {"game": game, "script": SCRIPTS[game]})
