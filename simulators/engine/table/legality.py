"""What a seat may do on its turn or with another's tile, and why it may not do the rest."""

from collections.abc import Iterator

from ..claims import Obstacle, chows, may_chow, obstacles, pungs_and_kongs
from ..hands import Hand, Meld, MeldKind, is_alike
from ..tiles import Tile, Tiles, without
from .actions import CALLS, EXTRA_MOVES, OWN_KANS, Action, Move
from .state import Blocked, Offer, Player, Table
from .winning import try_win

# The `Illegal` code for each obstacle to a call. The first obstacle that applies is reported.
_REFUSALS = {
    Obstacle.IN_RIICHI: "hand_locked",
    Obstacle.LAST_DISCARD: "wall_too_short",
    Obstacle.NOT_FROM_LEFT: "chi_not_from_left",
    Obstacle.SWAP_CALLING: "swap_call",
}


def holds(player: Player, tiles: Tiles) -> bool:
    return all(player.concealed.count(tile) >= tiles.count(tile) for tile in tiles)


def pon_of(player: Player, tile: Tile) -> Meld | None:
    pons = (meld for meld in player.melds if meld.kind is MeldKind.PON)
    return next((pon for pon in pons if pon.tiles[0].kind == tile.kind), None)


def turn_actions(table: Table) -> tuple[Action, ...]:
    player = table.players[table.turn]
    discards = [
        Action(table.turn, Move.DISCARD, (tile,))
        for tile in dict.fromkeys(player.concealed)
        if _discard_refusal(table, player, tile) is None
    ]
    return (*[one for one in _candidates(table) if turn_refusal(table, one) is None], *discards)


def _discard_refusal(table: Table, player: Player, tile: Tile) -> str | None:
    if player.riichi and tile != table.drawn:
        return "hand_locked"
    return "swap_call" if table.barred and tile.plain in table.barred else None


def _candidates(table: Table) -> Iterator[Action]:
    """In the order in which a page offers them: moves that end the hand come first."""
    seat, player = table.turn, table.players[table.turn]
    yield Action(seat, Move.WIN)
    extras = list(table.variant.extra_moves(table))
    yield from (one for one in extras if not one.tiles)
    kinds = [tile.kind for tile in player.concealed]
    for tile in dict.fromkeys(player.concealed):
        if kinds.count(tile.kind) == 4 and not tile.red:
            first = kinds.index(tile.kind)
            yield Action(seat, Move.CLOSED_KAN, player.concealed[first : first + 4])
        elif player.melds and pon_of(player, tile):
            yield Action(seat, Move.ADDED_KAN, (tile,))
    yield from (one for one in extras if one.tiles)


def turn_refusal(table: Table, action: Action) -> str | None:
    player, move = table.players[table.turn], action.move
    if move is Move.DISCARD:
        tile = action.tiles[0]
        if tile not in player.concealed:
            return "not_in_hand"
        return _discard_refusal(table, player, tile)
    if not holds(player, action.tiles):
        return "not_in_hand"
    if move is Move.WIN:
        return _win_refusal(table, action.seat)
    if move in EXTRA_MOVES:
        return table.variant.extra_move_refusal(table, action)
    return _own_kan_refusal(table, action) if move in OWN_KANS else "not_now"


def _win_refusal(table: Table, seat: int) -> str | None:
    attempt = try_win(table, seat)
    if attempt is None:
        return "incomplete"
    return attempt.reason if isinstance(attempt, Blocked) else None


def _kan_refusal(table: Table) -> str | None:
    return table.variant.kan_refusal(table) if table.left else "wall_too_short"


def _own_kan_refusal(table: Table, action: Action) -> str | None:
    player, tile = table.players[table.turn], action.tiles[0]
    if not (pon_of(player, tile) if action.move is Move.ADDED_KAN else is_alike(action.tiles, 4)):
        return "not_a_meld"
    if table.drawn is None:
        return "not_now"
    return _kan_refusal(table) or table.variant.own_kan_refusal(table, action)


def calls(table: Table, offer: Offer, seat: int) -> list[Action]:
    """The sets that the seat may call with the offered tile."""
    tile, player = offer.tile, table.players[seat]
    kinds = [own.kind for own in player.concealed]
    near = [tile.kind + step in kinds for step in (-2, -1, 1, 2)]
    run = may_chow(seat, offer.seat) and any(near[n] and near[n + 1] for n in range(3))
    # Most discards suit nobody, and building no Hand for them keeps replays cheap.
    if not run and kinds.count(tile.kind) < 2:
        return []
    hand = player.hand
    melds = pungs_and_kongs(hand, tile) + (chows(hand, tile) if run else [])
    return [
        Action(seat, Move(meld.kind), without(meld.tiles, tile))
        for meld in melds
        if _meld_refusal(table, offer, seat, hand, meld) is None
    ]


def _meld_refusal(table: Table, offer: Offer, seat: int, hand: Hand, meld: Meld) -> str | None:
    if offer.kan or pending_abort(table):
        return "not_now"
    from_left, in_riichi = may_chow(seat, offer.seat), bool(table.players[seat].riichi)
    found = obstacles(
        hand, meld, table.rules, from_left=from_left, in_riichi=in_riichi, last=not table.left
    )
    refusal = next((code for obstacle, code in _REFUSALS.items() if obstacle in found), None)
    return refusal or (_kan_refusal(table) if meld.is_kan else None)


def claim_refusal(table: Table, action: Action) -> str:
    """Why an action is not among the seat's choices while answers are collected."""
    offer, seat = table.offer, action.seat
    fallback = "not_now" if table.choices[seat] else "not_your_turn"
    if offer is None or seat == offer.seat or any(one.seat == seat for one in table.answers):
        return fallback
    if action.move is Move.WIN:
        return _win_refusal(table, seat) or fallback
    if action.move not in CALLS:
        return fallback
    hand = table.players[seat].hand
    for meld in pungs_and_kongs(hand, offer.tile) + chows(hand, offer.tile):
        if Action(seat, Move(meld.kind), without(meld.tiles, offer.tile)) == action:
            return _meld_refusal(table, offer, seat, hand, meld) or fallback
    return "not_a_meld" if holds(table.players[seat], action.tiles) else "not_in_hand"


def pending_abort(table: Table) -> str | None:
    return table.variant.pending_abort(table)
