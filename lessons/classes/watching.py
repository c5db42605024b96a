"""What a teacher may see of the practice tables. Templates get these copies and never a room."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q
from markupsafe import Markup

from lessons.play import games, presence
from lessons.play.models import Seat, oldest_kept
from lessons.play.room import Room, live_seats
from lessons.play.view_models import Person
from lessons.replay.game_record import GameRecord
from simulators.display import hand_result, narration, pictures
from simulators.engine.table import View, view_of
from simulators.engine.tiles import SEATS

from .models import Seating


class OpenTable(NamedTuple):
    """The hand in play with every tile face up. `hands` and `labels` are by seat."""

    view: View
    hands: dict[int, Markup]
    labels: dict[int, str]


class WatchedTable(NamedTuple):
    """There are no `tiles` for a teacher who plays: even a pond tells of a shared deal."""

    number: int
    names: Sequence[Markup]
    people: list[Person]
    hand_number: int
    is_over: bool
    tiles: OpenTable | None


class Oversight:
    """`device` is that of the teacher's browser, which may hold a learner's seat."""

    def __init__(self, seating: Seating, device: str) -> None:
        tables = seating.classtable_set.filter(live_table__moved__gte=oldest_kept())
        self.rooms = {
            one.number: Room(one.live_table) for one in tables.select_related("live_table")
        }
        is_own = Q(pk=seating.teacher_seat_id) | Q(learner__device__digest=device)
        self.own_seat = Seat.objects.filter(is_own, live_table__classtable__seating=seating).first()
        self.plays = seating.teacher_plays or self.own_seat is not None

    def tables(self) -> list[WatchedTable]:
        return [self._watched(number, room) for number, room in self.rooms.items()]

    def _watched(self, number: int, room: Room) -> WatchedTable:
        people = [
            Person(one.pk, one.number, one.away, presence.is_absent(one))
            for one in room.people.values()
        ]
        names, tiles = narration.player_names(room.names), None if self.plays else _open(room)
        return WatchedTable(number, names, people, room.hand_in_game, bool(room.closing), tiles)

    def _first_game(self, room: Room) -> games.TableGame:
        """As far as it is finished, and no further than the teacher has played."""
        game = games.game_numbered(room, 1)
        own_table = self.own_seat and self.own_seat.live_table_id
        for own in (one for one in self.rooms.values() if one.row.pk == own_table):
            if own.row.game_number == 1 and not own.closing:
                return game._replace(last_hand=min(game.last_hand, own.last_finished), closing=None)
        return game

    def hands_finished(self) -> int:
        return max((self._first_game(room).last_hand for room in self.rooms.values()), default=0)

    def record(self, number: int) -> GameRecord:
        return games.record_of(self.rooms[number], self._first_game(self.rooms[number]))


def _open(room: Room) -> OpenTable:
    table = room.table
    hands = {
        seat: pictures.concealed(
            table.players[seat].concealed, table.drawn if seat == table.turn else None
        )
        for seat in SEATS
    }
    return OpenTable(view_of(table, SEATS[0]), hands, hand_result.seat_labels(table))


def news_mark(seating: Seating) -> str:
    """Changes whenever a table has moved, or somebody has come or gone."""
    seats = (
        live_seats().filter(live_table__classtable__seating=seating).select_related("live_table")
    )
    counted = seats.only("last_seen", "live_table__shown").order_by("pk")
    return str(hash(tuple((one.live_table.shown, presence.is_absent(one)) for one in counted)))
