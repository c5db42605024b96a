"""The rules of riichi while a hand is played: its own moves, furiten and abortive draws."""

from collections.abc import Iterator
from typing import cast

from ..hands import Hand, Meld, MeldKind
from ..readings import ALL_SHAPES, readings
from ..table import Action, Furiten, Move, Table
from ..table.readiness import may_become_ready, waits_of
from ..table.wall import MOST_KANS
from ..tiles import Tile, without
from ..waits import shape_waits, waits
from .outcomes import is_tenpai
from .points import STICK
from .rules import RiichiRules

ORPHANS_TO_ABORT = 9


def rules_at(table: Table) -> RiichiRules:
    return cast(RiichiRules, table.rules)


def extra_moves(table: Table) -> Iterator[Action]:
    seat, player = table.turn, table.players[table.turn]
    if not player.pond:
        yield Action(seat, Move.NINE_TERMINALS)
    if _riichi_refusal(table) is None and may_become_ready(player.concealed):
        for tile in dict.fromkeys(player.concealed):
            if waits_of(without(player.concealed, tile), ALL_SHAPES):
                yield Action(seat, Move.RIICHI, (tile,))


def extra_move_refusal(table: Table, action: Action) -> str | None:
    if action.move is Move.NINE_TERMINALS:
        return _abort_refusal(table)
    if refusal := _riichi_refusal(table):
        return refusal
    kept = table.players[table.turn].hand.minus(*action.tiles)
    return None if is_tenpai(kept, rules_at(table)) else "not_ready"


def _riichi_refusal(table: Table) -> str | None:
    rules, player = rules_at(table), table.players[table.turn]
    if player.riichi:
        return "hand_locked"
    if any(meld.is_open for meld in player.melds):
        return "hand_open"
    if rules.riichi_needs_points and table.standing.scores[table.turn] < STICK:
        return "riichi_without_points"
    return "wall_too_short" if table.left < rules.riichi_needs_tiles else None


def _abort_refusal(table: Table) -> str | None:
    if not rules_at(table).nine_terminals:
        return "not_in_rules"
    if not table.is_first_turn(table.turn):
        return "not_now"
    orphans = {tile for tile in table.players[table.turn].concealed if tile.is_orphan}
    return None if len(orphans) >= ORPHANS_TO_ABORT else "too_few_terminals"


def own_kan_refusal(table: Table, action: Action) -> str | None:
    """In riichi, only the drawn tile may make a kong, and only if that changes no wait."""
    player, tile = table.players[table.turn], action.tiles[0]
    if not player.riichi or table.drawn is None:
        return None
    if tile.kind != table.drawn.kind:
        return "hand_locked"
    before = player.hand.minus(table.drawn)
    kan = Meld(MeldKind.CLOSED_KAN, action.tiles)
    after = Hand(without(player.concealed, *kan.tiles), (*player.melds, kan))
    if waits(before) != waits(after) or player.waits != shape_waits(after.concealed):
        return "kan_changes_wait"
    if rules_at(table).kan_keeps_shape and not _always_a_pung(before, tile.plain):
        return "kan_changes_shape"
    return None


def _always_a_pung(hand: Hand, tile: Tile) -> bool:
    return all(
        any(group.is_pung and group.first == tile for group in reading)
        for wait in waits(hand)
        for reading in readings(hand.plus(wait))
    )


def win_flags(table: Table, seat: int) -> dict[str, bool]:
    player, offer = table.players[seat], table.offer
    first, dealer = table.is_first_turn(seat), seat == table.standing.dealer
    flags = {player.riichi: bool(player.riichi), "ippatsu": player.ippatsu}
    if offer is None:
        return flags | {
            "rinshan": table.after_kan,
            "haitei": not table.left and not table.after_kan,
            "tenhou" if dealer else "chiihou": first,
        }
    if offer.kan:
        return flags | {"chankan": True}
    return flags | {"houtei": not table.left, "renhou": rules_at(table).renhou and first}


def furiten(table: Table, seat: int) -> Furiten | None:
    player = table.players[seat]
    if own := [one.tile for one in player.pond if one.tile.plain in player.waits]:
        return Furiten("discard", tuple(dict.fromkeys(own)))
    if player.passed:
        return Furiten("riichi" if player.riichi else "temporary", player.passed)
    return None


def pending_abort(table: Table) -> str | None:
    rules, players = rules_at(table), table.players
    if rules.four_kans and table.back == MOST_KANS and len(set(table.kans)) > 1:
        return "four_kans"
    if rules.four_riichi and players[0].riichi and all(one.riichi for one in players):
        return "four_riichi"
    if rules.four_winds and len(players[0].pond) == 1:
        first = players[0].pond[0].tile
        alike = all([d.tile for d in one.pond] == [first] and not one.melds for one in players)
        return "four_winds" if alike and first.is_wind else None
    return None
