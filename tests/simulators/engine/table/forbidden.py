"""Moves that the rules forbid, worked out from the notebook alone.

Each comes as (reasons, action), and is not forbidden after all if there is no reason. Moves that
are forbidden by the dozen at every turn are tried with one or two tiles, which vary.
"""

from itertools import combinations

from simulators.engine.table import Action, Move
from simulators.engine.tiles import PLAYING, RED_FIVES

from .brute_force import is_complete, is_run, waits
from .notebook import OWN_KANS

FACES = PLAYING + RED_FIVES


def that_hold(**reasons):
    return [reason for reason, holds in reasons.items() if holds]


def some(notebook, tiles):
    return tiles[notebook.left % len(tiles)]


def claims(notebook):
    """What the other seats may not do with the tile on offer."""
    offer = notebook.offer
    for number, seat in enumerate(notebook.seats):
        if number == offer.seat:
            continue
        yield against_ron(notebook, seat), Action(number, Move.WIN)
        for move, tiles in sets_with(seat, offer.tile):
            reasons = that_hold(
                call_in_riichi=seat.in_riichi,
                chi_not_from_left=move is Move.CHI and number != (offer.seat + 1) % 4,
                call_on_last_discard=not notebook.left,
                call_on_kan=offer.kind in OWN_KANS,
            )
            yield reasons, Action(number, move, tiles)
        if seat.kinds.count(offer.tile.kind) == 1:
            yield ["call_not_held"], Action(number, Move.PON, (offer.tile.plain,) * 2)


def sets_with(seat, tile):
    near = sorted(own for own in seat.tiles if abs(own.kind - tile.kind) <= 2)
    for pair in dict.fromkeys(combinations(near, 2)):
        if pair[0].kind == pair[1].kind == tile.kind:
            yield Move.PON, pair
        elif is_run([pair[0].kind, pair[1].kind, tile.kind]):
            yield Move.CHI, pair
    if len(alike := tuple(own for own in near if own.kind == tile.kind)) == 3:
        yield Move.KAN, alike


def against_ron(notebook, seat):
    kind = notebook.offer.tile.kind
    if not is_complete([*seat.kinds, kind], notebook.seven_pairs):
        return ["win_incomplete"]
    if not notebook.is_riichi:
        # The referee cannot score, so only without a minimum does it know that a win was let go.
        barred = notebook.rules.passed_win_bar and notebook.rules.minimum == 0
        return that_hold(passed_win=barred and kind in seat.gone_by_this_turn)
    winning = waits(seat.kinds, notebook.seven_pairs)
    return that_hold(
        furiten_by_discard=winning & seat.discarded,
        furiten_this_turn=winning & seat.gone_by_this_turn,
        furiten_in_riichi=winning & seat.gone_by_in_riichi,
    )


def out_of_turn(notebook):
    """While a tile is on offer it is nobody's turn."""
    number = some(notebook, [one for one in range(4) if notebook.offer or one != notebook.turn])
    tile = some(notebook, notebook.seats[number].tiles)
    yield ["out_of_turn"], Action(number, Move.DISCARD, (tile,))


def on_turn(notebook):
    """What the seat that has just drawn or called may not do."""
    number, seat = notebook.turn, notebook.seats[notebook.turn]
    if not is_complete(seat.kinds, notebook.seven_pairs):
        yield ["win_incomplete"], Action(number, Move.WIN)
    absent = some(notebook, [tile for tile in FACES if tile not in seat.tiles])
    yield ["discard_not_held"], Action(number, Move.DISCARD, (absent,))
    if seat.in_riichi or notebook.call:
        for tile in dict.fromkeys(seat.tiles):
            yield against_discard(notebook, seat, tile), Action(number, Move.DISCARD, (tile,))
    # The tile that came last is the likeliest to leave the hand ready.
    for tile in dict.fromkeys((seat.tiles[-1], some(notebook, seat.tiles))):
        yield against_riichi(notebook, seat, tile), Action(number, Move.RIICHI, (tile,))


def against_discard(notebook, seat, tile):
    if seat.in_riichi:
        return that_hold(discard_in_riichi=tile != notebook.draw.tile)
    if not notebook.is_riichi or notebook.rules.swap_calling:
        return []
    called, own = notebook.call.tile.kind, [one.kind for one in notebook.call.meld.tiles]
    own.remove(called)
    return that_hold(
        swap_same_tile=tile.kind == called,
        swap_other_end=tile.kind != called and is_run([*own, tile.kind]),
    )


def against_riichi(notebook, seat, tile):
    if not notebook.is_riichi:
        return ["riichi_in_hong_kong"]
    rest = seat.kinds
    rest.remove(tile.kind)
    return that_hold(
        riichi_twice=seat.in_riichi,
        riichi_open=seat.is_open,
        riichi_not_ready=not waits(rest, notebook.seven_pairs),
        riichi_too_late=notebook.left < notebook.rules.riichi_needs_tiles,
    )
