"""All that the templates of a live table are given.

They are copies of what one seat may know. None has room for a `Table`, a `Room` or a stored row,
so no template can reach a hidden tile or another seat's secret.
"""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from simulators.display.games import game_for
from simulators.engine import coach
from simulators.engine.table import Action, View
from simulators.engine.tiles import Tile, Tiles
from simulators.engine.variant import Rules
from simulators.web.addresses import url


class Terms(NamedTuple):
    """What was agreed for a table. Whoever has the invitation may see it."""

    rules: Rules
    level: str
    coach_allowed: bool
    clock: int
    guided: bool
    with_friends: bool

    @property
    def options(self) -> list[tuple[str, object]]:
        """The options to show: those offered at opening, then any that differ from the preset."""
        game, rules = game_for(self.rules), self.rules
        preset = game.variant.nearest_preset(rules)
        named = {"preset": preset} if preset else {}
        named |= {name: getattr(rules, name) for name in game.options.table}
        return [*(named | rules.differences(game.variant.preset_or_default(preset))).items()]


class Person(NamedTuple):
    """`id` names them in a form, and gives no access to their seat. `number` is the seat's."""

    id: int
    number: int
    away: bool


class PublicTable(NamedTuple):
    """What every seat knows beside the tiles. `shown` counts the changes that they have seen."""

    terms: Terms
    names: tuple[Markup, ...]
    people: dict[int, Person]
    host: int | None
    hand_number: int
    shown: int
    moment: str
    ready: tuple[int, ...]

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
    can_take_back: bool

    @property
    def address(self) -> str:
        return url("play:seat", self.secret)


class Lobby(NamedTuple):
    """`is_local` says that the link works only on the machine that serves it."""

    invitation: str
    link: str
    qr: Markup
    is_local: bool


class HeldTile(NamedTuple):
    """A tile in the own hand. `move` is empty if it cannot be discarded now."""

    tile: Tile
    move: str
    drawn: bool
    suggested: bool


class Turn(NamedTuple):
    """The hand in play. `fresh` are the seats whose latest discard is new to the page."""

    held: list[HeldTile]
    buttons: list[Action]
    suggested: Action | None
    advice: coach.Advice | None
    can_ask: bool
    guide: Markup | None
    dora: Tiles
    seen_events: int
    fresh: list[int]
    seconds: int


class Ending(NamedTuple):
    """`final` holds the game's own final results, if it is over and has any."""

    scorer_links: list[str]
    places: tuple[int, ...]
    final: Sequence[object] | None


class SeatPage(NamedTuple):
    """It has a `lobby`, or a `view` with a `turn` or an `ending`."""

    table: PublicTable
    seat: OwnSeat
    lobby: Lobby | None = None
    view: View | None = None
    turn: Turn | None = None
    ending: Ending | None = None
