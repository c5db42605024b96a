"""The final results of a riichi game: leftover sticks, oka, uma and penalties."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from ..standing import Standing, places
from ..tiles import SEAT_COUNT, SEATS
from .points import STICK
from .rules import RiichiRules

CHONBO_PENALTY = {"minus_20": 20, "minus_30": 30}


@dataclass(frozen=True, slots=True)
class FinalResult:
    """One seat's line. All but `place`, `score` and `sticks` are in thousands of points."""

    place: int
    score: int
    sticks: int
    difference: Decimal
    uma: Decimal
    oka: Decimal
    penalty: Decimal

    @property
    def total(self) -> Decimal:
        return self.difference + self.uma + self.oka + self.penalty


def final_results(
    end: Standing, rules: RiichiRules, *, winless: Collection[int] = (), chonbo: Sequence[int] = ()
) -> tuple[FinalResult, ...]:
    """`winless` seats won no hand; `chonbo` lists a seat once for each of its fouls."""
    place = places(end.scores, share_ties=rules.share_ties)
    leaders = [seat for seat in SEATS if place[seat] == 1]
    sticks, oka, uma = [0] * SEAT_COUNT, [Decimal(0)] * SEAT_COUNT, [Decimal(0)] * SEAT_COUNT
    for seat, share in zip(leaders, _stick_shares(end.sticks, len(leaders), rules), strict=True):
        sticks[seat] = share
    for seat, tenths in zip(leaders, _split(10 * rules.oka, len(leaders)), strict=True):
        oka[seat] = Decimal(tenths) / 10
    for rank in set(place):
        tied = [seat for seat in SEATS if place[seat] == rank]
        pot = sum(rules.placement_bonus[rank - 1 : rank - 1 + len(tied)]) * 10
        # Tied seats split oka and uma as one sum, so that it is rounded only once.
        pot += int(10 * sum(oka[seat] for seat in tied))
        for seat, tenths in zip(tied, _split(pot, len(tied)), strict=True):
            uma[seat] = Decimal(tenths) / 10 - oka[seat]
    scores = [end.scores[seat] + sticks[seat] for seat in SEATS]
    thousands = [Decimal(score) / 1000 for score in scores]
    if rules.round_results:
        whole = [value.quantize(Decimal(1), ROUND_HALF_UP) for value in thousands]
        whole[leaders[0]] += round(Decimal(sum(thousands) - sum(whole)), 1)
        thousands = whole
    penalty = _penalties(rules, winless, chonbo, leaders[0])
    back = rules.return_points // 1000
    return tuple(
        FinalResult(place[s], scores[s], sticks[s], thousands[s] - back, uma[s], oka[s], penalty[s])
        for s in SEATS
    )


def _stick_shares(count: int, ways: int, rules: RiichiRules) -> list[int]:
    count *= rules.leftover_sticks
    if rules.equal_stick_shares:
        return [count * STICK // ways] * ways
    return [100 * hundreds * count for hundreds in _split(STICK // 100, ways)]


def _split(total: int, ways: int) -> list[int]:
    """Equal parts, with the remainder going to the earliest seat."""
    each, rest = divmod(total, ways)
    return [each + rest] + [each] * (ways - 1)


def _penalties(
    rules: RiichiRules, winless: Collection[int], chonbo: Sequence[int], leader: int
) -> list[Decimal]:
    penalty = [Decimal(-CHONBO_PENALTY.get(rules.chonbo, 0) * chonbo.count(s)) for s in SEATS]
    for seat in winless:
        penalty[seat] -= rules.yakitori
        penalty[leader] += rules.yakitori
    return penalty
