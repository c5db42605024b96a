"""The tables to which a browser can go back."""

from contextlib import suppress
from typing import Any, NamedTuple

from django.db import Error as DatabaseFailure
from django.http import HttpRequest

from lessons.progress import learners
from simulators.display.games import GAMES
from simulators.display.games.game import Game
from simulators.engine.standing import Standing
from simulators.web.addresses import url

from .models import LiveTable, Seat
from .room import Room, live_seats

RECENT = 4


class RecentTable(NamedTuple):
    address: str
    game: Game[Any]
    kind: str
    standing: Standing | None
    is_over: bool

    @property
    def is_game(self) -> bool:
        return self.kind != LiveTable.Kind.GUIDED


def recent_tables(request: HttpRequest) -> list[RecentTable]:
    """Any guided hand that is half played, and then the latest games."""
    begun = filter(None, (guided_begun(request, slug) for slug in GAMES))
    kinds = (LiveTable.Kind.SOLO, LiveTable.Kind.FRIENDS)
    return [*begun, *_latest(request, RECENT, live_table__kind__in=kinds)]


def guided_begun(request: HttpRequest, slug: str) -> RecentTable | None:
    found = _latest(
        request, 1, live_table__kind=LiveTable.Kind.GUIDED, live_table__rules__game=slug
    )
    return next((one for one in found if not one.is_over), None)


def _latest(request: HttpRequest, most: int, **filters: object) -> list[RecentTable]:
    with suppress(DatabaseFailure):
        if learner := learners.find(request):
            seats = live_seats().filter(learner=learner, **filters).select_related("live_table")
            return [_listed(seat) for seat in seats.order_by("-live_table__moved")[:most]]
    return []


def _listed(seat: Seat) -> RecentTable:
    room = Room(seat.live_table)
    if not room.started:  # a lobby's address gets passed on, so it must not be the seat's
        address = url("play:join", room.row.invitation)
        return RecentTable(address, room.game, room.row.kind, None, is_over=False)
    is_over = bool(room.table.result if room.guided else room.closing)
    address = url("play:seat", seat.secret)
    return RecentTable(address, room.game, room.row.kind, room.table.standing, is_over)
