"""Whether a seat may win now: the circumstances of the win, its score and what bars it."""

from ..games import Score, score, shapes_of
from ..hands import Hand, Win
from ..hong_kong.rules import HongKongRules
from ..readings import GroupKind, readings
from ..riichi.rules import RiichiRules
from ..tiles import Tile
from .state import Blocked, Furiten, Table, Victory
from .wall import indicators_in


def furiten_of(table: Table, seat: int) -> Furiten | None:
    player = table.players[seat]
    if isinstance(table.rules, HongKongRules):
        return Furiten("passed_win", player.passed) if player.passed else None
    if player.waits:
        own = [one.tile for one in player.pond if one.tile.plain in player.waits]
        if own:
            return Furiten("discard", tuple(dict.fromkeys(own)))
    if player.passed:
        return Furiten("riichi" if player.riichi else "temporary", player.passed)
    return None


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
    if furiten is None:
        return None
    if furiten.kind != "passed_win":
        return Blocked("furiten", tile, source, value, furiten)
    return Blocked("passed_win", tile, source, value, furiten) if tile in furiten.tiles else None


def _robs_closed_kan(table: Table, hand: Hand) -> bool:
    rules = table.rules
    allowed = rules.orphans_rob_kan if isinstance(rules, RiichiRules) else rules.orphans_rob_kong
    return allowed and readings(hand, shapes_of(rules))[0][0].kind is GroupKind.ORPHANS


def _win(table: Table, seat: int, hand: Hand, tile: Tile, ura: bool) -> Win:
    player, rules = table.players[seat], table.rules
    flags = (
        _riichi_flags(table, seat, rules)
        if isinstance(rules, RiichiRules)
        else _hong_kong_flags(table, seat)
    )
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


def _riichi_flags(table: Table, seat: int, rules: RiichiRules) -> dict[str, bool]:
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
    return flags | {"houtei": not table.left, "renhou": rules.renhou and first}


def _hong_kong_flags(table: Table, seat: int) -> dict[str, bool]:
    offer, dealer = table.offer, table.standing.dealer
    if offer and offer.kan:
        return {"robbed_kong": True}
    first = table.is_first_turn(seat)
    return {
        "last_tile": not table.left,
        "after_kong": offer is None and table.after_kan,
        "heavenly": offer is None and first and seat == dealer,
        "earthly": offer is not None and first and offer.seat == dealer,
    }
