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


def some(book, tiles):
    return tiles[book.left % len(tiles)]


def claims(book):
    """What the other seats may not do with the tile on offer."""
    offer = book.offer
    for number, seat in enumerate(book.seats):
        if number == offer.seat:
            continue
        yield against_ron(book, seat), Action(number, Move.WIN)
        for move, tiles in sets_with(seat, offer.tile):
            reasons = that_hold(
                call_in_riichi=seat.in_riichi,
                chi_not_from_left=move is Move.CHI and number != (offer.seat + 1) % 4,
                call_on_last_discard=not book.left,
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


def against_ron(book, seat):
    kind = book.offer.tile.kind
    if not is_complete([*seat.kinds, kind], book.seven_pairs):
        return ["win_incomplete"]
    if not book.is_riichi:
        # The referee cannot score, so only without a minimum does it know that a win was let go.
        barred = book.rules.passed_win_bar and book.rules.minimum == 0
        return that_hold(passed_win=barred and kind in seat.gone_by_this_turn)
    winning = waits(seat.kinds, book.seven_pairs)
    return that_hold(
        furiten_by_discard=winning & seat.discarded,
        furiten_this_turn=winning & seat.gone_by_this_turn,
        furiten_in_riichi=winning & seat.gone_by_in_riichi,
    )


def out_of_turn(book):
    """While a tile is on offer it is nobody's turn."""
    number = some(book, [one for one in range(4) if book.offer or one != book.turn])
    tile = some(book, book.seats[number].tiles)
    yield ["out_of_turn"], Action(number, Move.DISCARD, (tile,))


def on_turn(book):
    """What the seat that has just drawn or called may not do."""
    number, seat = book.turn, book.seats[book.turn]
    if not is_complete(seat.kinds, book.seven_pairs):
        yield ["win_incomplete"], Action(number, Move.WIN)
    absent = some(book, [tile for tile in FACES if tile not in seat.tiles])
    yield ["discard_not_held"], Action(number, Move.DISCARD, (absent,))
    if seat.in_riichi or book.call:
        for tile in dict.fromkeys(seat.tiles):
            yield against_discard(book, seat, tile), Action(number, Move.DISCARD, (tile,))
    # The tile that came last is the likeliest to leave the hand ready.
    for tile in dict.fromkeys((seat.tiles[-1], some(book, seat.tiles))):
        yield against_riichi(book, seat, tile), Action(number, Move.RIICHI, (tile,))


def against_discard(book, seat, tile):
    if seat.in_riichi:
        return that_hold(discard_in_riichi=tile != book.draw.tile)
    if not book.is_riichi or book.rules.swap_calling:
        return []
    called, own = book.call.tile.kind, [one.kind for one in book.call.meld.tiles]
    own.remove(called)
    return that_hold(
        swap_same_tile=tile.kind == called,
        swap_other_end=tile.kind != called and is_run([*own, tile.kind]),
    )


def against_riichi(book, seat, tile):
    if not book.is_riichi:
        return ["riichi_in_hong_kong"]
    rest = seat.kinds
    rest.remove(tile.kind)
    return that_hold(
        riichi_twice=seat.in_riichi,
        riichi_open=seat.is_open,
        riichi_not_ready=not waits(rest, book.seven_pairs),
        riichi_too_late=book.left < book.rules.riichi_needs_tiles,
    )
