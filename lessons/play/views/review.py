"""A finished hand, move by move, with all tiles open."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lessons.replay import records
from simulators.engine import coach
from simulators.engine.table import Move, Table, replay, view_of
from simulators.inputs.reader import Form
from simulators.web.htmx import page_or_fragment

from .. import learning, screens
from ..models import PastHand
from ..room import Room, room_of
from .failures import stored


def _last_finished(room: Room) -> int:
    return room.row.number - (not room.table.result) if room.started else 0


def _costliest(table: Table, place: int, stood_in: tuple[int, ...]) -> list[coach.Decision]:
    """Kept, because each step through a hand shows the same list."""
    return learning.costliest(table, place, list(stood_in))


@require_safe
@stored
def review(request: HttpRequest, secret: str, number: int) -> HttpResponse:
    room = room_of(secret)
    seat, last = room.seat_with(secret), _last_finished(room)
    if not 1 <= number <= last:
        raise Http404
    record = room.row.hand
    if number != room.row.number:
        record = PastHand.objects.get(live_table=room.row, number=number).hand
    table = records.table_from(room.rules, record)
    # A stop is the position before an action; the last is the end of the hand.
    stops = [
        index
        for index, one in enumerate(table.actions)
        if one.move is not Move.PASS or one.seat == seat.place
    ] + [len(table.actions)]
    step = Form.sent(request.GET).number("step", 1, len(stops), default=1)
    index = stops[step - 1]
    position = replay(room.rules, table.standing, table.wall, table.actions[:index])
    action = table.actions[index] if index < len(table.actions) else None
    view = view_of(position, seat.place)
    own_steps = [n for n, i in enumerate(stops[:-1], 1) if table.actions[i].seat == seat.place]
    decisions = _costliest(table, seat.place, tuple(record["stood_in"]))
    context = screens.common(room, seat) | {
        "hand_number": number,
        "last_number": last,
        "step": step,
        "steps": len(stops),
        "next_own": next((n for n in own_steps if n > step), None),
        "position": position,
        "view": view,
        "action": action,
        "advice": coach.advise(view) if step in own_steps else None,
        "decisions": [(stops.index(one.index) + 1, one) for one in decisions],
    }
    return page_or_fragment(request, "play/review.jinja", "play/parts/step.jinja", context)
