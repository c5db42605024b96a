"""Who sits where, and who may decide for the table. The changes are for `room.change`."""

import unicodedata
from collections.abc import Callable, Sequence

from django.db import transaction

from lessons.progress.models import Learner
from lessons.replay import stored
from simulators.display.narration import name_key
from simulators.engine.tiles import SEATS
from simulators.engine.variant import Rules

from . import turns
from .models import NAME_LENGTH, LiveTable, Removal, Seat, oldest_kept
from .room import Refused, Room, change

# How long a table must stand still before a guest may do what the host may always do.
PATIENCE_SECONDS = 60
LOBBY_PATIENCE_SECONDS = 300
SWEEP = 10
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str, most: int = NAME_LENGTH) -> str:
    """Removes control characters and direction overrides, and keeps any script as it is."""
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in unicodedata.normalize("NFC", typed)
        if char not in _DIRECTION_OVERRIDES
    )
    name = " ".join("".join(kept).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise Refused("no_name")
    if len(name) > most:
        raise Refused("long_name", most=most)
    return name


def open_table(
    learner: Learner,
    rules: Rules,
    *,
    name: str = "",
    coach: str = "on",
    seat_number: int = 0,
    begin: Callable[[Room], None] = turns.begin,
    **settings: object,
) -> Seat:
    """`settings` are fields of `LiveTable`. A table without friends begins at once."""
    remove_expired(SWEEP)
    with transaction.atomic():
        row = LiveTable.objects.create(rules=stored.rules_json(rules), **settings)
        seat = Seat.objects.create(
            live_table=row, number=seat_number, learner=learner, name=name, coach=coach
        )
        if row.kind != LiveTable.Kind.FRIENDS:
            change(Room(row), begin)
    return seat


def open_with_people(
    people: Sequence[tuple[int, str]], rules: Rules, **settings: object
) -> list[Seat]:
    """Seats learners, given by id and name, from East on, and deals. Call it in a transaction."""
    kind = LiveTable.Kind.FRIENDS
    row = LiveTable.objects.create(rules=stored.rules_json(rules), kind=kind, **settings)
    seats = Seat.objects.bulk_create(
        Seat(live_table=row, number=number, learner_id=learner, name=name, coach="ask")
        for number, (learner, name) in enumerate(people)
    )
    change(Room(row), turns.begin)
    return seats


def remove_expired(most: int) -> int:
    expired = LiveTable.objects.filter(moved__lt=oldest_kept())
    if found := list(expired.values_list("pk", flat=True)[:most]):
        expired.filter(pk__in=found).delete()
    return len(found)


def seat_of(room: Room, learner: Learner | None) -> Seat | None:
    mine = (seat for seat in room.people.values() if learner and seat.learner_id == learner.pk)
    return next(mine, None)


def free_seat_number(room: Room) -> int:
    if room.started:
        raise Refused("started")
    for seat_number in SEATS:
        if seat_number not in room.people:
            return seat_number
    raise Refused("full")


def sit_down(room: Room, learner: Learner, name: str) -> None:
    if seat_of(room, learner):
        return
    seat_number = free_seat_number(room)
    if name_key(name) in (name_key(seat.name) for seat in room.people.values()):
        raise Refused("name_taken")
    room.people[seat_number] = Seat(
        live_table=room.row, number=seat_number, learner=learner, name=name, coach="ask"
    )
    room.mark_changed(room.people[seat_number].save)


def vacate(room: Room, seat_number: int) -> None:
    """The person and their name go, and a bot has the seat for good."""
    if seat := room.people.pop(seat_number, None):
        room.mark_changed(seat.delete if room.people else room.row.delete)
        if room.people:
            turns.catch_up(room)


def remove_guest(room: Room, seat_number: int) -> None:
    room.mark_changed(Removal(live_table=room.row, secret=room.people[seat_number].secret).save)
    vacate(room, seat_number)


def _patience(room: Room) -> int:
    return PATIENCE_SECONDS if room.started else LOBBY_PATIENCE_SECONDS


def has_authority(room: Room, seat_number: int) -> bool:
    return seat_number == room.host or room.idle_seconds >= _patience(room)


def check_authority(room: Room, seat_number: int) -> None:
    if not has_authority(room, seat_number):
        raise Refused("host_only", minutes=_patience(room) // 60)


def set_away(room: Room, seat_number: int, *, away: bool) -> None:
    seat = room.people[seat_number]
    if seat.away != away:
        seat.away = away
        room.mark_changed(lambda: seat.save(update_fields=["away"]))
        turns.catch_up(room)
