"""The frozen values of one hand in play. They are named tuples, which are cheap to copy."""

from __future__ import annotations

from typing import NamedTuple

from ..hands import Hand, Meld, Win
from ..standing import Standing
from ..tiles import SEAT_COUNT, SEATS, Tile, Tiles
from ..variant import Rules, Score, Settlement, Variant, variant_of
from .actions import Action
from .wall import DEALT, indicators_in

NO_CHOICES: tuple[tuple[Action, ...], ...] = ((),) * SEAT_COUNT


class Discard(NamedTuple):
    """A called tile stays listed in its pond, though it now lies in a meld."""

    tile: Tile
    tsumogiri: bool = False
    riichi: bool = False
    called: bool = False


class Event(NamedTuple):
    """docs/table.md lists the kinds."""

    kind: str
    seat: int
    tile: Tile | None = None
    meld: Meld | None = None


class Offer(NamedTuple):
    """A tile that others may claim: a discard, or the fourth tile of `kan`."""

    seat: int
    tile: Tile
    kan: Meld | None = None


class Furiten(NamedTuple):
    """`kind` is `discard`, `temporary`, `riichi` or, in Hong Kong, `passed_win`."""

    kind: str
    tiles: Tiles


class Blocked(NamedTuple):
    """A tile that completed the hand and could not win. `source` is None for an own draw."""

    reason: str
    tile: Tile
    source: int | None
    score: Score
    furiten: Furiten | None = None


class Victory(NamedTuple):
    seat: int
    win: Win
    score: Score
    liable: int | None = None


class Result(NamedTuple):
    """`shown` holds the hands that a draw lays open, by seat."""

    kind: str
    settlement: Settlement
    winners: tuple[Victory, ...] = ()
    discarder: int | None = None
    tenpai: tuple[int, ...] = ()
    shown: tuple[tuple[int, Hand], ...] = ()


class Player(NamedTuple):
    """`waits` are as of the last discard. `passed` are winning tiles that went by."""

    concealed: Tiles
    melds: tuple[Meld, ...] = ()
    pond: tuple[Discard, ...] = ()
    bonus: Tiles = ()
    waits: Tiles = ()
    passed: Tiles = ()
    blocked: Blocked | None = None
    riichi: str = ""
    paid_stick: bool = False
    ippatsu: bool = False
    liable: int | None = None
    fed: str = ""

    @property
    def hand(self) -> Hand:
        return Hand(self.concealed, self.melds)


class Table(NamedTuple):
    """Everything about one hand, hidden tiles included. Never show it: show a `View`.

    `choices` holds what each seat that has yet to answer may do while answers are collected.
    """

    rules: Rules
    standing: Standing
    wall: Tiles
    players: tuple[Player, ...]
    turn: int
    front: int = DEALT
    back: int = 0
    drawn: Tile | None = None
    after_kan: bool = False
    barred: Tiles = ()
    indicators_up: int = 0
    indicator_owed: bool = False
    offer: Offer | None = None
    choices: tuple[tuple[Action, ...], ...] = NO_CHOICES
    answers: tuple[Action, ...] = ()
    events: tuple[Event, ...] = ()
    actions: tuple[Action, ...] = ()
    result: Result | None = None

    @property
    def variant(self) -> Variant[Rules]:
        return variant_of(self.rules)

    @property
    def left(self) -> int:
        return len(self.wall) - self.variant.dead_wall - self.front - self.back

    @property
    def indicators(self) -> Tiles:
        return indicators_in(self.wall, self.indicators_up)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that must act before play goes on."""
        if self.result:
            return ()
        return tuple(seat for seat in SEATS if self.choices[seat]) or (self.turn,)

    @property
    def kans(self) -> list[int]:
        """The owner of each kong on the table, so a seat with two appears twice."""
        return [seat for seat in SEATS for meld in self.players[seat].melds if meld.is_kan]

    def is_first_turn(self, seat: int) -> bool:
        return not self.players[seat].pond and not any(one.melds for one in self.players)

    def seated(self, seat: int, player: Player) -> tuple[Player, ...]:
        return (*self.players[:seat], player, *self.players[seat + 1 :])

    def changed(self, seat: int, player: Player, *events: Event) -> Table:
        return self._replace(players=self.seated(seat, player), events=self.events + events)
