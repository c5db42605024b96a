"""Which sets a discard lets a player call, and whose claim comes first. For every game."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import product

from .hands import Hand, Meld, MeldKind
from .tiles import PLAYING, Tile, Tiles, after, without
from .variant import Rules, variant_of

PRIORITY = {"win": 3, "kan": 2, "pon": 2, "chi": 1}


class Obstacle(StrEnum):
    """Why a set may not be called, in the order in which a referee would name the reasons."""

    NOT_FROM_LEFT = "not_from_left"
    LAST_DISCARD = "last_discard"
    IN_RIICHI = "in_riichi"
    SWAP_CALLING = "swap_calling"


def chows(hand: Hand, tile: Tile, source: int | None = None) -> list[Meld]:
    """Every sequence that the tile would finish, wherever it came from."""
    if tile.is_honour:
        return []
    found = []
    for offsets in ((-2, -1), (-1, 1), (1, 2)):
        if all(1 <= tile.rank + offset <= 9 for offset in offsets):
            held = [
                dict.fromkeys(t for t in hand.concealed if t.kind == tile.kind + offset)
                for offset in offsets
            ]
            found += [Meld(MeldKind.CHI, (tile, *own), tile, source) for own in product(*held)]
    return found


def pungs_and_kongs(hand: Hand, tile: Tile, source: int | None = None) -> list[Meld]:
    same = [own for own in hand.concealed if own.kind == tile.kind]
    pairs = dict.fromkeys((tuple(same[-2:]), tuple(same[:2]))) if len(same) >= 2 else {}
    found = [Meld(MeldKind.PON, (tile, *pair), tile, source) for pair in pairs]
    return found + [Meld(MeldKind.KAN, (tile, *same), tile, source) for _ in same[2:]]


def may_chow(seat: int, discarder: int) -> bool:
    return seat == after(discarder)[0]


def after_call(hand: Hand, meld: Meld) -> Hand:
    own = without(meld.tiles, meld.called) if meld.called else meld.tiles
    return Hand(without(hand.concealed, *own), (*hand.melds, meld))


def swap_tiles(meld: Meld) -> Tiles:
    """What riichi bars from being discarded straight after this call."""
    if meld.called is None:
        return ()
    called = meld.called.plain
    if meld.kind is MeldKind.CHI:
        if meld.called == meld.tiles[0] and called.rank <= 6:
            return called, PLAYING[called.kind + 3]
        if meld.called == meld.tiles[2] and called.rank >= 4:
            return called, PLAYING[called.kind - 3]
    return (called,)


def leaves_a_discard(hand: Hand, meld: Meld) -> bool:
    barred = swap_tiles(meld)
    return meld.is_kan or any(t.plain not in barred for t in after_call(hand, meld).concealed)


def barred_discards(meld: Meld, rules: Rules) -> Tiles:
    """What these rules forbid a player to discard straight after the call."""
    return swap_tiles(meld) if variant_of(rules).bars_swap_calls(rules) else ()


def obstacles(
    hand: Hand,
    meld: Meld,
    rules: Rules,
    *,
    from_left: bool,
    in_riichi: bool = False,
    last: bool = False,
) -> set[Obstacle]:
    """Every rule against calling a set that the tiles allow. `last` is for the last discard."""
    found = {
        Obstacle.NOT_FROM_LEFT: meld.kind is MeldKind.CHI and not from_left,
        Obstacle.LAST_DISCARD: last,
        Obstacle.IN_RIICHI: in_riichi,
        Obstacle.SWAP_CALLING: bool(barred_discards(meld, rules))
        and not leaves_a_discard(hand, meld),
    }
    return {obstacle for obstacle, holds in found.items() if holds}


def strongest(claims: Mapping[int, str], discarder: int) -> list[int]:
    """The seats with the highest claim (a key of PRIORITY), nearest the discarder first."""
    top = max((PRIORITY[claim] for claim in claims.values()), default=0)
    return [seat for seat in after(discarder) if seat in claims and PRIORITY[claims[seat]] == top]
