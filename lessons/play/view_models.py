"""All that the templates of a live table are given.

They are copies of what one seat may know. None has room for a `Table`, a `Room` or a stored row,
so no template can reach a hidden tile or another seat's secret.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import pgettext
from markupsafe import Markup

from lessons.replay.game_record import Closing
from simulators.display.narration import bot_tags
from simulators.engine import coach
from simulators.engine.table import Action, Move, View
from simulators.engine.table.live_waits import LiveWaits
from simulators.engine.tiles import SEATS, Tile, Tiles
from simulators.engine.variant import Rules


class Terms(NamedTuple):
    """What was agreed for a table. Whoever has the invitation may see it."""

    rules: Rules
    level: str
    coach_allowed: bool
    clock: int
    guided: bool
    with_friends: bool
    hand_limit: int
    watched: bool
    class_number: int | None


class Person(NamedTuple):
    """`id` names them in a form, and gives no access to their seat. `number` is the seat's.

    A bot plays for somebody who is `away`. The page of somebody `absent` has stopped asking.
    """

    id: int
    number: int
    away: bool
    absent: bool


class PublicTable(NamedTuple):
    """What every seat knows beside the tiles. `shown` counts the changes that they have seen."""

    terms: Terms
    names: tuple[Markup, ...]
    people: dict[int, Person]
    host: int | None
    game_number: int
    hand_number: int
    hand_in_game: int
    closing: Closing | None
    shown: int
    moment: str
    ready: tuple[int, ...]
    next_look: int

    @property
    def tags(self) -> dict[int, str]:
        """A word beside the name of each seat at which nobody is playing."""
        tags = bot_tags([self.people.get(seat) for seat in SEATS])
        for number, person in self.people.items():
            if person.away:
                tags[number] = pgettext("player", "Bot stands in")
            elif person.absent:
                tags[number] = pgettext("player", "Absent")
        return tags

    @property
    def awaited(self) -> list[Markup]:
        """Who has yet to ask for the next hand."""
        playing = (number for number, person in self.people.items() if not person.away)
        return [self.names[number] for number in playing if number not in self.ready]


class OwnSeat(NamedTuple):
    id: int
    number: int
    away: bool
    coach: str
    secret: str
    address: str
    switches: list[str]
    can_take_back: bool
    can_move_on: bool  # offered once the table stands still or somebody is absent


class Lobby(NamedTuple):
    """`is_local` says that the link works only on the machine that serves it."""

    invitation: str
    link: str
    qr: Markup
    is_local: bool


class HeldTile(NamedTuple):
    """`move` is empty if the tile cannot be discarded now. `waits` are what that would leave."""

    tile: Tile
    move: str
    drawn: bool
    suggested: bool
    waits: LiveWaits


class OwnHand(NamedTuple):
    """`width` is how many tiles a row must have room for, on a screen that wraps the hand."""

    rows: list[list[HeldTile]]
    width: int


class Remark(NamedTuple):
    """`event` is the index of the event that it explains."""

    event: int
    text: Markup


class Turn(NamedTuple):
    """The hand in play. `riichi_hand` takes the own hand's place once "Riichi" is pressed."""

    riichi_hand: OwnHand | None
    buttons: list[Action]
    claim: Move | None  # the seat's own, while others have yet to answer
    waits: LiveWaits
    suggested: Action | None
    advice: coach.Advice | None
    change: coach.Change | None
    can_ask: bool
    guide: Markup | None
    dora: Tiles
    seconds: int


class Ending(NamedTuple):
    scorer_links: list[str]
    labels: dict[int, str]


class SeatPage(NamedTuple):
    """It has a `lobby`, or a `view` with a `turn` or an `ending`, or nothing after an early end.

    The events from `seen_events` on are new to the page and are played one by one.
    """

    table: PublicTable
    seat: OwnSeat
    lobby: Lobby | None = None
    view: View | None = None
    seen_events: int | None = None
    remarks: Sequence[Remark] = ()
    own_hand: OwnHand | None = None
    turn: Turn | None = None
    ending: Ending | None = None
