"""A live table in memory, and the one way to change it."""

from collections.abc import Callable
from functools import cached_property

from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from lessons.replay import stored
from lessons.replay.game_record import Closing
from simulators.display.games import game_for
from simulators.engine.table import Table, View, view_of
from simulators.engine.tiles import SEATS

from .models import FORMAT, LiveTable, Seat, oldest_kept

ATTEMPTS = 50  # each failed one means that somebody else's change went through
_CHANGING = (
    *("shown", "moved", "number", "hand", "take_backs", "ready"),
    *("game_number", "first_hand", "hand_limit", "ended_early", "from_replay"),
)
# Written out, because building these queries took a sixth of a busy worker's time.
_TABLE = "SELECT * FROM play_game WHERE id = (SELECT game_id FROM play_seat WHERE secret = %s)"
_SEATS = "SELECT * FROM play_seat WHERE game_id = %s ORDER BY id"


class Refused(Exception):
    """Nothing was changed. refusals.py has a sentence for each code."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts


def live_tables() -> QuerySet[LiveTable]:
    return LiveTable.objects.filter(format=FORMAT, moved__gte=oldest_kept())


def live_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(live_table__format=FORMAT, live_table__moved__gte=oldest_kept())


class Room:
    """A `LiveTable` row and its seats. An unchanged version at `save` means neither changed."""

    def __init__(self, row: LiveTable) -> None:
        self.row = row
        self.rules = stored.rules_from(row.rules)
        self.game = game_for(self.rules)
        self.people = {seat.number: seat for seat in Seat.objects.raw(_SEATS, [row.pk])}
        self.stood_in: list[int] = list(row.hand.get("stood_in", ()))
        self.notes = stored.notes_from(row.hand)
        self.hand_ended = False
        self._changed = self._visible = False
        self._writes: list[Callable[[], object]] = []

    @cached_property
    def table(self) -> Table:
        return stored.table_from(self.rules, self.row.hand)

    @property
    def started(self) -> bool:
        return self.row.number > 0

    @property
    def with_friends(self) -> bool:
        return self.row.kind == LiveTable.Kind.FRIENDS

    @property
    def guided(self) -> bool:
        return self.row.kind == LiveTable.Kind.GUIDED

    @property
    def present(self) -> list[int]:
        """The seats that people play themselves, in the order in which they sat down."""
        return [number for number, seat in self.people.items() if not seat.away]

    @property
    def host(self) -> int | None:
        return next(iter(self.present), None)

    @property
    def idle_seconds(self) -> float:
        return (timezone.now() - self.row.moved).total_seconds()

    @property
    def names(self) -> tuple[str | None, ...]:
        """By seat, with None for a bot."""
        return tuple(
            self.people[number].name if number in self.people else None for number in SEATS
        )

    @property
    def hand_in_game(self) -> int:
        return self.row.number - self.row.first_hand + 1

    @property
    def is_between_hands(self) -> bool:
        return self.row.ended_early or bool(self.table.result)

    @property
    def last_finished(self) -> int:
        """The number of the latest hand that is over, and so holds no secret any more."""
        return self.row.number - (self.started and not self.table.result)

    @property
    def closing(self) -> Closing | None:
        """Why the game is over, if it is."""
        if self.row.ended_early:
            return Closing.EARLY
        if not (self.started and self.table.result):
            return None
        if self.table.result.settlement.game_over:
            return Closing.RULES
        return Closing.HAND_LIMIT if self.hand_in_game == self.row.hand_limit else None

    def seat_with(self, secret: str) -> Seat:
        for seat in self.people.values():
            if seat.secret == secret:
                return seat
        raise Seat.DoesNotExist

    def view(self, seat_number: int) -> View:
        return view_of(self.table, seat_number)

    def moment(self) -> str:
        """An id of the position. A form sends it back, and is refused if the table has moved on."""
        step = len(self.table.events) if self.started else 0
        return f"{self.row.number}.{self.row.take_backs}.{step}"

    def set_table(self, table: Table) -> None:
        before, self.table = self.table, table
        self.hand_ended = bool(table.result and not before.result)
        self.row.hand = stored.hand_json(table, self.stood_in, self.notes)
        self._changed = True
        self._visible |= (before.events, before.offer) != (table.events, table.offer)

    def mark_changed(self, *writes: Callable[[], object]) -> None:
        """Note a change that everybody may see. `writes` are made only if it is stored."""
        self._visible = True
        self.mark_changed_privately(*writes)

    def mark_changed_privately(self, *writes: Callable[[], object]) -> None:
        """The same for a change that neither shows at other seats nor restarts the clock."""
        self._changed = True
        self._writes += writes

    def save(self) -> bool:
        """False, with nothing written, if the row has changed since it was read."""
        if not self._changed:
            return True
        row = self.row
        if self._visible:
            row.shown, row.moved = row.shown + 1, timezone.now()
        values = {name: getattr(row, name) for name in _CHANGING}
        with transaction.atomic():
            as_read = LiveTable.objects.filter(pk=row.pk, version=row.version)
            if not as_read.update(version=row.version + 1, **values):
                return False
            for write in self._writes:
                write()
        row.version += 1
        self._changed, self._visible, self._writes = False, False, []
        return True


def room_of(secret: str) -> Room:
    for row in LiveTable.objects.raw(_TABLE, [secret]):
        if row.format == FORMAT and row.moved >= oldest_kept():
            return Room(row)
    raise LiveTable.DoesNotExist


def change(room: Room, operation: Callable[[Room], object]) -> Room:
    """Apply `operation` exactly once: if another request came first, start again after it."""
    for _ in range(ATTEMPTS):
        operation(room)
        if room.save():
            return room
        room = Room(LiveTable.objects.get(pk=room.row.pk))
    raise OperationalError("the table kept changing")
