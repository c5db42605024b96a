"""One seat's page: the lobby, the hand in play or its result."""

from math import inf

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_safe

from lessons.progress import learners
from simulators.inputs.whole_numbers import whole_number
from simulators.web.addresses import url
from simulators.web.htmx import page_or_fragment, page_with_form, wants_fragment
from simulators.web.no_news import NoNews
from simulators.web.table_preferences import Preferences, keep_preferences, preferences_of

from .. import commands, presence, refusals, seating, turns
from ..models import Seat
from ..room import Refused, Room, room_of
from ..seat_page import seat_page
from ..words import SETTING_NAMES
from .failures import needs_database

_STATUS = {"stale": 409, "host_only": 403}


def show_seat(
    request: HttpRequest,
    room: Room,
    seat: Seat,
    refusal: Refused | None = None,
    preferences: Preferences | None = None,
) -> HttpResponse:
    if room.with_friends:
        presence.note_visit(seat.secret, seat.last_seen)
    seen_events = _seen_events(request, room) if wants_fragment(request) else None
    page = seat_page(request, room, seat, asked="hint" in request.GET, seen_events=seen_events)
    context = page._asdict() | {
        "game": room.game,
        "notice": refusals.sentence(refusal) if refusal else "",
        "preferences": preferences or preferences_of(request),
        **SETTING_NAMES,
    }
    status = _STATUS.get(refusal.code, 400) if refusal else 200
    return page_or_fragment(request, "play/seat.jinja", "play/parts/seat.jinja", context, status)


def _seen_events(request: HttpRequest, room: Room) -> int | None:
    """How many of this hand's events the page that asks has shown. None if it does not say."""
    if request.method == "POST":
        hand, *_take_backs, told = f"{request.POST.get('at', '')}.".split(".")[:3]
    else:
        # `told` counts those events. Addresses use the name, so it stays.
        hand, told = request.GET.get("hand", ""), request.GET.get("told", "")
    if not hand:
        return None
    return (whole_number(told[:9]) or 0) if hand == str(room.row.number) else 0


def _up_to_date(secret: str) -> Room:
    return commands.perform(room_of(secret), turns.run_clock)


def _address_to_show(request: HttpRequest, room: Room, seat: Seat) -> str:
    """People pass a lobby's address on, so its own browser gets the invitation there."""
    if not room.started and seating.seat_of(room, learners.find(request)) is seat:
        return url("play:join", room.row.invitation)
    return url("play:seat", seat.secret)


@page_with_form
@needs_database
def seat(request: HttpRequest, secret: str) -> HttpResponse:
    if request.method == "POST":
        return _prefer(request, secret) if "prefer" in request.POST else _command(request, secret)
    room = _up_to_date(secret)
    own = room.seat_with(secret)
    response = show_seat(request, room, own)
    if not room.started and (address := _address_to_show(request, room, own)) != request.path:
        response["Refresh"] = f"0; url={address}"  # a script still gets the page that it asked for
    return response


def _command(request: HttpRequest, secret: str) -> HttpResponse:
    posted = request.POST.dict()
    try:
        room = commands.perform(
            room_of(secret), lambda now: commands.carry_out(now, secret, posted)
        )
    except Refused as refusal:
        room = room_of(secret)
        return show_seat(request, room, room.seat_with(secret), refusal)
    own = room.seat_with(secret)
    if wants_fragment(request):
        return show_seat(request, room, own)
    if room.row.ended_early:
        return HttpResponseRedirect(url("play:game", secret, room.row.game_number), status=303)
    return HttpResponseRedirect(_address_to_show(request, room, own), status=303)


def _prefer(request: HttpRequest, secret: str) -> HttpResponse:
    room = room_of(secret)
    own = room.seat_with(secret)
    preferences = preferences_of(request).with_choice(str(request.POST["prefer"]))
    if preferences is None:
        return show_seat(request, room, own, Refused("illegal"))
    if wants_fragment(request):
        response = show_seat(request, room, own, preferences=preferences)
    else:
        response = HttpResponseRedirect(url("play:seat", secret), status=303)
    keep_preferences(response, preferences)
    return response


@require_safe
@needs_database
def poll(request: HttpRequest, secret: str) -> HttpResponse:
    """While nothing changes: one query by a unique key, and no body."""
    status = presence.poll_status(secret)
    quiet_seconds = _next_look(request, status) - status.idle_seconds
    if request.GET.get("seen") != str(status.shown) or quiet_seconds <= 0:
        room = _up_to_date(secret)
        return show_seat(request, room, room.seat_with(secret))
    if "wait" not in request.GET:
        return HttpResponse(status=204)
    seconds = min(quiet_seconds, presence.HELD_SECONDS)
    return NoNews(presence.shown_at, status.table, status.shown, seconds)


def _next_look(request: HttpRequest, status: presence.PollStatus) -> float:
    """After how many seconds without a move the page must be drawn again."""
    # Only a page with a running clock sends `timed`, so no other triggers an overdue move.
    overdue = status.clock if status.clock and "timed" in request.GET else inf
    stalled = whole_number(request.GET.get("idle", "")[:9])
    return min(overdue, inf if stalled is None else stalled)
