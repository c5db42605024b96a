"""A claim that another seat's claim has beaten."""

from typing import NamedTuple

from ..claims import PRIORITY
from ..tiles import Tile
from .actions import CALLS, DISCARDS, OWN_KANS, Move
from .state import Table

_OFFERS = (*DISCARDS, *OWN_KANS)
_GRANTED = {"ron": Move.WIN, **{move.value: move for move in CALLS}}


class LostClaim(NamedTuple):
    """`rival` took the tile with `rival_move`, in the event with the index `event`."""

    move: Move
    tile: Tile
    rival: int
    rival_move: Move
    event: int

    @property
    def rule(self) -> str:
        """`priority` if the rival's claim ranks higher, `nearest` if turn order decided."""
        return "nearest" if PRIORITY[self.move] == PRIORITY[self.rival_move] else "priority"


def lost_claim(table: Table, seat: int) -> LostClaim | None:
    """The seat's latest move other than a pass, if that was a claim and it lost."""
    made = [n for n, one in enumerate(table.actions) if one.seat == seat and one.move != Move.PASS]
    if not made or (move := table.actions[made[-1]].move) not in (*CALLS, Move.WIN):
        return None
    if table.result and seat in (one.seat for one in table.result.winners):
        return None
    offers_before = sum(one.move in _OFFERS for one in table.actions[: made[-1]])
    offers = [n for n, event in enumerate(table.events) if event.kind in _OFFERS]
    index = offers[offers_before - 1] + 1
    if index == len(table.events):  # others have yet to answer
        return None
    taken = table.events[index]
    if taken.kind not in _GRANTED or taken.seat == seat or taken.tile is None:
        return None
    return LostClaim(move, taken.tile, taken.seat, _GRANTED[taken.kind], index)
