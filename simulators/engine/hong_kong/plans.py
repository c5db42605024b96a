"""The usual ways to three fan, each as limits on the finished hand."""

from ..distance import Limits, outlook
from ..hands import Hand, Meld, MeldKind
from ..readings import Shapes
from ..tiles import NUMBER_SUITS

ALL_PUNGS = "pungs"
# One suit with honours goes by that suit's letter.
PLANS = {**{suit: Limits(suit + "z") for suit in NUMBER_SUITS}, ALL_PUNGS: Limits(chows=False)}
SETS_ONLY = Shapes(seven_pairs=False, orphans=False)


def misfits(plan: str, melds: tuple[Meld, ...]) -> list[Meld]:
    """The sets on the table that rule the plan out."""
    limits = PLANS[plan]
    return [
        meld
        for meld in melds
        if meld.tiles[0].suit not in limits.suits
        or (meld.kind is MeldKind.CHI and not limits.chows)
    ]


def plan_distances(hand: Hand) -> dict[str, int]:
    """How far from ready the hand is on each plan that its sets leave open.

    >>> plan_distances(Hand.of("1235p66z9s", "777z 888s"))
    {'s': 4, 'pungs': 3}
    """
    return {
        plan: outlook(hand, SETS_ONLY, limits=limits).shanten
        for plan, limits in PLANS.items()
        if not misfits(plan, hand.melds)
    }
