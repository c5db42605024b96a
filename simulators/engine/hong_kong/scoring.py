"""The value of a Hong Kong hand."""

from dataclasses import dataclass

from ..conditions import check_flags
from ..hands import Win
from ..readings import Reading, winning_readings
from ..refusals import Impossible
from ..tiles import Tiles
from .patterns import PATTERNS, Facts
from .rules import HongKongRules

FLAGS = {
    "last_tile": (),
    "after_kong": ("self_draw", "kong"),
    "robbed_kong": ("discard", "only_copy"),
    "heavenly": ("dealer", "self_draw", "no_melds"),
    "earthly": ("non_dealer", "discard", "no_melds"),
}
_CLASHES = (("heavenly", "last_tile"), ("earthly", "last_tile"), ("earthly", "robbed_kong"))


@dataclass(frozen=True, slots=True)
class FanLine:
    key: str
    fan: int
    tiles: Tiles

    @property
    def value(self) -> int:
        return self.fan


@dataclass(frozen=True, slots=True)
class FanScore:
    """`reason` is None for a win, else `incomplete` or `too_few_fan` (by `short` fan)."""

    reason: str | None
    reading: Reading = ()
    lines: tuple[FanLine, ...] = ()
    fan: int = 0
    short: int = 0

    @property
    def wins(self) -> bool:
        return self.reason is None

    @property
    def value(self) -> int:
        return self.fan

    @property
    def uncapped(self) -> int:
        return sum(line.fan for line in self.lines)

    @property
    def is_limit_hand(self) -> bool:
        return any(PATTERNS[line.key].fan is None for line in self.lines)

    @property
    def patterns(self) -> dict[str, int]:
        return {line.key: line.fan for line in self.lines}


def score(win: Win, rules: HongKongRules) -> FanScore:
    """
    >>> from simulators.engine.hands import Hand, Tile
    >>> win = Win(Hand.of("234567789p11z", "666z"), Tile.of("2p"))
    >>> score(win, HongKongRules(flowers=False)).patterns
    {'mixed_one_suit': 3, 'dragon_pung': 1}
    """
    check_flags(win, FLAGS, _CLASHES)
    if win.bonus and not rules.flowers:
        raise Impossible("bonus_without_flowers")
    found = winning_readings(win.hand, win.tile, rules.shapes)
    scores = [_score_reading(win, reading, rules) for reading in found]
    return max(
        scores, key=lambda one: (one.is_limit_hand, one.uncapped), default=FanScore("incomplete")
    )


def _score_reading(win: Win, reading: Reading, rules: HongKongRules) -> FanScore:
    facts = Facts(win, reading, rules)
    hits = [(pattern, found) for pattern in PATTERNS.values() if (found := pattern.find(facts))]
    hits = [hit for hit in hits if hit[0].fan is None] or hits
    included = {key for pattern, _ in hits for key in pattern.includes}
    lines = tuple(
        FanLine(pattern.key, (pattern.fan or rules.limit) * len(found), sum(found, ()))
        for pattern, found in hits
        if pattern.key not in included
    )
    counted = sum(one.fan for one in lines if rules.bonus_counts or not PATTERNS[one.key].is_bonus)
    short = max(0, rules.fan_to_win - counted)
    fan = min(rules.limit, sum(line.fan for line in lines))
    return FanScore("too_few_fan" if short else None, reading, lines, fan, short)
