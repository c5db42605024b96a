"""Deals afresh all that one seat cannot see, so that a play-out knows no more than a solver."""

from collections import Counter
from random import Random

from simulators.engine.distance import Limits
from simulators.engine.hands import SETS
from simulators.engine.hong_kong.plans import PLANS, misfits
from simulators.engine.table import Table, view_of
from simulators.engine.table.flow import with_waits
from simulators.engine.table.state import NO_CHOICES, Player
from simulators.engine.table.wall import indicator_places, tiles_of
from simulators.engine.tiles import PLAYING, SEATS, Tile, Tiles, after, ordered

_RUNS = [PLAYING[t.kind : t.kind + 3] for t in PLAYING if not t.is_honour and t.rank <= 7]
# Not fitted: a dealt hand is some four tiles from ready, and comes nearer with each discard and
# each call. A hand that must follow a plan starts further off.
DEALT_STEPS, STEPS_FOR_PLAN, PER_DISCARD, PER_CALL = 3.8, 0.8, 0.19, 0.65
TRIES = 60


def another_world(table: Table, seat: int, chance: Random) -> Table:
    """The real tiles show that some world fits, so the search ends."""
    while (world := _world(table, seat, chance)) is None:
        pass
    return world


def _world(table: Table, seat: int, chance: Random) -> Table | None:
    view = view_of(table, seat)
    bonus = [tile for one in view.seats for tile in one.bonus]
    unseen = list(
        (
            Counter(tiles_of(table.rules)) - Counter([*view.seen, *view.hand.tiles, *bonus])
        ).elements()
    )
    chance.shuffle(unseen)
    players = list(table.players)
    # A riichi has the least freedom, and so the first choice of tiles.
    for other in sorted(after(seat), key=lambda one: not players[one].riichi):
        concealed = _hand_for(table, other, unseen, chance)
        if not concealed:
            return None
        for tile in concealed:
            unseen.remove(tile)
        players[other] = with_waits(table, players[other]._replace(concealed=concealed, passed=()))
    chance.shuffle(unseen)
    size = len(table.wall)
    shown = set(indicator_places(size)[: table.indicators_up])
    hidden = set(range(table.front, size - table.back)) - shown
    wall = tuple(unseen.pop() if n in hidden else tile for n, tile in enumerate(table.wall))
    choices = tuple(table.choices[n] if n == seat else NO_CHOICES[n] for n in SEATS)
    return table._replace(wall=wall, players=tuple(players), choices=choices, answers=())


def _hand_for(table: Table, seat: int, unseen: list[Tile], chance: Random) -> Tiles:
    """A complete hand that suits the seat's sets, taken back by as many tiles as is usual.

    Empty if the unseen tiles gave a riichi no hand.
    """
    player = table.players[seat]
    playing = [tile for tile in unseen if not tile.is_bonus]
    for _try in range(TRIES):
        rest = playing.copy()
        tiles = _complete(player, _aim(table, player, chance), rest, chance)
        if not tiles:
            continue
        chance.shuffle(tiles)
        steps = min(_steps(table, player, chance), len(tiles) - 1)
        hand = ordered([*tiles[1 + steps :], *chance.sample(rest, steps)])
        waits = with_waits(table, player._replace(concealed=hand)).waits
        if not player.riichi or (waits and not set(waits) & _let_go(table, seat)):
            return hand
    return () if player.riichi else ordered(playing[: len(player.concealed)])


def _steps(table: Table, player: Player, chance: Random) -> int:
    if player.riichi:
        return 0
    has_riichi = table.variant.has_riichi
    usual = DEALT_STEPS + STEPS_FOR_PLAN * (not has_riichi)
    usual -= PER_DISCARD * len(player.pond) + PER_CALL * len(player.melds)
    would_have_declared = has_riichi and not player.melds
    return max(int(would_have_declared), round(chance.gauss(usual, 1)))


def _aim(table: Table, player: Player, chance: Random) -> Limits:
    """Without riichi a hand follows a plan, in the suit that its player has kept."""
    plans = [key for key in PLANS if not misfits(key, player.melds)]
    if table.variant.has_riichi or not plans:
        return Limits()
    thrown = Counter(one.tile.suit for one in player.pond)
    weights = [1 / (1 + (thrown[key] if PLANS[key].chows else 1)) ** 2 for key in plans]
    return PLANS[chance.choices(plans, weights)[0]]


def _complete(player: Player, aim: Limits, rest: list[Tile], chance: Random) -> list[Tile]:
    """Takes the sets and the pair out of `rest`. Empty if its tiles do not suffice."""
    laid = [tile for meld in player.melds if meld.is_open for tile in meld.tiles]
    only_simples = aim == Limits() and bool(laid) and not any(t.is_orphan for t in laid)
    tiles: list[Tile] = []
    for size in (*[3] * (SETS - len(player.melds)), 2):
        left = Counter(tile.plain for tile in rest)
        groups: list[Tiles] = [(face,) * size for face in left if left[face] >= size]
        if size == 3 and aim.chows:
            groups += [run for run in _RUNS if all(left[face] for face in run)] * 6
        groups = [one for one in groups if one[0].suit in aim.suits]
        groups = [one for one in groups if not (only_simples and any(t.is_orphan for t in one))]
        if not groups:
            return []
        weights = [left[one[0]] * left[one[1]] * left[one[-1]] for one in groups]
        for face in chance.choices(groups, weights)[0]:
            tiles.append(next(tile for tile in rest if tile.plain == face))
            rest.remove(tiles[-1])
    return tiles


def _let_go(table: Table, seat: int) -> set[Tile]:
    """A riichi player's own discards, and everybody's since the riichi."""
    start = next(n for n, one in enumerate(table.events) if one[:2] == ("riichi", seat))
    since = (one.tile for one in table.events[start:] if one.kind in ("discard", "riichi"))
    own = (one.tile for one in table.players[seat].pond)
    return {tile.plain for tile in (*own, *since) if tile is not None}
