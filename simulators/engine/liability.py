"""Tests for the called sets that can make the player who fed them liable for the hand."""

from collections.abc import Sequence

from .hands import SETS, Meld
from .tiles import DRAGONS, WINDS


def last_honour_set(melds: Sequence[Meld], called: Meld) -> str:
    """`dragons` or `winds` if, with the set just called, the melds show all of them."""
    firsts = {meld.tiles[0] for meld in melds}
    if called.tiles[0].is_dragon and firsts.issuperset(DRAGONS):
        return "dragons"
    return "winds" if firsts.issuperset(WINDS) else ""


def has_four_kans(melds: Sequence[Meld]) -> bool:
    return sum(meld.is_kan for meld in melds) == SETS
