"""Changes to the hand in play. Each function is an operation for `room.change`."""

from random import Random, SystemRandom

from simulators.engine import bots
from simulators.engine.standing import Standing
from simulators.engine.table import Action, Table, apply, deal, replay, shuffled, start, view_of
from simulators.engine.tiles import SEATS

from . import guide
from .models import PastHand
from .room import Refused, Room

STAND_IN_LEVEL = "middle"


def begin(room: Room) -> None:
    if not room.started:
        _deal(room, start(room.rules))


def move(room: Room, seat_number: int, text: str) -> None:
    """`text` is an action without its seat, so that nobody can name another's."""
    if seat_number not in room.present:
        raise Refused("away")
    wanted = f"{seat_number}:{text}"
    legal = room.view(seat_number).legal
    action = next((one for one in legal if str(one) == wanted), None)
    if action is None:
        raise Refused("illegal" if legal else "stale")
    play_on(room, apply(room.table, action))


def play_on(room: Room, table: Table) -> None:
    """Let the bots move until a person must, or the hand is over."""
    if room.guided:
        room.set_table(guide.play_others(table))
        return
    levels = {number: room.row.level for number in SEATS if number not in room.people}
    levels |= {number: STAND_IN_LEVEL for number, seat in room.people.items() if seat.away}
    done = len(table.actions)
    table = bots.play_on(table, levels, _chance(table))
    room.stood_in += [
        n for n, one in enumerate(table.actions[done:], done) if one.seat in room.people
    ]
    room.set_table(table)


def _chance(table: Table) -> Random:
    """Seeded by the position, so that bots answer a move alike after it has been taken back."""
    return Random(bytes(table.wall) + len(table.actions).to_bytes(2))


def move_on(room: Room) -> None:
    """A bot makes one move for each seat that the table is waiting for."""
    table = room.table
    if table.result:
        _next_hand(room)
        return
    for number in table.waiting:
        room.stood_in.append(len(table.actions))
        table = apply(table, bots.choose(view_of(table, number), STAND_IN_LEVEL, _chance(table)))
    play_on(room, table)


def run_clock(room: Room) -> None:
    if room.started and 0 < room.row.clock <= room.idle_seconds and not room.table.result:
        move_on(room)


def own_moves(room: Room, seat_number: int) -> list[int]:
    return [index for index, action in enumerate(room.table.actions) if action.seat == seat_number]


def can_take_back(room: Room, seat_number: int) -> bool:
    return not room.with_friends and bool(own_moves(room, seat_number))


def take_back(room: Room, seat_number: int) -> None:
    if not can_take_back(room, seat_number):
        raise Refused("no_take_back")
    _rewind(room, room.table.actions[: own_moves(room, seat_number)[-1]])


def rejoin_guide(room: Room) -> None:
    left_at = guide.departure(room.table) if room.guided else None
    if left_at is None:
        raise Refused("no_take_back")
    _rewind(room, room.table.actions[:left_at])


def _rewind(room: Room, actions: tuple[Action, ...]) -> None:
    room.row.take_backs += 1
    room.set_table(replay(room.rules, room.table.standing, room.table.wall, actions))


def get_ready(room: Room, seat_number: int) -> None:
    """Ask for the next hand, or after the last one for a rematch."""
    if room.guided or not room.table.result:
        raise Refused("illegal")
    if seat_number not in room.row.ready:
        room.row.ready = [*room.row.ready, seat_number]
        room.mark_changed()
    catch_up(room)


def catch_up(room: Room) -> None:
    """After somebody left or went away: let the bots move, or deal if the others are ready."""
    if not room.started:
        return
    if not room.table.result:
        play_on(room, room.table)
    elif room.row.ready and set(room.present) <= set(room.row.ready):
        _next_hand(room)


def winners(room: Room) -> list[int]:
    """The seats that have won a hand of this game, this one included."""
    latest = room.table.result.winners if room.table.result else ()
    return sorted({*room.row.winners, *(one.seat for one in latest)})


def _next_hand(room: Room) -> None:
    row, result = room.row, room.table.result
    assert result
    room.mark_changed(PastHand(live_table=row, number=row.number, hand=row.hand).save)
    rematch = result.settlement.game_over
    row.winners = [] if rematch else winners(room)
    _deal(room, start(room.rules) if rematch else result.settlement.after)


def _deal(room: Room, standing: Standing) -> None:
    wall = guide.wall(room.game.slug) if room.guided else shuffled(room.rules, SystemRandom())
    room.table, room.stood_in = deal(room.rules, standing, wall), []
    room.row.number += 1
    room.row.ready = []
    room.mark_changed()
    play_on(room, room.table)
