"""What one seat may see. Pages, bots and the coach get nothing else."""

from typing import NamedTuple

from ..hands import Hand, Meld
from ..standing import Standing
from ..tiles import SEATS, Tile, Tiles, Wind
from ..variant import Rules
from .actions import Action, Move
from .play import legal
from .state import Blocked, Discard, Event, Furiten, Offer, Result, Table
from .winning import furiten_of, try_win

_SECRET = ("draw", "replacement")
_FACE_DOWN = {kind: [Event(kind, seat) for seat in SEATS] for kind in _SECRET}
_OWN_MOVES = {move.value for move in Move}


class SeatView(NamedTuple):
    """What everybody sees of a seat. `score` is less any stick that it has put down."""

    seat: int
    wind: Wind
    score: int
    held: int
    pond: tuple[Discard, ...]
    melds: tuple[Meld, ...]
    bonus: Tiles
    riichi: bool


class View(NamedTuple):
    """`hand` includes `drawn`. `standing` is as the hand began, and `sticks` as of now."""

    rules: Rules
    standing: Standing
    seat: int
    hand: Hand
    drawn: Tile | None
    seats: tuple[SeatView, ...]
    indicators: Tiles
    left: int
    sticks: int
    turn: int
    offer: Offer | None
    legal: tuple[Action, ...]
    furiten: Furiten | None
    blocked: Blocked | None
    events: tuple[Event, ...]
    result: Result | None

    @property
    def own(self) -> SeatView:
        return self.seats[self.seat]

    @property
    def step(self) -> int:
        """Tells a seat's decisions apart. Other seats' answers to a call do not change it."""
        return len(self.events)

    @property
    def news(self) -> tuple[Event, ...]:
        """What has happened since the seat last discarded, called or declared a kong."""
        for index in reversed(range(len(self.events))):
            if self.events[index].seat == self.seat and self.events[index].kind in _OWN_MOVES:
                return self.events[index + 1 :]
        return self.events

    @property
    def seen(self) -> Tiles:
        """Every playing tile on show outside the seat's own hand and melds."""
        tiles = list(self.indicators)
        for one in self.seats:
            tiles += [discard.tile for discard in one.pond if not discard.called]
            if one.seat != self.seat:
                tiles += [tile for meld in one.melds for tile in meld.tiles]
        return tuple(tiles)


def view_of(table: Table, seat: int) -> View:
    standing = table.standing
    seats = tuple(
        SeatView(
            number,
            standing.wind_of(number),
            standing.scores[number] - table.variant.stake * one.paid_stick,
            len(one.concealed),
            one.pond,
            one.melds,
            one.bonus,
            bool(one.riichi),
        )
        for number, one in enumerate(table.players)
    )
    drawn = table.drawn if seat == table.turn else None
    on_draw = try_win(table, seat) if drawn and not table.offer else None
    events = [
        _FACE_DOWN[one.kind][one.seat] if one.kind in _SECRET and one.seat != seat else one
        for one in table.events
    ]
    return View(
        table.rules,
        standing,
        seat,
        table.players[seat].hand,
        drawn,
        seats,
        table.indicators,
        table.left,
        standing.sticks + sum(one.paid_stick for one in table.players),
        table.turn,
        table.offer,
        legal(table, seat),
        furiten_of(table, seat),
        on_draw if isinstance(on_draw, Blocked) else table.players[seat].blocked,
        tuple(events),
        table.result,
    )
