"""Whether a seat may win now: the circumstances of the win, its score and what bars it."""

from ..hands import Hand, Win
from ..readings import GroupKind, readings
from ..tiles import Tile
from ..variant import Score, score, shapes_of
from .state import Blocked, Furiten, Table, Victory
from .wall import indicators_in


def furiten_of(table: Table, seat: int) -> Furiten | None:
    return table.variant.furiten(table, seat)


def try_win(table: Table, seat: int, *, ura: bool = False) -> Victory | Blocked | None:
    """The win on the offered or drawn tile, or None if that tile does not complete the hand.

    Ura dora count only on request, since a blocked win's score is shown during play.
    """
    player, offer = table.players[seat], table.offer
    tile = offer.tile if offer else table.drawn
    if tile is None or tile.plain not in player.waits:
        return None
    hand = Hand((*player.concealed, tile), player.melds) if offer else player.hand
    if offer and offer.kan and not offer.kan.is_open and not _robs_closed_kan(table, hand):
        return None
    win = _win(table, seat, hand, tile, ura and player.paid_stick)
    value = score(win, table.rules)
    if blocked := _blocked(table, seat, tile, value):
        return blocked
    return Victory(seat, win, value, player.liable)


def _blocked(table: Table, seat: int, tile: Tile, value: Score) -> Blocked | None:
    source = table.offer.seat if table.offer else None
    if value.reason:
        return Blocked(value.reason, tile, source, value)
    furiten = furiten_of(table, seat) if table.offer else None
    reason = table.variant.bars_tile(furiten, tile) if furiten else None
    return Blocked(reason, tile, source, value, furiten) if reason else None


def _robs_closed_kan(table: Table, hand: Hand) -> bool:
    rules = table.rules
    allowed = table.variant.orphans_rob_closed_kan(rules)
    return allowed and readings(hand, shapes_of(rules))[0][0].kind is GroupKind.ORPHANS


def _win(table: Table, seat: int, hand: Hand, tile: Tile, ura: bool) -> Win:
    player, flags = table.players[seat], table.variant.win_flags(table, seat)
    return Win(
        hand,
        tile,
        self_draw=table.offer is None,
        seat_wind=table.standing.wind_of(seat),
        round_wind=table.standing.round_wind,
        flags=frozenset(flag for flag, holds in flags.items() if holds),
        bonus=player.bonus,
        dora_indicators=table.indicators,
        ura_indicators=indicators_in(table.wall, table.indicators_up * ura, ura=True),
    )
