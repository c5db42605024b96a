"""The tiles on which a ready hand waits, and furiten."""

from collections.abc import Iterable

from .distance import outlook
from .hands import Hand
from .readings import ALL_SHAPES, Shapes, WaitKind, wait_kind, winning_readings
from .tiles import COPIES, Tile, Tiles


def shape_waits(concealed: Tiles, shapes: Shapes = ALL_SHAPES) -> Tiles:
    """Tiles that complete the concealed part, even if the player has melded every copy."""
    view = outlook(Hand(concealed), shapes)
    return tuple(view.useful) if view.shanten == 0 and len(concealed) % 3 == 1 else ()


def waits(hand: Hand, shapes: Shapes = ALL_SHAPES) -> Tiles:
    """Tiles that complete the hand and of which the player does not hold all four."""
    kinds = [tile.kind for tile in hand.tiles]
    return tuple(t for t in shape_waits(hand.concealed, shapes) if kinds.count(t.kind) < COPIES)


def wait_kinds(hand: Hand, tile: Tile, shapes: Shapes = ALL_SHAPES) -> list[WaitKind]:
    """
    >>> [str(kind) for kind in wait_kinds(Hand.of("12m55p"), Tile.of("3m"))]
    ['edge']
    """
    found = winning_readings(hand.plus(tile), tile, shapes)
    return list(dict.fromkeys(wait_kind(reading) for reading in found))


def furiten_discards(hand: Hand, discards: Iterable[Tile]) -> Tiles:
    """The player's own discards that are among the waits. One is enough to bar ron on all."""
    waiting = shape_waits(hand.concealed)
    return tuple(dict.fromkeys(tile for tile in discards if tile.plain in waiting))


def is_safe_by_furiten(tile: Tile, let_go: Iterable[Tile]) -> bool:
    """Nobody can call ron on a tile that they discarded, or let pass after their riichi."""
    return any(tile.kind == other.kind for other in let_go)
