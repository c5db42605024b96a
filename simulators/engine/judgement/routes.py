"""The ways in which a hand might come to win, each with the fan or han that it would have."""

from collections.abc import Iterator
from typing import NamedTuple

from ..hands import SETS, MeldKind
from ..hong_kong.patterns import PATTERNS
from ..hong_kong.rules import HongKongRules
from ..riichi.rules import RiichiRules
from ..riichi.yaku import han_of
from ..table import SeatView
from ..tiles import PLAYING, Tiles
from .position import Position
from .targets import HONOURS, SIMPLES, SUITS, Holding, Target, mask_of


class Route(NamedTuple):
    """`value` is for a win on a discard, without dora. `short` is what the minimum lacks."""

    key: str
    target: Target
    value: int
    closed: bool
    short: int = 0
    tiles: Tiles = ()


class _Aim(NamedTuple):
    keys: tuple[str, ...]
    target: Target
    tiles: Tiles = ()


_RUN_YAKU = [
    (key, [PLAYING[first : first + 3] for first in firsts])
    for key, firsts in (
        *(("ittsu", (start, start + 3, start + 6)) for start in (0, 9, 18)),
        *(("sanshoku_doujun", (rank, rank + 9, rank + 18)) for rank in range(7)),
    )
]
_RUN_MASKS = [mask_of(sum(runs, ())) for _, runs in _RUN_YAKU]
_SPECIAL = ("pairs", "orphans")


def routes(position: Position, holding: Holding) -> Iterator[Route]:
    rules = position.rules
    laid = [
        (key, m.tiles[:3]) for m in holding.melds for key in position.scoring.get(m.tiles[0], ())
    ]
    if isinstance(rules, RiichiRules):
        aims, bonus, uncounted, minimum = _riichi_aims(holding), 0, 0, 1
    else:
        aims, bonus = _hong_kong_aims(holding, rules), bonus_fan(position.view.own, rules)
        minimum = rules.fan_to_win
        uncounted = 0 if rules.bonus_counts else bonus
    open_tanyao = isinstance(rules, RiichiRules) and rules.open_tanyao
    closed_key = "riichi" if position.is_riichi else "concealed"
    for aim in _with_honours(position, holding, aims):
        keys, special = (*aim.keys, *(key for key, _ in laid)), aim.target.build in _SPECIAL
        for closed in (True,) if special else (True, False) if holding.is_closed else (False,):
            if not closed and "tanyao" in keys and not open_tanyao:
                continue
            named = (*keys, closed_key) if closed and (position.is_riichi or not special) else keys
            value = bonus + sum([_value(key, closed) for key in named])
            if isinstance(rules, HongKongRules):
                value = min(value, rules.limit)
            short = max(0, minimum - value + uncounted)
            tiles = laid[0][1] if laid and not aim.keys else aim.tiles
            yield Route(named[0] if named else "", aim.target, value, closed, short, tiles)


def _value(key: str, closed: bool) -> int:
    if key in PATTERNS:
        return PATTERNS[key].fan or HongKongRules().limit
    return han_of(key)[not closed]


def bonus_fan(own: SeatView, rules: HongKongRules) -> int:
    if not own.bonus:
        return _value("no_bonus", False) if rules.flowers else 0
    fan = 0
    for suit, one, every in (
        ("f", "own_flower", "all_flowers"),
        ("g", "own_season", "all_seasons"),
    ):
        ranks = [tile.rank for tile in own.bonus if tile.suit == suit]
        fan += (
            _value(every, False)
            if len(ranks) == 4
            else _value(one, False) * (own.wind + 1 in ranks)
        )
    return fan


