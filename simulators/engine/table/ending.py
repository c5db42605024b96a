"""The end of a hand. The game's variant says what it comes to."""

from collections.abc import Sequence

from ..hands import Meld
from ..tiles import SEATS
from .actions import Action, Move
from .state import NO_CHOICES, Event, Player, Result, Table, Victory
from .winning import try_win


def with_liability(table: Table, player: Player, meld: Meld) -> Player:
    """Marks whoever fed the set just called, if the rules make them answer for the hand."""
    return table.variant.with_liability(table, player, meld)


def won(table: Table, seats: Sequence[int]) -> Table:
    """`seats` claim the win, nearest the discarder first."""
    claims = [one for seat in seats if isinstance(one := try_win(table, seat, ura=True), Victory)]
    return _finished(table, table.variant.win_result(table, claims))


def aborted(table: Table, kind: str) -> Table:
    return _finished(table, table.variant.draw_result(table, kind))


def exhausted(table: Table) -> Table:
    """The wall is empty. Where the rules allow it, ready seats first choose whether to show."""
    asked = table.variant.seats_to_declare(table)
    if not asked:
        return declared(table)
    choices = tuple(
        (Action(seat, Move.TENPAI), Action(seat, Move.NOTEN)) if seat in asked else ()
        for seat in SEATS
    )
    return table._replace(choices=choices, offer=None)


def declared(table: Table) -> Table:
    return _finished(table, table.variant.draw_result(table, "exhaustive_draw"))


def _finished(table: Table, result: Result) -> Table:
    events = [Event(result.kind, one.seat, one.win.tile) for one in result.winners]
    events = events or [Event(result.kind, table.turn)]
    return table._replace(
        result=result, choices=NO_CHOICES, answers=(), events=(*table.events, *events)
    )
