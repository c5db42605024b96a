"""From fan to points, and who pays them."""

from ..refusals import Impossible
from ..tiles import SEAT_COUNT
from .rules import HongKongRules

DOUBLES_UP_TO = 4
# On the banded scale the points double again at each of these.
BANDS = (7, 10)


def points(fan: int, rules: HongKongRules) -> int:
    """
    >>> [points(fan, HongKongRules()) for fan in range(3, 8)]
    [8, 16, 24, 32, 48]
    """
    fan = min(fan, rules.limit)
    if rules.scale == "full_spicy" or fan <= DOUBLES_UP_TO:
        return 1 << fan
    if rules.scale == "banded":
        return 1 << (DOUBLES_UP_TO + sum(fan >= band for band in BANDS))
    doublings, half_step = divmod(fan - DOUBLES_UP_TO, 2)
    value = 1 << (DOUBLES_UP_TO + doublings)
    return value + half_step * value // 2


def shares(fan: int, rules: HongKongRules, *, self_draw: bool) -> tuple[int, int, int]:
    """What the three losers pay, the discarder first."""
    full = points(fan, rules)
    half = (full + 1) // 2
    if self_draw:
        each = full if rules.payment == "traditional" else half
        return each, each, each
    others = 0 if rules.payment == "discarder" else half
    return full, others, others


def deltas(
    fan: int,
    rules: HongKongRules,
    winner: int,
    discarder: int | None,
    liable: int | None = None,
    players: int = SEAT_COUNT,
) -> tuple[int, ...]:
    """Each seat's gain or loss. Without a discarder the hand was self-drawn.

    With three players the empty seat's share is not paid.
    """
    if winner in (discarder, liable):
        raise Impossible("winner_pays")
    first, other, _ = shares(fan, rules, self_draw=discarder is None)
    change = [0] * players
    for seat in set(range(players)) - {winner}:
        share = first if seat == discarder else other
        covered = rules.liability and liable is not None and discarder is None
        change[liable if covered and liable is not None else seat] -= share
        change[winner] += share
    return tuple(change)


def false_win_deltas(
    offender: int, rules: HongKongRules, players: int = SEAT_COUNT
) -> tuple[int, ...]:
    """Each opponent gets what they would have paid for a self-drawn limit hand."""
    return tuple(-change for change in deltas(rules.limit, rules, offender, None, players=players))
