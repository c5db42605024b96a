"""The rows of the rule tables, from the engine. book/tables.jinja lays them out."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from simulators.display.words.riichi import FU
from simulators.engine.games import RIICHI
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.patterns import PATTERNS
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import Value, choices_of
from simulators.engine.riichi.points import LIMITS, MANGAN, Price, Worth, exists, price
from simulators.engine.riichi.rules import PRESETS, UNCONFIRMED, RiichiRules
from simulators.engine.riichi.scoring import score
from simulators.engine.riichi.transfers import deltas, noten
from simulators.engine.riichi.yaku import YAKU, YAKUMAN, han_of
from simulators.engine.table.wall import tiles_of
from simulators.engine.tiles import BONUS, SEATS, Tiles, Wind
from simulators.engine.variant import Rules

from .arguments import Arguments

USUAL_FU = (20, 25, 30, 40, 50, 60, 70)
_EXAMPLE_FAN = 4
# Between them these hands earn every kind of fu.
_FU_HANDS = (
    "222m111p77z12s3s+555s self flags=haitei",
    "11z46s5s+999p+2222m+1111p seat=E flags=houtei",
    "123m456p3z3z+(2222s)+(9999s) flags=riichi",
    "567p345s88s34m5m+234m flags=houtei",
    "2255m3388p44s11z77z",
)
_MAIN_OPTIONS = (
    "length",
    "start_points",
    "return_points",
    "uma",
    "red_fives",
    "kiriage",
    "head_bump",
    "tobi",
    "chonbo",
)
_OF_FLOWERS = ("flowers", "bonus_counts")
# Patterns that count only if the option of the same name is on.
_OPTIONAL = ("seven_pairs", "mixed_terminals", "renhou")


class Payments(NamedTuple):
    """The payments for one value; None where no hand can have it."""

    ron: Price | None
    tsumo: Price | None


def _in_play(key: str, rules: Rules) -> bool:
    return key not in _OPTIONAL or bool(getattr(rules, key))


def tile_counts(rules: Rules) -> dict[str, int]:
    every = tiles_of(rules)
    counts = {
        "suits": sum(not tile.is_honour and not tile.is_bonus for tile in every),
        "winds": sum(tile.is_wind for tile in every),
        "dragons": sum(tile.is_dragon for tile in every),
        "bonus": sum(tile.is_bonus for tile in every),
    }
    return {kind: count for kind, count in counts.items() if count}


def bonus_seats() -> list[tuple[Wind, Tiles]]:
    return [(wind, tuple(tile for tile in BONUS if tile.rank == wind + 1)) for wind in Wind]


def fan(rules: HongKongRules) -> dict[str, int]:
    return {
        key: pattern.fan
        for key, pattern in PATTERNS.items()
        if pattern.fan and _in_play(key, rules) and (rules.flowers or not pattern.is_bonus)
    }


def limit_hands() -> list[str]:
    return [key for key, pattern in PATTERNS.items() if pattern.fan is None]


def fan_payments(rules: HongKongRules, first: int = 0) -> list[tuple[int, int, int, int]]:
    """Fan, what the discarder pays, what the other two pay, and each share of a self-draw."""
    return [
        (
            count,
            *payment.shares(count, rules, self_draw=False)[:2],
            payment.shares(count, rules, self_draw=True)[0],
        )
        for count in range(first, rules.limit + 1)
    ]


def scales(rules: HongKongRules) -> dict[Value, list[int]]:
    return {
        scale: [payment.points(n, replace(rules, scale=str(scale))) for n in range(rules.limit + 1)]
        for scale in choices_of(HongKongRules)["scale"]
    }


def schemes(rules: HongKongRules) -> dict[Value, list[tuple[int, int, int]]]:
    return {
        scheme: [
            payment.shares(_EXAMPLE_FAN, replace(rules, payment=str(scheme)), self_draw=self_draw)
            for self_draw in (False, True)
        ]
        for scheme in choices_of(HongKongRules)["payment"]
    }


def yaku_han(key: str, rules: RiichiRules) -> tuple[int, int]:
    closed, opened = han_of(key)
    return closed, 0 if key == "tanyao" and not rules.open_tanyao else opened


def yaku(rules: RiichiRules) -> dict[str, tuple[int, int]]:
    rows = {key: yaku_han(key, rules) for key in YAKU if _in_play(key, rules)}
    return dict(sorted(rows.items(), key=lambda row: row[1][0]))


def most_yakuman(key: str) -> int:
    """0 for an ordinary yaku, 2 for a yakuman that some rules double."""
    return han_of(key)[0] // LIMITS["yakuman"][0]


def yakuman(rules: RiichiRules) -> dict[str, int]:
    """How many yakuman each is worth. Without doubles, the special waits need no line."""
    times = {key: most_yakuman(key) for key in YAKUMAN}
    if rules.double_yakuman:
        return times
    return {key: 1 for key in times if times[key] == 1 or key == "daisuushii"}


def fu(rules: RiichiRules) -> dict[str, int]:
    wins = [Arguments(hand.split(), RIICHI).win() for hand in _FU_HANDS]
    found = {line.key: line.fu for win in wins for line in score(win, rules).fu_lines}
    return {key: found[key] for key in FU}


def _cell(worth: Worth, rules: RiichiRules, dealer: bool) -> Payments:
    ron, tsumo = (
        price(worth, rules, dealer=dealer, self_draw=way) if exists(worth, self_draw=way) else None
        for way in (False, True)
    )
    return Payments(ron, tsumo)


def riichi_points(rules: RiichiRules, dealer: bool) -> dict[int, list[Payments]]:
    return {
        points: [_cell(Worth(han, points), rules, dealer) for han in range(1, MANGAN.han)]
        for points in USUAL_FU
    }


def limits(rules: RiichiRules) -> list[tuple[str, str, list[Payments]]]:
    """Each limit's name, its range of han, and its payments to a non-dealer and to the dealer."""
    starts = [han for han, _ in LIMITS.values()]
    ends = [han - 1 for han in starts[1:]] + [0]
    rows = []
    for name, first, last in zip(LIMITS, starts, ends, strict=True):
        span = str(first) if first == last else f"{first}–{last}" if last else f"{first}+"
        if not rules.counted_yakuman:
            span = {"sanbaiman": f"{first}+", "yakuman": ""}.get(name, span)
        worth = Worth(first, yakuman=int(name == "yakuman"))
        rows.append((name, span, [_cell(worth, rules, dealer) for dealer in (False, True)]))
    return rows