def _with_honours(position: Position, holding: Holding, aims: Iterator[_Aim]) -> Iterator[_Aim]:
    """Each aim with the scoring pungs that the hand has, and with those that it might get."""
    counts, scoring = holding.counts, position.scoring
    within = [tile for tile in scoring if counts[tile.kind] + position.unseen[tile.kind] >= 3]
    made = tuple(tile for tile in within if counts[tile.kind] >= 3)
    pairs = tuple(tile for tile in within if counts[tile.kind] == 2)
    choices = [(), *((tile,) for tile in pairs), *([pairs] if len(pairs) > 1 else [])]
    singles = [(tile,) for tile in within if counts[tile.kind] == 1]
    for aim in aims:
        target = aim.target
        if target.build not in ("sets", "pungs") or not target.allowed & HONOURS or target.needs:
            yield aim
            continue
        for hoped in choices if aim.keys else choices + singles:
            pungs = (*hoped, *made)
            if len(pungs) + len(holding.melds) <= SETS:
                keys = (*aim.keys, *(key for tile in pungs for key in scoring[tile]))
                needs = tuple(tile for tile in pungs for _ in range(3))
                tiles = aim.tiles if aim.keys else needs[:3]
                yield _Aim(keys, Target(target.build, target.allowed, needs), tiles)


def _shared_aims(holding: Holding, reach: int, mixed: str, pure: str, pungs: str) -> Iterator[_Aim]:
    """`reach` is the number of tiles from other suits beyond which one suit is not tried."""
    yield _Aim((), Target())
    no_chows = all(meld.kind is not MeldKind.CHI for meld in holding.melds)
    groups = holding.paired.bit_count() + len(holding.melds)
    if no_chows and groups + reach >= 8:
        yield _Aim((pungs,), Target("pungs"))
    for suit in range(3):
        allowed, shown = SUITS[suit] | HONOURS, PLAYING[9 * suit : 9 * suit + 3]
        strays = holding.outside(allowed)
        if holding.laid_mask & ~allowed or strays > reach:
            continue
        yield _Aim((mixed,), Target("sets", allowed), shown)
        if no_chows and groups >= 4:
            yield _Aim((mixed, pungs), Target("pungs", allowed), shown)
        if not holding.laid_mask & HONOURS and holding.outside(SUITS[suit]) <= min(reach, 5):
            yield _Aim((pure,), Target("sets", SUITS[suit]), shown)


def _special_aims(holding: Holding, pairs: str, orphans: str) -> Iterator[_Aim]:
    if holding.melds:
        return
    if pairs and holding.paired.bit_count() >= 3:
        yield _Aim((pairs,), Target("pairs"))
    if (holding.held & ~SIMPLES).bit_count() >= 9:
        yield _Aim((orphans,), Target("orphans"))


def _hong_kong_aims(holding: Holding, rules: HongKongRules) -> Iterator[_Aim]:
    reach = 7 if rules.fan_to_win > 1 else 5
    yield from _shared_aims(holding, reach, "mixed_one_suit", "pure_one_suit", "all_pungs")
    yield from _special_aims(holding, "seven_pairs" * rules.seven_pairs, "thirteen_orphans")
    if all(meld.kind is MeldKind.CHI for meld in holding.melds):
        yield _Aim(("all_chows",), Target("chows"))


def _riichi_aims(holding: Holding) -> Iterator[_Aim]:
    yield from _shared_aims(holding, 4, "honitsu", "chinitsu", "toitoi")
    yield from _special_aims(holding, "chiitoitsu", "kokushi")
    if not holding.laid_mask & ~SIMPLES and holding.outside(SIMPLES) <= 4:
        yield _Aim(("tanyao",), Target("sets", SIMPLES))
    laid = [tuple(tile.plain for tile in meld.tiles) for meld in holding.melds]
    for (key, runs), mask in zip(_RUN_YAKU, _RUN_MASKS, strict=True):
        if ((holding.held | holding.laid_mask) & mask).bit_count() >= 7 - bool(laid):
            needs = [run for run in runs if run not in laid]
            if len(needs) + len(laid) <= SETS:
                yield _Aim((key,), Target(needs=sum(needs, ())), sum(runs, ()))
