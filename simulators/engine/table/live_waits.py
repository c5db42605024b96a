"""What a seat's hand waits on, with the copies that it has not seen."""

from collections import Counter

from ..tiles import COPIES, Tile, without
from ..variant import shapes_of
from .readiness import may_become_ready, waits_of
from .view import View

LiveWaits = dict[Tile, int]


def live_waits(view: View) -> LiveWaits:
    """Of the hand without the tile just drawn. Empty unless that is ready."""
    return _without(view, view.drawn)


def waits_by_discard(view: View) -> dict[Tile, LiveWaits]:
    """For each held tile whose discard would leave the hand ready."""
    concealed = view.hand.concealed
    if len(concealed) % 3 != 2 or not may_become_ready(concealed):
        return {}
    return {tile: waits for tile in dict.fromkeys(concealed) if (waits := _without(view, tile))}


def _without(view: View, tile: Tile | None) -> LiveWaits:
    concealed = view.hand.concealed
    waits = waits_of(without(concealed, tile) if tile else concealed, shapes_of(view.rules))
    if not waits:
        return {}
    seen = Counter(one.kind for one in (*view.seen, *view.hand.tiles))
    return {wait: COPIES - seen[wait.kind] for wait in waits}
