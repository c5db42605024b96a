"""Changes to the hand in play. Each function is an operation for `room.change`."""

from dataclasses import replace
from functools import partial
from random import Random, SystemRandom

from lessons.replay.stored import HandNotes
from simulators.engine import bots
from simulators.engine.standing import Standing
from simulators.engine.table import Action, Table, apply, deal, replay, shuffled, start, view_of
from simulators.engine.tiles import SEATS, Tiles

from . import guide, results, switches
from .models import SHORT_GAME, PastHand, Seat
from .room import Refused, Room

STAND_IN_LEVEL = "middle"


def begin(room: Room) -> None:
    if not room.started:
        _deal(room, start(room.rules))


def resume(room: Room, position: Table, won_before: list[int]) -> None:
    """Begin in mid-hand. The moves so far are not the learner's, to take back or to review."""
    room.table, room.stood_in = position, list(range(len(position.actions)))
    room.notes = HandNotes(won_before=won_before)
    room.row.number = 1
    room.mark_changed()
    play_on(room, position)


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
    """Let the bots and the players' switches move until a person must, or the hand is over."""
    if room.guided:
        room.set_table(guide.play_others(table))
        return
    levels = {number: room.row.level for number in SEATS if number not in room.people}
    levels |= {number: STAND_IN_LEVEL for number, seat in room.people.items() if seat.away}
    done = len(table.actions)
    table = bots.play_on(table, levels, _chance(table))
    while action := _switched_move(room, table):
        table = apply(table, action)
        table = bots.play_on(table, levels, _chance(table))
    room.stood_in += [
        n for n, one in enumerate(table.actions[done:], done) if one.seat in room.people
    ]
    room.set_table(table)
    if room.hand_ended:
        results.store_hand(room)


def _switched_move(room: Room, table: Table) -> Action | None:
    people = (room.people[number] for number in table.waiting)
    moves = (switches.automatic_move(table, seat, room.row.number) for seat in people)
    return next(filter(None, moves), None)


def set_switch(room: Room, seat: Seat, text: str) -> None:
    """`text` is such as `auto_win:on`. The switch acts at once on an open decision."""
    name, _colon, state = text.partition(":")
    if room.guided or name not in switches.SWITCHES or state not in ("on", "off"):
        raise Refused("illegal")
    switches.set_switch(seat, name, room.row.number, on=state == "on")
    room.mark_changed_privately(partial(seat.save, update_fields=switches.FIELDS))
    if not room.table.result:
        play_on(room, room.table)


def _chance(table: Table) -> Random:
    """Seeded by the position, so that bots answer a move alike after it has been taken back."""
    return Random(bytes(table.wall) + len(table.actions).to_bytes(2))


def move_on(room: Room, *, by_clock: bool = False) -> None:
    """A bot makes one move for each seat that the table is waiting for."""
    table = room.table
    if table.result:
        _next_hand(room)
        return
    for number in table.waiting:
        room.stood_in.append(len(table.actions))
        hurried = [len(table.actions), len(table.events), by_clock]
        room.notes = replace(room.notes, hurried=[*room.notes.hurried, hurried])
        table = apply(table, bots.choose(view_of(table, number), STAND_IN_LEVEL, _chance(table)))
    play_on(room, table)


def run_clock(room: Room) -> None:
    if room.started and 0 < room.row.clock <= room.idle_seconds and not room.table.result:
        move_on(room, by_clock=True)


def own_moves(room: Room, seat_number: int) -> list[int]:
    actions = enumerate(room.table.actions)
    return [n for n, action in actions if action.seat == seat_number and n not in room.stood_in]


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
    if room.table.result:
        results.withdraw(room)
    room.row.take_backs += 1
    room.stood_in = [index for index in room.stood_in if index < len(actions)]
    room.set_table(replay(room.rules, room.table.standing, room.table.wall, actions))


def end_early(room: Room) -> None:
    if room.with_friends or room.guided:
        raise Refused("illegal")
    if not room.closing:
        room.row.ended_early = True
        results.store_game(room)


def get_ready(room: Room, seat_number: int) -> None:
    """Ask for the next hand, or after the last one for a rematch."""
    if room.guided or not room.is_between_hands:
        raise Refused("illegal")
    if seat_number not in room.row.ready:
        room.row.ready = [*room.row.ready, seat_number]
        room.mark_changed()
    catch_up(room)


def catch_up(room: Room) -> None:
    """After somebody left or went away: let the bots move, or deal if the others are ready."""
    if not room.started:
        return
    if not room.is_between_hands:
        play_on(room, room.table)
    elif room.row.ready and set(room.present) <= set(room.row.ready):
        _next_hand(room)


def _next_hand(room: Room) -> None:
    row, result = room.row, room.table.result
    is_rematch = room.closing
    if result:
        room.mark_changed(PastHand(live_table=row, number=row.number, hand=row.hand).save)
    else:  # the hand was broken off: the next takes its number, but not its moments or switch
        row.number, row.take_backs = row.number - 1, row.take_backs + 1
        room.mark_changed(partial(Seat.objects.filter(live_table=row).update, no_calls_in=0))
        for seat in room.people.values():
            seat.no_calls_in = 0
    if result and not is_rematch:
        settlement = result.settlement
        stays = settlement.after.dealer == room.table.standing.dealer
        _deal(room, settlement.after, repeat=settlement.dealer_reason if stays else "")
        return
    if row.from_replay:
        row.from_replay, row.hand_limit = False, row.hand_limit and SHORT_GAME
    row.game_number, row.first_hand, row.ended_early = row.game_number + 1, row.number + 1, False
    _deal(room, start(room.rules))


def _next_wall(room: Room) -> Tiles:
    row = room.row
    if room.guided:
        return guide.wall(room.game.slug)
    is_shared = row.deal_seed and row.game_number == 1
    return shuffled(
        room.rules, Random(f"{row.deal_seed}/{row.number}") if is_shared else SystemRandom()
    )


def _deal(room: Room, standing: Standing, repeat: str = "") -> None:
    room.table, room.stood_in = deal(room.rules, standing, _next_wall(room)), []
    room.notes = HandNotes(repeat)
    room.row.number += 1
    room.row.ready = []
    room.mark_changed()
    play_on(room, room.table)
