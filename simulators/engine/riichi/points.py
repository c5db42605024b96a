"""From han and fu to points, with every step of the arithmetic."""

from dataclasses import dataclass

from ..refusals import Impossible
from ..tiles import SEAT_COUNT
from . import package
from .rules import RiichiRules

STICK = 1000
HONBA = 300
YAKUMAN_HAN = 13
FU_VALUES = (20, 25, *range(30, 171, 10))
KIRIAGE = ((4, 30), (3, 60))
# Name: (han from which it applies, base points).
LIMITS = {
    "mangan": (5, 2000),
    "haneman": (6, 3000),
    "baiman": (8, 4000),
    "sanbaiman": (11, 6000),
    "yakuman": (YAKUMAN_HAN, 8000),
}


@dataclass(frozen=True, slots=True)
class Worth:
    han: int
    fu: int = 30
    yakuman: int = 0


MANGAN = Worth(LIMITS["mangan"][0])


@dataclass(frozen=True, slots=True)
class Share:
    """One payment. `payer` is `discarder`, `dealer`, `non_dealer` or `each`."""

    payer: str
    payers: int
    times: int
    exact: int
    amount: int


@dataclass(frozen=True, slots=True)
class Price:
    """`raw` is fu doubled han + 2 times; `base` is that after any limit."""

    worth: Worth
    raw: int
    base: int
    limit: str | None
    shares: tuple[Share, ...]

    @property
    def total(self) -> int:
        return sum(share.payers * share.amount for share in self.shares)

    def with_honba(self, share: Share, honba: int) -> int:
        return share.amount + honba * HONBA // sum(one.payers for one in self.shares)


def price(worth: Worth, rules: RiichiRules, *, dealer: bool, self_draw: bool) -> Price:
    """
    >>> price(Worth(3, 30), RiichiRules(), dealer=False, self_draw=False).total
    3900
    """
    multiple = min(worth.yakuman, worth.yakuman if rules.yakuman_add_up else 1) or 1
    most = YAKUMAN_HAN if rules.counted_yakuman else YAKUMAN_HAN - 1
    han = YAKUMAN_HAN if worth.yakuman else min(worth.han, most)
    raw = worth.fu << (2 + han)
    limit = next((name for name, (start, _) in reversed(LIMITS.items()) if han >= start), None)
    rounds_up = rules.kiriage and (han, worth.fu) in KIRIAGE
    if not limit and (rounds_up or raw >= LIMITS["mangan"][1]):
        limit = "mangan"
    base = LIMITS[limit][1] * multiple if limit else raw
    main, other = package.payments(
        han, worth.fu, dealer=dealer, self_draw=self_draw, kiriage=rules.kiriage
    )
    if not self_draw:
        rows = [("discarder", 1, 6 if dealer else 4, main)]
    elif dealer:
        rows = [("each", SEAT_COUNT - 1, 2, main)]
    else:
        rows = [("dealer", 1, 2, main), ("non_dealer", SEAT_COUNT - 2, 1, other)]
    shares = (Share(who, n, times, base * times, paid * multiple) for who, n, times, paid in rows)
    return Price(worth, raw, base, limit, tuple(shares))


def exists(worth: Worth, *, self_draw: bool) -> bool:
    """Whether any hand has this value. 20 fu is pinfu with tsumo, 25 fu is seven pairs."""
    if worth.yakuman or worth.han >= MANGAN.han:
        return True
    least = {20: 2 if self_draw else MANGAN.han, 25: 3 if self_draw else 2}.get(worth.fu, 1)
    return worth.fu in FU_VALUES and worth.han >= max(least, 2 if worth.fu > 110 else 1)


def check_exists(worth: Worth, *, self_draw: bool) -> None:
    if not exists(worth, self_draw=self_draw):
        raise Impossible("no_such_value", han=worth.han, fu=worth.fu)
