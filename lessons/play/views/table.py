"""One seat's page: the lobby, the hand in play or its result."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_safe

from simulators.inputs.whole_numbers import whole_number
from simulators.web.addresses import url
from simulators.web.htmx import page_or_fragment, page_with_form, wants_fragment

from .. import commands, refusals, turns
from ..models import Seat
from ..room import Refused, Room, poll_status, room_of
from ..seat_page import seat_page
from ..words import SETTING_NAMES
from .failures import needs_database

_STATUS = {"stale": 409, "host_only": 403}


def show_seat(
    request: HttpRequest, room: Room, seat: Seat, refusal: Refused | None = None
) -> HttpResponse:
    same_hand = request.GET.get("hand") == str(room.row.number)
    # `told` counts the events that the page has shown. Addresses use the name, so it stays.
    seen_events = (whole_number(request.GET.get("told", "")[:9]) or 0) if same_hand else 0
    page = seat_page(request, room, seat, asked="hint" in request.GET, seen_events=seen_events)
    notice = refusals.sentence(refusal) if refusal else ""
    context = page._asdict() | {"game": room.game, "notice": notice, **SETTING_NAMES}
    status = _STATUS.get(refusal.code, 400) if refusal else 200
    return page_or_fragment(request, "play/seat.jinja", "play/parts/seat.jinja", context, status)


def _up_to_date(secret: str) -> Room:
    return commands.perform(room_of(secret), turns.run_clock)


@page_with_form
@needs_database
def seat(request: HttpRequest, secret: str) -> HttpResponse:
    if request.method != "POST":
        room = _up_to_date(secret)
        return show_seat(request, room, room.seat_with(secret))
    posted = request.POST.dict()
    try:
        room = commands.perform(
            room_of(secret), lambda now: commands.carry_out(now, secret, posted)
        )
    except Refused as refusal:
        room = room_of(secret)
        return show_seat(request, room, room.seat_with(secret), refusal)
    if wants_fragment(request):
        return show_seat(request, room, room.seat_with(secret))
    return HttpResponseRedirect(url("play:seat", secret), status=303)


@require_safe
@needs_database
def poll(request: HttpRequest, secret: str) -> HttpResponse:
    """While nothing changes: one query by a unique key, and no body."""
    status = poll_status(secret)
    # Only a page with a running clock sends `timed`, so no other triggers an overdue move.
    overdue = status.overdue and "timed" in request.GET
    if request.GET.get("seen") == str(status.shown) and not overdue:
        return HttpResponse(status=204)
    room = _up_to_date(secret)
    return show_seat(request, room, room.seat_with(secret))
