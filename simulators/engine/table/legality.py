"""What a seat may do on its turn or with another's tile, and why it may not do the rest."""

from collections.abc import Iterator

from ..claims import chows, leaves_a_discard, may_chow, pungs_and_kongs
from ..hands import Hand, Meld, MeldKind, is_alike
from ..readings import ALL_SHAPES, readings
from ..riichi.outcomes import is_tenpai
from ..riichi.points import STICK
from ..riichi.rules import RiichiRules
from ..tiles import Tile, Tiles, without
from ..waits import shape_waits, waits
from .actions import CALLS, OWN_KANS, Action, Move
from .readiness import may_become_ready, waits_of
from .state import Blocked, Offer, Player, Table
from .wall import MOST_KANS
from .winning import try_win

ORPHANS_TO_ABORT = 9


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
    seat, player = table.turn, table.players[table.turn]
    tiles = dict.fromkeys(player.concealed)
    yield Action(seat, Move.WIN)
    if not player.pond:
        yield Action(seat, Move.NINE_TERMINALS)
    kinds = [tile.kind for tile in player.concealed]
    for tile in tiles:
        if kinds.count(tile.kind) == 4 and not tile.red:
            first = kinds.index(tile.kind)
            yield Action(seat, Move.CLOSED_KAN, player.concealed[first : first + 4])
        elif player.melds and pon_of(player, tile):
            yield Action(seat, Move.ADDED_KAN, (tile,))
    if _riichi_refusal(table) is None and may_become_ready(player.concealed):
        for tile in tiles:
            if waits_of(without(player.concealed, tile), ALL_SHAPES):
                yield Action(seat, Move.RIICHI, (tile,))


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
    if move is Move.RIICHI:
        refusal = _riichi_refusal(table)
        if refusal is None and isinstance(table.rules, RiichiRules):
            return None if is_tenpai(player.hand.minus(*action.tiles), table.rules) else "not_ready"
        return refusal
    if move is Move.NINE_TERMINALS:
        return _abort_refusal(table)
    return _own_kan_refusal(table, action) if move in OWN_KANS else "not_now"


def _win_refusal(table: Table, seat: int) -> str | None:
    tried = try_win(table, seat)
    if tried is None:
        return "incomplete"
    return tried.reason if isinstance(tried, Blocked) else None


def _riichi_refusal(table: Table) -> str | None:
    rules, player = table.rules, table.players[table.turn]
    if not isinstance(rules, RiichiRules):
        return "not_in_rules"
    if player.riichi:
        return "hand_locked"
    if any(meld.is_open for meld in player.melds):
        return "hand_open"
    if rules.riichi_needs_points and table.standing.scores[table.turn] < STICK:
        return "riichi_without_points"
    return "wall_too_short" if table.left < rules.riichi_needs_tiles else None


def _abort_refusal(table: Table) -> str | None:
    if not isinstance(table.rules, RiichiRules) or not table.rules.nine_terminals:
        return "not_in_rules"
    if not table.is_first_turn(table.turn):
        return "not_now"
    orphans = {tile for tile in table.players[table.turn].concealed if tile.is_orphan}
    return None if len(orphans) >= ORPHANS_TO_ABORT else "too_few_terminals"


def _kan_refusal(table: Table) -> str | None:
    if not table.left:
        return "wall_too_short"
    if isinstance(table.rules, RiichiRules) and len(table.kans) == MOST_KANS:
        return "fifth_kan"
    return None


def _own_kan_refusal(table: Table, action: Action) -> str | None:
    player, tile, rules = table.players[table.turn], action.tiles[0], table.rules
    if not (pon_of(player, tile) if action.move is Move.ADDED_KAN else is_alike(action.tiles, 4)):
        return "not_a_meld"
    if table.drawn is None:
        return "not_now"
    if refusal := _kan_refusal(table):
        return refusal
    if not player.riichi or not isinstance(rules, RiichiRules):
        return None
    if tile.kind != table.drawn.kind:
        return "hand_locked"
    before = player.hand.minus(table.drawn)
    kan = Meld(MeldKind.CLOSED_KAN, action.tiles)
    after = Hand(without(player.concealed, *kan.tiles), (*player.melds, kan))
    if waits(before) != waits(after) or player.waits != shape_waits(after.concealed):
        return "kan_changes_wait"
    if rules.kan_keeps_shape and not _always_a_pung(before, tile.plain):
        return "kan_changes_shape"
    return None


def _always_a_pung(hand: Hand, tile: Tile) -> bool:
    return all(
        any(group.is_pung and group.first == tile for group in reading)
        for wait in waits(hand)
        for reading in readings(hand.plus(wait))
    )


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
    rules = table.rules
    if offer.kan or pending_abort(table):
        return "not_now"
    if table.players[seat].riichi:
        return "hand_locked"
    if not table.left:
        return "wall_too_short"
    if meld.is_kan:
        return _kan_refusal(table)
    if meld.kind is MeldKind.CHI and not may_chow(seat, offer.seat):
        return "chi_not_from_left"
    if isinstance(rules, RiichiRules) and not rules.swap_calling:
        return None if leaves_a_discard(hand, meld) else "swap_call"
    return None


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
    """The abortive draw that follows the latest discard unless somebody wins on it."""
    rules, players = table.rules, table.players
    if not isinstance(rules, RiichiRules):
        return None
    if rules.four_kans and table.back == MOST_KANS and len(set(table.kans)) > 1:
        return "four_kans"
    if rules.four_riichi and players[0].riichi and all(one.riichi for one in players):
        return "four_riichi"
    if rules.four_winds and len(players[0].pond) == 1:
        first = players[0].pond[0].tile
        alike = all([d.tile for d in one.pond] == [first] and not one.melds for one in players)
        return "four_winds" if alike and first.is_wind else None
    return None
