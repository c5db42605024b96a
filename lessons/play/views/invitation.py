"""An invitation lets a guest take a free seat, and shows nothing of the game."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lessons.progress import learners
from simulators.display import narration
from simulators.inputs.post_forms import invalid, shown_fields
from simulators.web.addresses import url
from simulators.web.htmx import page_with_form

from .. import refusals, seating
from ..forms import JoinForm
from ..models import NAME_LENGTH, LiveTable
from ..room import Refused, Room, change, live_tables
from ..seat_page import terms_of
from ..words import SETTING_NAMES
from .failures import message, needs_database
from .table import show_seat


@require_safe
def in_own_language(request: HttpRequest, page: str, **arguments: str) -> HttpResponse:
    response = HttpResponseRedirect(url(page, *arguments.values()))
    patch_vary_headers(response, ["Cookie"])
    return response


@page_with_form
@needs_database
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    room = Room(live_tables().get(invitation=invitation, kind=LiveTable.Kind.FRIENDS))
    if seat := seating.seat_of(room, learners.find(request)):
        if request.method == "POST":
            return HttpResponseRedirect(request.path, status=303)
        if room.started:
            return HttpResponseRedirect(url("play:seat", seat.secret))
        return show_seat(request, room, seat)
    learners.assign_secret(request)  # so that a form sent twice takes one seat
    response = _offer_seat(request, room)
    learners.send_cookie(request, response)
    return response


def _offer_seat(request: HttpRequest, room: Room) -> HttpResponse:
    form = JoinForm(request.POST if request.method == "POST" else None)
    try:
        seating.free_seat_number(room)
        if form.is_valid():
            learner, name = learners.find_or_create(request), form.cleaned_data["name"]
            change(room, lambda current: seating.sit_down(current, learner, name))
            return HttpResponseRedirect(request.path, status=303)
    except Refused as refusal:
        if refusal.code != "name_taken":
            return message(request, 409, _("No seat is free"), refusals.sentence(refusal))
        form.add_error("name", invalid(refusals.sentence(refusal)))
    context = {
        "game": room.game,
        "terms": terms_of(room),
        "fields": shown_fields(form),
        "host": narration.player_names(room.names)[room.host or 0],
        **SETTING_NAMES,
        "name_length": NAME_LENGTH,
    }
    return render(request, "play/join.jinja", context, status=400 if form.errors else 200)
