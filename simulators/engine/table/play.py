"""The table's entry points: deal a hand, ask what is legal, apply an action, replay."""

from collections.abc import Iterable, Iterator
from functools import reduce

from ..cache import cached
from ..hands import HAND_SIZE
from ..refusals import Illegal, Impossible
from ..standing import Standing
from ..tiles import SEATS, Tiles, after, ordered
from ..variant import Rules, variant_of
from . import ending, flow
from .actions import DISCARDS, OWN_KANS, Action, Move
from .legality import claim_refusal, turn_actions, turn_refusal
from .state import Event, Player, Table
from .wall import tiles_of

_STRETCH = 8  # actions, or about two rounds of the table
_MOST_CACHED = 400  # more than any hand has: an overlong list must not recurse without end


def start(rules: Rules) -> Standing:
    return variant_of(rules).start(rules)


def deal(rules: Rules, standing: Standing, wall: Tiles) -> Table:
    """The hand as it stands when the dealer must first decide."""
    if ordered(wall) != tiles_of(rules):
        raise Impossible("not_a_wall")
    dealer = standing.dealer
    hands = [ordered(wall[standing.wind_of(s) * HAND_SIZE :][:HAND_SIZE]) for s in SEATS]
    players = tuple(
        Player(tuple(t for t in hand if not t.is_bonus), bonus=tuple(t for t in hand if t.is_bonus))
        for hand in hands
    )
    table = Table(
        rules, standing, wall, players, dealer, indicators_up=int(variant_of(rules).has_dora)
    )
    table = flow.draw(_replace_bonus(table, dealer), dealer)
    for seat in after(dealer):
        table = _replace_bonus(table, seat)
    return table


def _replace_bonus(table: Table, seat: int) -> Table:
    for tile in table.players[seat].bonus:
        table = table._replace(events=(*table.events, Event("bonus", seat, tile)))
        table, _ = flow.take(table, seat, from_back=True)
    return table.changed(seat, flow.with_waits(table, table.players[seat]))


def legal(table: Table, seat: int) -> tuple[Action, ...]:
    if table.result or any(table.choices):
        return table.choices[seat]
    return turn_actions(table) if seat == table.turn else ()


def apply(table: Table, action: Action) -> Table:
    if refusal := _refusal(table, action):
        raise Illegal(refusal, action=action)
    table = table._replace(actions=(*table.actions, action))
    if any(table.choices):
        return flow.answer(table, action)
    if action.move in DISCARDS:
        return flow.discard(table, action.tiles[0], riichi=action.move is Move.RIICHI)
    if action.move in OWN_KANS:
        return flow.declare_kan(table, action)
    if action.move is Move.WIN:
        return ending.won(table, [action.seat])
    return ending.aborted(table, action.move.value)


def _refusal(table: Table, action: Action) -> str | None:
    if action.seat not in SEATS or not action.is_well_formed:
        return "no_such_action"
    if table.result:
        return "hand_over"
    if any(table.choices):
        return None if action in table.choices[action.seat] else claim_refusal(table, action)
    return turn_refusal(table, action) if action.seat == table.turn else "not_your_turn"


def replay(rules: Rules, standing: Standing, wall: Tiles, actions: Iterable[Action]) -> Table:
    made = tuple(actions)
    known = _replayed(rules, standing, tuple(wall), made[:_MOST_CACHED])
    return reduce(apply, made[_MOST_CACHED:], known)


@cached(96)
def _replayed(rules: Rules, standing: Standing, wall: Tiles, actions: tuple[Action, ...]) -> Table:
    """Goes on from the last whole stretch of actions, which the move before has replayed."""
    if not actions:
        return deal(rules, standing, wall)
    known = (len(actions) - 1) // _STRETCH * _STRETCH
    return reduce(apply, actions[known:], _replayed(rules, standing, wall, actions[:known]))


def history(table: Table) -> Iterator[Table]:
    """The table after the deal and after each of its actions."""
    earlier = deal(table.rules, table.standing, table.wall)
    yield earlier
    for action in table.actions:
        earlier = apply(earlier, action)
        yield earlier
