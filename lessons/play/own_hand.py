"""The player's concealed tiles as buttons."""

from simulators.display.hand_rows import ROW, first_row_length
from simulators.display.narration import move_text
from simulators.engine.table import Action, Move, View
from simulators.engine.table.live_waits import waits_by_discard
from simulators.engine.tiles import without

from .view_models import HeldTile, OwnHand


def own_hand(view: View, suggested: Action | None = None, move: Move = Move.DISCARD) -> OwnHand:
    """In order, with the drawn tile last. Each tile's button makes `move`, where that is legal."""
    drawn = () if view.drawn is None else (view.drawn,)
    standing = without(view.hand.concealed, *drawn)
    tiles, held = (*standing, *drawn), []
    waits = waits_by_discard(view) if view.legal else {}
    for index, tile in enumerate(tiles):
        action, is_drawn = Action(view.seat, move, (tile,)), index == len(standing)
        is_legal = action in view.legal and (is_drawn or not view.own.riichi)
        held.append(
            HeldTile(
                tile,
                move_text(action) if is_legal else "",
                is_drawn,
                suggested=action == suggested and tile not in tiles[index + 1 :],
                waits=waits.get(tile, {}) if is_legal else {},
            )
        )
    first = first_row_length(standing)
    if first == len(standing):
        return OwnHand([held], ROW)
    second = len(standing) - first + (len(standing) % 3 == 1)
    return OwnHand([held[:first], held[first:]], max(ROW, first, second))
