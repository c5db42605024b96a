"""The value of a riichi hand: its reading, yaku, fu and price."""

from dataclasses import dataclass, replace

from ..conditions import check_flags
from ..hands import Win
from ..readings import GroupKind, Reading, winning_group, winning_readings
from ..refusals import Impossible
from ..tiles import Tiles
from . import package
from .dora import MOST_INDICATORS, dora_in
from .points import MANGAN, YAKUMAN_HAN, Price, Worth, price
from .rules import RiichiRules
from .yaku import EVERY_YAKU, YAKUMAN, earning_tiles

FLAGS = {
    "riichi": ("closed",),
    "double_riichi": ("closed",),
    "ippatsu": ("riichi",),
    "haitei": ("self_draw",),
    "houtei": ("discard",),
    "rinshan": ("self_draw", "kong"),
    "chankan": ("discard", "only_copy"),
    "tenhou": ("dealer", "self_draw", "no_melds"),
    "chiihou": ("non_dealer", "self_draw", "no_melds"),
    "renhou": ("non_dealer", "discard", "no_melds"),
}
_CLASHES = (
    ("riichi", "double_riichi"),
    ("haitei", "rinshan"),
    ("houtei", "chankan"),
    ("ippatsu", "rinshan"),
    *(
        (first_turn, later)
        for first_turn in ("tenhou", "chiihou", "renhou")
        for later in ("riichi", "double_riichi", "haitei", "houtei", "chankan")
    ),
)
_ORDER = list(EVERY_YAKU)


@dataclass(frozen=True, slots=True)
class YakuLine:
    key: str
    han: int
    tiles: Tiles = ()

    @property
    def value(self) -> int:
        return self.han


@dataclass(frozen=True, slots=True)
class FuLine:
    key: str
    fu: int
    tiles: Tiles = ()


@dataclass(frozen=True, slots=True)
class HanScore:
    """`reason` is None for a win, else `incomplete` or `no_yaku` (`lines` then holds any dora)."""

    reason: str | None
    reading: Reading = ()
    lines: tuple[YakuLine, ...] = ()
    fu_lines: tuple[FuLine, ...] = ()
    price: Price | None = None

    @property
    def wins(self) -> bool:
        return self.reason is None

    @property
    def worth(self) -> Worth:
        return self.price.worth if self.price else Worth(0, 0)

    @property
    def value(self) -> int:
        return self.worth.han

    @property
    def points(self) -> int:
        return self.price.total if self.price else 0

    @property
    def yaku(self) -> dict[str, int]:
        return {line.key: line.han for line in self.lines}


def score(win: Win, rules: RiichiRules) -> HanScore:
    """
    >>> from simulators.engine.hands import Hand, Tile
    >>> result = score(Win(Hand.of("234567m23488p456s"), Tile.of("2m")), RiichiRules())
    >>> result.yaku, result.points
    ({'tanyao': 1, 'pinfu': 1}, 2000)
    """
    _check(win)
    found = winning_readings(win.hand, win.tile)
    if not found:
        return HanScore("incomplete")
    usual = _score(win, found, rules)
    if "renhou" in win.flags and rules.renhou and usual.worth.han < MANGAN.han:
        cost = price(MANGAN, rules, dealer=False, self_draw=False)
        worth = replace(MANGAN, fu=_total(_fu_lines(win, usual.reading, rules)))
        lines = (YakuLine("renhou", MANGAN.han),)
        return HanScore(None, usual.reading, lines, (), replace(cost, worth=worth))
    return usual


def _check(win: Win) -> None:
    check_flags(win, FLAGS, _CLASHES)
    if win.bonus:
        raise Impossible("bonus_in_riichi")
    if max(len(win.dora_indicators), len(win.ura_indicators)) > MOST_INDICATORS:
        raise Impossible("too_many_indicators", count=MOST_INDICATORS)


def _score(win: Win, found: list[Reading], rules: RiichiRules) -> HanScore:
    extras = dora_in(win, red_fives=rules.red_fives)
    dora = [YakuLine(key, len(tiles), tiles) for key, tiles in extras.items()]
    judged = package.judge(win, rules, sum(line.han for line in dora))
    if not judged.yaku:
        return HanScore("no_yaku", found[0], tuple(dora))
    reading = _reading_of(judged, win, found)
    lines = [
        YakuLine(key, judged.yaku[key], earning_tiles(key, win, reading) or ())
        for key in sorted(judged.yaku, key=_ORDER.index)
    ]
    yakuman = 0
    if lines[0].key in YAKUMAN:
        lines = lines if rules.yakuman_add_up else [max(lines, key=lambda line: line.han)]
        yakuman = sum(line.han for line in lines) // YAKUMAN_HAN
    else:
        lines += dora
    fu_lines = _fu_lines(win, reading, rules)
    worth = Worth(sum(line.han for line in lines), _total(fu_lines), yakuman)
    cost = price(worth, rules, dealer=win.is_dealer, self_draw=win.self_draw)
    return HanScore(None, reading, tuple(lines), fu_lines, cost)


def _reading_of(judged: package.YakuAndFu, win: Win, found: list[Reading]) -> Reading:
    """The package does not return its reading, so find the one with the same yaku and fu."""
    if len(found) == 1:
        return found[0]
    return next(
        reading
        for reading in found
        if all(earning_tiles(key, win, reading) is not None for key in judged.yaku)
        and sorted(package.fu_items(win, reading)) == sorted(judged.fu)
    )


def _fu_lines(win: Win, reading: Reading, rules: RiichiRules) -> tuple[FuLine, ...]:
    if reading[0].kind is GroupKind.ORPHANS:
        return ()
    if len(reading) == 7:
        return (FuLine("seven_pairs", package.fu_items(win, reading)[0][1]),)
    pungs = (group for group in reading if group.is_pung)
    pair = next(group for group in reading if group.kind is GroupKind.PAIR)
    *items, (_, start) = package.fu_items(win, reading)
    lines = [FuLine("base", 20)] + [FuLine("closed_ron", start - 20)] * (start > 20)
    for key, fu in items:
        tiles: Tiles = ()
        if key == "hand_without_fu" and win.self_draw:
            key = "tsumo"  # the package reports these two self-draw fu as `hand_without_fu`
        elif key.endswith(("_pon", "_kan")):
            tiles = next(pungs).tiles
        elif key.endswith("valued_pair"):
            tiles = pair.tiles
        elif key in ("penchan", "kanchan", "pair_wait"):
            tiles = winning_group(reading).tiles
        lines.append(FuLine(key, rules.double_wind_fu if key.startswith("double") else fu, tiles))
    return tuple(lines)


def _total(lines: tuple[FuLine, ...]) -> int:
    exact = sum(line.fu for line in lines)
    return exact if len(lines) == 1 else -(-exact // 10) * 10