def noten_payments() -> list[tuple[int, int, int]]:
    """How many are tenpai, what each of them gains, and what each of the others loses."""
    changes = {count: deltas(noten(frozenset(range(count)))) for count in SEATS[1:]}
    return [(count, change[0], change[-1]) for count, change in changes.items()]


def by_preset(option: str) -> dict[Value, list[tuple[str, bool]]]:
    """For each value of an option, the presets that have it and whether that is confirmed."""
    found: dict[Value, list[tuple[str, bool]]] = {}
    for name, rules in PRESETS.items():
        found.setdefault(getattr(rules, option), []).append((name, option not in UNCONFIRMED[name]))
    return found


def unconfirmed(options: Iterable[str]) -> bool:
    return any(option in doubts for option in options for doubts in UNCONFIRMED.values())


def alternatives(option: str) -> tuple[Value, list[Value]]:
    """A Hong Kong option's usual value, and its others."""
    usual = getattr(HongKongRules(), option)
    return usual, [value for value in choices_of(HongKongRules)[option] if value != usual]


def hong_kong_options(rules: HongKongRules) -> list[str]:
    """The options that the printable sheet lists."""
    return [name for name in choices_of(HongKongRules) if rules.flowers or name not in _OF_FLOWERS]


def riichi_options(rules: RiichiRules, preset: str) -> list[str]:
    """The options on the printable sheet: the main ones, and any that differ from the preset."""
    stated = {*_MAIN_OPTIONS, *rules.differences(PRESETS[preset])}
    return [name for name in choices_of(RiichiRules) if name in stated]


def pattern_fan(key: str) -> int | None:
    return PATTERNS[key].fan
