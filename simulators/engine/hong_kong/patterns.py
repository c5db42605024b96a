"""The fan table. A pattern is a row and a function that finds the tiles which earn it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..hands import Win
from ..readings import Group, GroupKind, Reading
from ..tiles import Tiles, count_kinds
from .rules import HongKongRules

_NINE_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)


class Facts:
    """What the patterns ask of one reading, worked out once."""

    def __init__(self, win: Win, reading: Reading, rules: HongKongRules) -> None:
        self.win, self.groups, self.rules = win, reading, rules
        self.tiles = win.hand.tiles
        self.pungs = [group for group in reading if group.is_pung]
        self.chows = [group for group in reading if group.is_chow]
        self.pairs = [group for group in reading if group.kind is GroupKind.PAIR]
        self.dragons = [group for group in self.pungs if group.first.is_dragon]
        self.winds = [group for group in self.pungs if group.first.is_wind]
        self.suits = {tile.suit for tile in self.tiles}


# One entry for each time that the pattern counts, holding its tiles (none for a circumstance).
Finder = Callable[[Facts], list[Tiles]]


@dataclass(frozen=True, slots=True)
class Pattern:
    """`fan` is None for a limit hand. `includes` names what is already in its value."""

    key: str
    fan: int | None
    find: Finder
    includes: tuple[str, ...] = ()
    is_bonus: bool = False


def _tiles(groups: Iterable[Group]) -> Tiles:
    return tuple(tile for group in groups for tile in group.tiles)


def _when(test: Callable[[Facts], bool]) -> Finder:
    return lambda hand: [()] if test(hand) else []


def _whole(test: Callable[[Facts], bool]) -> Finder:
    return lambda hand: [_tiles(hand.groups)] if test(hand) else []


def _flag(flag: str) -> Finder:
    return _when(lambda hand: flag in hand.win.flags)


def _exactly(count: int, groups: Sequence[Group]) -> list[Tiles]:
    return [_tiles(groups)] if len(groups) == count else []


def _small_dragons(hand: Facts) -> list[Tiles]:
    pair = [group for group in hand.pairs if group.first.is_dragon]
    return _exactly(3, hand.dragons + pair) if len(pair) == 1 else []


def _small_winds(hand: Facts) -> list[Tiles]:
    pair = [group for group in hand.pairs if group.first.is_wind]
    return _exactly(4, hand.winds + pair) if len(pair) == 1 else []


def _own_bonus(suit: str) -> Finder:
    return lambda hand: [
        (tile,)
        for tile in hand.win.bonus
        if tile.suit == suit and tile.rank == hand.win.seat_wind + 1
    ]


def _bonus_set(suit: str) -> Finder:
    def find(hand: Facts) -> list[Tiles]:
        tiles = tuple(sorted(tile for tile in hand.win.bonus if tile.suit == suit))
        return [tiles] if len(tiles) == 4 else []

    return find


def _concealed_pungs(hand: Facts) -> bool:
    return sum(pung.is_concealed(self_draw=hand.win.self_draw) for pung in hand.pungs) == 4


def _nine_gates(hand: Facts) -> bool:
    if hand.win.hand.melds or len(hand.suits) > 1 or "z" in hand.suits:
        return False
    start = hand.tiles[0].kind // 9 * 9
    held = count_kinds(hand.tiles)[start : start + 9]
    return all(have >= need for have, need in zip(held, _NINE_GATES, strict=True))


def _mixed_terminals(hand: Facts) -> bool:
    orphans = all(tile.is_orphan for tile in hand.tiles)
    return hand.rules.mixed_terminals and orphans and len(hand.pungs) == 4


_TABLE = (
    Pattern("self_drawn", 1, _when(lambda h: h.win.self_draw)),
    Pattern("concealed", 1, _when(lambda h: h.win.hand.is_closed)),
    Pattern("all_chows", 1, lambda h: _exactly(4, h.chows)),
    Pattern("all_pungs", 3, lambda h: _exactly(4, h.pungs)),
    Pattern("mixed_one_suit", 3, _whole(lambda h: len(h.suits) == 2 and "z" in h.suits)),
    Pattern("pure_one_suit", 7, _whole(lambda h: len(h.suits) == 1 and "z" not in h.suits)),
    Pattern("dragon_pung", 1, lambda h: [group.tiles for group in h.dragons]),
    Pattern(
        "seat_wind", 1, lambda h: [g.tiles for g in h.winds if g.first == h.win.seat_wind.tile]
    ),
    Pattern(
        "round_wind", 1, lambda h: [g.tiles for g in h.winds if g.first == h.win.round_wind.tile]
    ),
    Pattern("small_three_dragons", 5, _small_dragons, ("dragon_pung",)),
    Pattern("great_three_dragons", 8, lambda h: _exactly(3, h.dragons), ("dragon_pung",)),
    Pattern("small_four_winds", 6, _small_winds, ("seat_wind", "round_wind")),
    Pattern("seven_pairs", 4, lambda h: _exactly(7, h.pairs), ("concealed",)),
    Pattern("mixed_terminals", 1, _whole(_mixed_terminals)),
    Pattern("no_bonus", 1, _when(lambda h: h.rules.flowers and not h.win.bonus), is_bonus=True),
    Pattern("own_flower", 1, _own_bonus("f"), is_bonus=True),
    Pattern("own_season", 1, _own_bonus("g"), is_bonus=True),
    Pattern("all_flowers", 2, _bonus_set("f"), ("own_flower",), is_bonus=True),
    Pattern("all_seasons", 2, _bonus_set("g"), ("own_season",), is_bonus=True),
    Pattern("last_tile", 1, _flag("last_tile")),
    Pattern("after_kong", 1, _flag("after_kong")),
    Pattern("robbed_kong", 1, _flag("robbed_kong")),
    Pattern("heavenly", None, _flag("heavenly")),
    Pattern("earthly", None, _flag("earthly")),
    Pattern("great_four_winds", None, lambda h: _exactly(4, h.winds)),
    Pattern("all_honours", None, _whole(lambda h: h.suits == {"z"})),
    Pattern("all_terminals", None, _whole(lambda h: all(tile.is_terminal for tile in h.tiles))),
    Pattern(
        "four_kongs", None, lambda h: _exactly(4, [g for g in h.pungs if g.kind is GroupKind.KONG])
    ),
    Pattern("four_concealed_pungs", None, _whole(_concealed_pungs)),
    Pattern("nine_gates", None, _whole(_nine_gates)),
    Pattern("thirteen_orphans", None, _whole(lambda h: h.groups[0].kind is GroupKind.ORPHANS)),
)
PATTERNS = {pattern.key: pattern for pattern in _TABLE}
