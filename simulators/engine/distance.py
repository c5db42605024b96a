"""Distance to ready and the tiles that shorten it, for both games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .hands import HAND_SIZE, Hand
from .readings import ALL_SHAPES, Shapes
from .suit_costs import NOTHING, Costs, Counts, joint_cost, merge, suit_costs
from .tiles import COPIES, KINDS, ORPHANS, PLAYING, Tile, count_kinds

SPANS = ((0, 9), (9, 18), (18, 27), (27, 34))
_EVERY_KIND = (1 << KINDS) - 1
_ORPHANS = sum(1 << tile.kind for tile in ORPHANS)


@dataclass(frozen=True, slots=True)
class Outlook:
    """`shanten` is 0 for a ready hand and -1 for a complete one; `useful` gives copies left."""

    shanten: int
    useful: dict[Tile, int]

    @property
    def left(self) -> int:
        return sum(self.useful.values())

    @property
    def merit(self) -> tuple[int, int]:
        """Sorts the better outlook first."""
        return self.shanten, -self.left


@dataclass(frozen=True, slots=True)
class Limits:
    """Narrows four sets and a pair to a plan, such as one suit or pungs only."""

    suits: str = "mpsz"
    chows: bool = True
    pungs: bool = True


FREE = Limits()


def seven_pairs_cost(held: int, paired: int) -> tuple[int, int]:
    """Tiles missing and the kinds that help, from bit masks of the kinds held once and twice."""
    kinds = held.bit_count()
    return 14 - paired.bit_count() - min(kinds, 7), (held if kinds >= 7 else _EVERY_KIND) ^ paired


def orphans_cost(held: int, paired: int) -> tuple[int, int]:
    has_pair = bool(paired & _ORPHANS)
    return 14 - (held & _ORPHANS).bit_count() - has_pair, _ORPHANS & ~(held if has_pair else 0)


class Survey:
    """One hand's distance to ready, as it is and after each discard, sharing the work."""

    def __init__(
        self, hand: Hand, shapes: Shapes, seen: Iterable[Tile] = (), limits: Limits = FREE
    ) -> None:
        self.counts = counts = count_kinds(hand.concealed)
        melded = count_kinds(tile for meld in hand.melds for tile in meld.tiles)
        self.left = [COPIES - held - gone for held, gone in zip(counts, melded, strict=True)]
        for tile in seen:
            self.left[tile.kind] = max(0, self.left[tile.kind] - 1)
        self.limits = limits
        self.melded: list[Counts] = [
            tuple(melded[a:b]) if any(melded[a:b]) else () for a, b in SPANS
        ]
        self.goal = 2 * (len(hand.concealed) // 3) + 1
        self.shapes = shapes if len(hand.concealed) >= HAND_SIZE else Shapes(False, False)
        self.held = sum(1 << kind for kind, copies in enumerate(counts) if copies)
        self.paired = sum(1 << kind for kind, copies in enumerate(counts) if copies > 1)
        self.suits = [self._suit(suit) for suit in range(4)]
        self.low = merge(self.suits[0], self.suits[1], self.goal)
        self.high = merge(self.suits[2], self.suits[3], self.goal)
        self.others: dict[int, Costs] = {}

    def _suit(self, suit: int) -> Costs:
        limits = self.limits
        if "mpsz"[suit] not in limits.suits:
            return NOTHING
        start, end = SPANS[suit]
        counts = tuple(self.counts[start:end])
        return suit_costs(start, counts, self.melded[suit], limits.chows, limits.pungs)

    def now(self) -> Outlook:
        return self._outlook(*joint_cost(self.low, self.high, self.goal), self.held, self.paired)

    def discarding(self, kind: int) -> Outlook:
        suit = kind // 9
        if suit not in self.others:
            far = self.high if suit < 2 else self.low
            self.others[suit] = merge(self.suits[suit ^ 1], far, self.goal)
        self.counts[kind] -= 1
        cost = joint_cost(self._suit(suit), self.others[suit], self.goal)
        self.counts[kind] += 1
        copies, bit = self.counts[kind], 1 << kind
        held = self.held ^ bit if copies == 1 else self.held
        return self._outlook(*cost, held, self.paired ^ bit if copies == 2 else self.paired)

    def _outlook(self, missing: int, helps: int, held: int, paired: int) -> Outlook:
        special = []
        if self.shapes.seven_pairs:
            special.append(seven_pairs_cost(held, paired))
        if self.shapes.orphans:
            special.append(orphans_cost(held, paired))
        for cost, wanted in special:
            if cost < missing:
                missing, helps = cost, wanted
            elif cost == missing:
                helps |= wanted
        useful, left = {}, self.left
        while helps:
            kind = (helps & -helps).bit_length() - 1
            useful[PLAYING[kind]] = left[kind]
            helps &= helps - 1
        return Outlook(missing - 1, useful)


def outlook(
    hand: Hand, shapes: Shapes = ALL_SHAPES, seen: Iterable[Tile] = (), limits: Limits = FREE
) -> Outlook:
    """Hands of 1, 4, 7 or 10 tiles count as hands with fewer sets.

    >>> outlook(Hand.of("23m55p"))
    Outlook(shanten=0, useful={Tile.of('1m'): 4, Tile.of('4m'): 4})
    """
    return Survey(hand, shapes, seen, limits).now()


def discard_table(
    hand: Hand, shapes: Shapes = ALL_SHAPES, seen: Iterable[Tile] = (), limits: Limits = FREE
) -> dict[Tile, Outlook]:
    """The outlook after each discard. The discarded tile counts as seen."""
    survey = Survey(hand, shapes, seen, limits)
    return {tile: survey.discarding(tile.kind) for tile in dict.fromkeys(hand.concealed)}


def ranked(table: dict[Tile, Outlook]) -> Sequence[tuple[Tile, Outlook]]:
    return sorted(table.items(), key=lambda row: (row[1].merit, row[0].red))


def must_discard(hand: Hand) -> bool:
    return len(hand.concealed) % 3 == 2
