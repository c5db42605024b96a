"""An invitation lets a guest take a free seat, and shows nothing of the game."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lessons.progress import learners
from simulators.inputs.reader import Form
from simulators.web.addresses import url
from simulators.web.htmx import page_with_form

from .. import refusals, seating, table_words
from ..models import NAME_LENGTH, LiveTable
from ..room import Refused, Room, change, live_tables
from .failures import message, stored
from .opening import read_name
from .table import show


@require_safe
def in_own_language(request: HttpRequest, invitation: str) -> HttpResponse:
    response = HttpResponseRedirect(url("play:join", invitation))
    patch_vary_headers(response, ["Cookie"])
    return response


@page_with_form
@stored
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    room = Room(live_tables().get(invitation=invitation, kind=LiveTable.Kind.FRIENDS))
    if seat := seating.seat_of(room, learners.find(request)):
        if request.method == "POST":
            return HttpResponseRedirect(request.path, status=303)
        if room.started:
            return HttpResponseRedirect(url("play:seat", seat.secret))
        return show(request, room, seat)
    learners.offer(request)  # so that a form sent twice takes one seat
    response = _offer_seat(request, room)
    learners.send_cookie(request, response)
    return response


def _offer_seat(request: HttpRequest, room: Room) -> HttpResponse:
    form = Form.sent(request.POST)
    try:
        seating.free_place(room)
        if request.method == "POST" and (name := read_name(form)):
            learner = learners.ensure(request)
            change(room, lambda current: seating.sit_down(current, learner, name))
            return HttpResponseRedirect(request.path, status=303)
    except Refused as refusal:
        if refusal.code != "name_taken":
            return message(request, 409, _("No seat is free"), refusals.sentence(refusal))
        form.refuse("name", refusals.sentence(refusal))
    context = {
        "room": room,
        "form": form,
        "host": table_words.names(room)[room.host or 0],
        "said": table_words,
        "name_length": NAME_LENGTH,
    }
    return render(request, "play/join.jinja", context, status=400 if form.errors else 200)
