"""Sets a table up in mid-hand from what one seat sees of it, with no moves behind it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..hands import HAND_SIZE, Meld, check_copies
from ..standing import Standing
from ..tiles import Tile, Tiles, after, ordered
from ..variant import Rules, shapes_of
from .flow import discard
from .readiness import waits_of
from .state import Discard, Event, Player, Table
from .wall import DEALT, indicator_places, tiles_of


class Spread(NamedTuple):
    """What lies face up before a seat. `riichi` is the index of the discard that declared it.

    For a seat that is about to discard, that can be the index after its pond.
    """

    pond: Tiles = ()
    melds: tuple[Meld, ...] = ()
    riichi: int | None = None
    bonus: Tiles = ()

    @property
    def laid(self) -> Tiles:
        return (*(tile for meld in self.melds for tile in meld.tiles), *self.bonus)


def arranged(
    rules: Rules,
    standing: Standing,
    spreads: Sequence[Spread],
    seat: int,
    concealed: Tiles,
    turn: tuple[int, Tile],
    indicators: Tiles = (),
) -> Table:
    """`turn` is who has just drawn which tile. Any seat but `seat` discards it at once.

    `concealed` is without that tile. The other hands and the wall get what is left, unshuffled.
    """
    drawer, drawn = turn
    laid = [tile for one in spreads for tile in one.laid]
    ponds = [tile for one in spreads for tile in one.pond]
    known = [*concealed, drawn, *laid, *ponds, *indicators]
    check_copies(known)
    rest = list((Counter(tiles_of(rules)) - Counter(known)).elements())
    players = []
    for number, spread in enumerate(spreads):
        size = HAND_SIZE - 3 * len(spread.melds)
        held = concealed if number == seat else tuple(rest.pop(0) for _ in range(size))
        players.append(_player(ordered(held + (drawn,) * (number == drawer)), spread))
    gone = [tile for player in players for tile in player.concealed] + laid + ponds
    wall = gone + rest
    size = len(wall) + len(indicators)
    for place, tile in sorted(zip(indicator_places(size), indicators, strict=False)):
        wall.insert(place, tile)
    table = Table(
        rules,
        standing,
        tuple(wall),
        tuple(players),
        drawer,
        front=max(DEALT, len(gone)),
        drawn=drawn,
        indicators_up=len(indicators),
        events=(*_events(standing, spreads), *(Event("dora", seat, t) for t in indicators[1:])),
    )
    waits = waits_of(ordered(concealed), shapes_of(rules))
    table = table.changed(seat, players[seat]._replace(waits=waits))
    if drawer == seat:
        return table
    return discard(table, drawn, riichi=spreads[drawer].riichi == len(spreads[drawer].pond))


def _player(concealed: Tiles, spread: Spread) -> Player:
    pond = tuple(Discard(tile, riichi=n == spread.riichi) for n, tile in enumerate(spread.pond))
    declared = any(one.riichi for one in pond)
    player = Player(concealed, spread.melds, pond, spread.bonus)
    return player._replace(riichi="riichi" * declared, paid_stick=declared)


def _events(standing: Standing, spreads: Sequence[Spread]) -> tuple[Event, ...]:
    """Bonus tiles and calls, and then the discards as they would go round from the dealer."""
    order = [standing.dealer, *after(standing.dealer)]
    events = [Event("bonus", seat, tile) for seat in order for tile in spreads[seat].bonus]
    events += [
        Event(meld.kind.value, seat, meld.tiles[0], meld)
        for seat in order
        for meld in spreads[seat].melds
    ]
    for index in range(max(len(one.pond) for one in spreads)):
        for seat in (one for one in order if index < len(spreads[one].pond)):
            kind = "riichi" if index == spreads[seat].riichi else "discard"
            events.append(Event(kind, seat, spreads[seat].pond[index]))
    return tuple(events)
