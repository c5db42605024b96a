"""The list of yaku, and the tiles of a reading that earn each."""

from collections.abc import Callable, Sequence
from itertools import combinations

from ..hands import Win
from ..readings import Group, GroupKind, Reading
from ..tiles import DRAGONS, Tile, Tiles
from . import package

# The groups that earn a yaku in one reading, or None if that reading does not have it.
Finder = Callable[[Win, Reading], Sequence[Group] | None]


def _circumstance(win: Win, reading: Reading) -> Sequence[Group]:
    return ()


def _whole(win: Win, reading: Reading) -> Sequence[Group]:
    return reading


def _pung_of(tile: Callable[[Win], Tile]) -> Finder:
    return lambda win, reading: [g for g in reading if g.is_pung and g.first == tile(win)] or None


def _at_least(count: int, test: Callable[[Win, Group], bool]) -> Finder:
    def find(win: Win, reading: Reading) -> Sequence[Group] | None:
        groups = [group for group in reading if test(win, group)]
        return groups if len(groups) >= count else None

    return find


def _together(count: int, test: Callable[[list[Tile]], bool], *, chows: bool = True) -> Finder:
    def find(win: Win, reading: Reading) -> Sequence[Group] | None:
        sets = [group for group in reading if (group.is_chow if chows else group.is_pung)]
        choices = combinations(sorted(sets, key=lambda group: group.first), count)
        return next((some for some in choices if test([g.first for g in some])), None)

    return find


def _three_suits(firsts: list[Tile]) -> bool:
    return [tile.suit for tile in firsts] == list("mps") and len({t.rank for t in firsts}) == 1


def _straight(firsts: list[Tile]) -> bool:
    return [tile.rank for tile in firsts] == [1, 4, 7] and len({t.suit for t in firsts}) == 1


def _concealed_pung(win: Win, group: Group) -> bool:
    return group.is_pung and group.is_concealed(self_draw=win.self_draw)


_OUTSIDE = _at_least(5, lambda _, group: any(tile.is_orphan for tile in group.tiles))
_DRAGONS = _at_least(3, lambda _, group: group.first.is_dragon)
_WINDS = _at_least(4, lambda _, group: group.first.is_wind)
_KANS = _at_least(3, lambda _, group: group.kind is GroupKind.KONG)

YAKU: dict[str, Finder] = {
    "riichi": _circumstance,
    "double_riichi": _circumstance,
    "ippatsu": _circumstance,
    "menzen_tsumo": _circumstance,
    "tanyao": _whole,
    "pinfu": _at_least(4, lambda _, group: group.is_chow),
    "iipeikou": _together(2, lambda firsts: firsts[0] == firsts[1]),
    "haku": _pung_of(lambda _: DRAGONS[0]),
    "hatsu": _pung_of(lambda _: DRAGONS[1]),
    "chun": _pung_of(lambda _: DRAGONS[2]),
    "jikaze": _pung_of(lambda win: win.seat_wind.tile),
    "bakaze": _pung_of(lambda win: win.round_wind.tile),
    "haitei": _circumstance,
    "houtei": _circumstance,
    "rinshan": _circumstance,
    "chankan": _circumstance,
    "chiitoitsu": _at_least(7, lambda _, group: group.kind is GroupKind.PAIR),
    "sanshoku_doujun": _together(3, _three_suits),
    "ittsu": _together(3, _straight),
    "chanta": _OUTSIDE,
    "toitoi": _at_least(4, lambda _, group: group.is_pung),
    "sanankou": _at_least(3, _concealed_pung),
    "sanshoku_doukou": _together(3, _three_suits, chows=False),
    "sankantsu": _KANS,
    "shousangen": _DRAGONS,
    "honroutou": _whole,
    "honitsu": _whole,
    "junchan": _OUTSIDE,
    "ryanpeikou": _together(4, lambda firsts: firsts[0] == firsts[1] and firsts[2] == firsts[3]),
    "chinitsu": _whole,
    "renhou": _circumstance,
}
YAKUMAN: dict[str, Finder] = {
    "kokushi": _whole,
    "kokushi_13": _whole,
    "suuankou": _at_least(4, _concealed_pung),
    "suuankou_tanki": _at_least(4, _concealed_pung),
    "daisangen": _DRAGONS,
    "shousuushii": _WINDS,
    "daisuushii": _WINDS,
    "tsuuiisou": _whole,
    "ryuuiisou": _whole,
    "chinroutou": _whole,
    "chuuren": _whole,
    "junsei_chuuren": _whole,
    "suukantsu": _KANS,
    "tenhou": _circumstance,
    "chiihou": _circumstance,
}
EVERY_YAKU = YAKU | YAKUMAN
DORA = ("dora", "aka_dora", "ura_dora")


def han_of(key: str) -> tuple[int, int]:
    """Han when closed and when open, 0 if it must be closed. 26 marks an optional double."""
    return package.han_of(key)


def earning_tiles(key: str, win: Win, reading: Reading) -> Tiles | None:
    groups = EVERY_YAKU[key](win, reading)
    return None if groups is None else tuple(tile for group in groups for tile in group.tiles)
