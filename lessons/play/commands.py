"""What a seat's forms can ask for. A button's name is the command, and its value the argument."""

from collections.abc import Callable, Mapping

from . import learning, seating, turns
from .models import COACH_MODES, Seat
from .room import Refused, Room, change

Command = Callable[[Room, Seat, str], None]


def perform(room: Room, operation: Callable[[Room], None]) -> Room:
    """Store a change. If it ends the hand, the players' progress is stored with it."""

    def with_progress(current: Room) -> None:
        operation(current)
        learning.store_progress(current)

    return change(room, with_progress)


def carry_out(room: Room, secret: str, posted: Mapping[str, str]) -> None:
    seat = room.seat_with(secret)
    name = next((name for name in COMMANDS if name in posted), None)
    if name is None:
        raise Refused("illegal")
    if name not in _AT_ANY_MOMENT and posted.get("at") != room.moment():
        raise Refused("stale")
    if name not in _IN_THE_LOBBY and not room.started:
        raise Refused("illegal")
    if room.row.ended_early and name not in _AFTER_THE_END:
        raise Refused("stale")
    COMMANDS[name](room, seat, posted[name])


def _start(room: Room, seat: Seat, _: str) -> None:
    if not room.started:
        seating.check_authority(room, seat.number)
        turns.begin(room)


def _move_on(room: Room, seat: Seat, _: str) -> None:
    if not room.with_friends:
        raise Refused("illegal")
    seating.check_authority(room, seat.number)
    turns.move_on(room)


def _named(room: Room, seat: Seat, seat_id: str) -> int:
    """The number of the seat with this id. A later guest in the same seat has another id."""
    seat_number = next((one.number for one in room.people.values() if str(one.pk) == seat_id), None)
    if seat_number is None or not room.with_friends:
        raise Refused("stale")
    if seat_number != seat.number:
        seating.check_authority(room, seat.number)
    return seat_number


def _remove(room: Room, seat: Seat, seat_id: str) -> None:
    seat_number = _named(room, seat, seat_id)
    if room.started or seat_number == room.host:
        raise Refused("illegal")
    leave = seating.vacate if seat_number == seat.number else seating.remove_guest
    leave(room, seat_number)


def _set_coach(room: Room, seat: Seat, mode: str) -> None:
    if mode not in COACH_MODES:
        raise Refused("illegal")
    seat.coach = mode
    Seat.objects.filter(pk=seat.pk).update(coach=mode)  # so the version stays as it is


COMMANDS: dict[str, Command] = {
    "move": lambda room, seat, text: turns.move(room, seat.number, text),
    "back": lambda room, seat, _: turns.take_back(room, seat.number),
    "rejoin": lambda room, seat, _: turns.rejoin_guide(room),
    "next": lambda room, seat, _: turns.get_ready(room, seat.number),
    "start": _start,
    "move_on": _move_on,
    "away": lambda room, seat, who: seating.set_away(room, _named(room, seat, who), away=True),
    "present": lambda room, seat, who: seating.set_away(room, _named(room, seat, who), away=False),
    "remove": _remove,
    "coach": _set_coach,
    "switch": turns.set_switch,
    "end": lambda room, _seat, _: turns.end_early(room),
}
_IN_THE_LOBBY = ("start", "remove")
_AT_ANY_MOMENT = ("start", "remove", "present", "coach", "switch")
_AFTER_THE_END = ("end", "next")
