"""A stored game in memory, and the one way to change it."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from django.db import OperationalError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from simulators.engine.games import game_of
from simulators.engine.table import Table, View, view_of

from . import records
from .models import FORMAT, Game, Seat, oldest_kept

ATTEMPTS = 50  # each failed one means that somebody else's change went through
_CHANGING = ("shown", "moved", "number", "hand", "take_backs", "ready", "winners")

# Every poll and move makes these queries, and the ORM takes longer to build one than the
# database to answer it.
_BY_SECRET = "FROM play_game g JOIN play_seat s ON s.game_id = g.id WHERE s.secret = %s"
_SEATS = "SELECT * FROM play_seat WHERE game_id = %s ORDER BY id"


class Pulse(NamedTuple):
    shown: int
    overdue: bool


class Refused(Exception):
    """Nothing was changed. words/refusals.py has a sentence for each code."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts


def live_games() -> QuerySet[Game]:
    return Game.objects.filter(format=FORMAT, moved__gte=oldest_kept())


def live_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(game__format=FORMAT, game__moved__gte=oldest_kept())


class Room:
    """The game is read before its seats, so a version that still holds vouches for both."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = records.rules_from(game.rules)
        self.variant = game_of(self.rules)
        self.people = {seat.place: seat for seat in Seat.objects.raw(_SEATS, [game.pk])}
        self.stood_in: list[int] = list(game.hand.get("stood_in", ()))
        self.hand_ended = False
        self._changed = self._visible = False
        self._writes: list[Callable[[], object]] = []

    @cached_property
    def table(self) -> Table:
        return records.table_from(self.rules, self.game.hand)

    @property
    def started(self) -> bool:
        return self.game.number > 0

    @property
    def with_friends(self) -> bool:
        return self.game.kind == Game.Kind.FRIENDS

    @property
    def guided(self) -> bool:
        return self.game.kind == Game.Kind.GUIDED

    @property
    def present(self) -> list[int]:
        """The places that people play themselves, in the order in which they sat down."""
        return [place for place, seat in self.people.items() if not seat.away]

    @property
    def host(self) -> int | None:
        return next(iter(self.present), None)

    @property
    def idle_seconds(self) -> float:
        return (timezone.now() - self.game.moved).total_seconds()

    def seat_with(self, secret: str) -> Seat:
        for seat in self.people.values():
            if seat.secret == secret:
                return seat
        raise Seat.DoesNotExist

    def view(self, place: int) -> View:
        return view_of(self.table, place)

    def moment(self) -> str:
        """Names what a page shows, so that its forms work once and never on a later position."""
        step = len(self.table.events) if self.started else 0
        return f"{self.game.number}.{self.game.take_backs}.{step}"

    def show(self, table: Table) -> None:
        before, self.table = self.table, table
        self.hand_ended = bool(table.result and not before.result)
        self.game.hand = records.hand_record(table, self.stood_in)
        self._changed = True
        self._visible |= (before.events, before.offer) != (table.events, table.offer)

    def touch(self, *writes: Callable[[], object]) -> None:
        """Note a change that everybody may see. `writes` are made only if it is stored."""
        self._changed = self._visible = True
        self._writes += writes

    def save(self) -> bool:
        """False, with nothing written, if the game has changed since it was read."""
        if not self._changed:
            return True
        game = self.game
        if self._visible:
            game.shown, game.moved = game.shown + 1, timezone.now()
        values = {name: getattr(game, name) for name in _CHANGING}
        with transaction.atomic():
            as_read = Game.objects.filter(pk=game.pk, version=game.version)
            if not as_read.update(version=game.version + 1, **values):
                return False
            for write in self._writes:
                write()
        game.version += 1
        self._changed, self._visible, self._writes = False, False, []
        return True


def room_of(secret: str) -> Room:
    for game in Game.objects.raw(f"SELECT g.* {_BY_SECRET}", [secret]):
        if game.format == FORMAT and game.moved >= oldest_kept():
            return Room(game)
    raise Game.DoesNotExist


def pulse_of(secret: str) -> Pulse:
    """All that a poll needs to tell whether there is news."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT g.shown, g.clock, g.moved {_BY_SECRET}", [secret])
        row: tuple[int, int, datetime] | None = cursor.fetchone()
    if row is None or (moved := row[2].replace(tzinfo=UTC)) < oldest_kept():
        raise Game.DoesNotExist
    return Pulse(row[0], 0 < row[1] <= (timezone.now() - moved).total_seconds())


def change(room: Room, operation: Callable[[Room], object]) -> Room:
    """Apply `operation` exactly once: if another request came first, start again after it."""
    for _ in range(ATTEMPTS):
        operation(room)
        if room.save():
            return room
        room = Room(Game.objects.get(pk=room.game.pk))
    raise OperationalError("the table kept changing")
