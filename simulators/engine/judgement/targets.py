"""The distance to a given kind of winning hand, the target, as bit masks over the kinds of tile."""

from collections.abc import Iterable
from typing import NamedTuple

from ..distance import SPANS, orphans_cost, seven_pairs_cost
from ..hands import SETS, Meld
from ..readings import Shapes
from ..suit_costs import NOTHING, UNREACHABLE, Costs, Counts, joint_cost, merge, suit_costs
from ..tiles import COPIES, PLAYING, Tile, Tiles, count_kinds, without

Cost = tuple[int, int]  # tiles missing, and the kinds that help
_Suit = tuple[int, Counts, Counts, bool, bool] | None


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= 1 << tile.kind
    return mask


def tiles_in(mask: int) -> Tiles:
    return tuple(tile for tile in PLAYING if mask >> tile.kind & 1)


ANY = mask_of(PLAYING)
SIMPLES = mask_of(tile for tile in PLAYING if not tile.is_orphan)
SUITS = [mask_of(PLAYING[start:end]) for start, end in SPANS]
HONOURS = SUITS[3]


class Target(NamedTuple):
    """`build` is `sets`, `chows`, `pungs`, `pairs` or `orphans`; `needs` are its fixed sets."""

    build: str = "sets"
    allowed: int = ANY
    needs: Tiles = ()


class Holding:
    """A hand counted once for all the targets that are tried on it."""

    def __init__(self, concealed: Tiles, melds: tuple[Meld, ...]) -> None:
        self.concealed, self.melds = concealed, melds
        self.counts = count_kinds(concealed)
        self.laid = tuple(tile for meld in melds for tile in meld.tiles)
        laid = count_kinds(self.laid)
        self.melded = [tuple(laid[a:b]) if any(laid[a:b]) else () for a, b in SPANS]
        self.laid_mask = mask_of(self.laid)
        self.is_closed = not any(meld.is_open for meld in melds)
        self.held = self.paired = self.tripled = 0
        for tile in concealed:
            bit = 1 << tile.kind
            self.tripled |= self.paired & bit
            self.paired |= self.held & bit
            self.held |= bit
        self._measures: dict[Target, Measure] = {}

    def kept(self, discard: Tile | None) -> Tiles:
        return without(self.concealed, discard) if discard else self.concealed

    def outside(self, allowed: int) -> int:
        return sum([not allowed >> tile.kind & 1 for tile in self.concealed])

    def measure(self, target: Target) -> "Measure":
        if target not in self._measures:
            self._measures[target] = Measure(self, target)
        return self._measures[target]


def _costs(suit: _Suit) -> Costs:
    return suit_costs(*suit) if suit else NOTHING


def _merged(*suits: _Suit) -> Costs:
    if not suits:
        return NOTHING
    if len(suits) == 1:
        return _costs(suits[0])
    return merge(_merged(*suits[:-1]), _costs(suits[-1]), 2 * SETS + 1)


class Measure:
    """One hand's cost to a target. `lacking` is what its fixed sets miss; costs cover the rest."""

    def __init__(self, holding: Holding, target: Target) -> None:
        self.target, self.rest = target, holding.counts.copy()
        lacking = []
        for tile in target.needs:
            if self.rest[tile.kind]:
                self.rest[tile.kind] -= 1
            else:
                lacking.append(tile)
        self.lacking = tuple(lacking)
        self.sets = SETS - len(holding.melds) - len(target.needs) // 3
        self._known: dict[int, Cost] = {}
        self._others: dict[int, Costs] = {}
        self._by_suit = target.build in ("sets", "chows")
        if self._by_suit:
            self._suits = [self._suit(holding, suit) for suit in range(4)]
            self.now = self._joined(3, self._suits[3])
        else:
            free = target.allowed & ~mask_of(target.needs)
            self._masks = holding.held & free, holding.paired & free, holding.tripled & free
            self.now = self._counted(*self._masks)

    def _suit(self, holding: Holding, suit: int) -> _Suit:
        if not self.target.allowed & SUITS[suit]:
            return None
        start, end = SPANS[suit]
        counts, melded = tuple(self.rest[start:end]), holding.melded[suit]
        if barred := (SUITS[suit] & ~self.target.allowed) >> start:
            # A barred kind counts as melded four times over, so no target can use it.
            melded = tuple([COPIES * (barred >> rank & 1) for rank in range(end - start)])
            counts = tuple([0 if gone else n for n, gone in zip(counts, melded, strict=True)])
        return start, counts, melded, True, self.target.build == "sets"

    def _joined(self, suit: int, key: _Suit) -> Cost:
        if suit not in self._others:
            others = [one for index, one in enumerate(self._suits) if one and index != suit]
            self._others[suit] = _merged(*others)
        return joint_cost(_costs(key), self._others[suit], 2 * self.sets + 1)

    def _counted(self, held: int, paired: int, tripled: int) -> Cost:
        if self.target.build == "pairs":
            return seven_pairs_cost(held, paired)
        if self.target.build == "orphans":
            return orphans_cost(held, paired)
        groups, pairs, pungs = self.sets + 1, paired.bit_count(), tripled.bit_count()
        used = min(held.bit_count(), groups) + min(pairs, groups) + min(pungs, self.sets)
        helps = paired ^ tripled if pungs < self.sets else 0
        return 3 * self.sets + 2 - used, helps | (held ^ paired if pairs < groups else 0)

    def without(self, kind: int) -> Cost:
        """The cost of the rest after a discard. A needed tile leaves it as it is."""
        if kind not in self._known:
            self._known[kind] = self._without(kind)
        return self._known[kind]

    def _without(self, kind: int) -> Cost:
        copies = self.rest[kind]
        if not copies or not self.target.allowed >> kind & 1:
            return self.now
        if not self._by_suit:
            masks = list(self._masks)
            if copies < COPIES:
                masks[copies - 1] &= ~(1 << kind)
            return self._counted(*masks)
        suit, rank = divmod(kind, 9)
        key = self._suits[suit]
        assert key
        counts = (*key[1][:rank], copies - 1, *key[1][rank + 1 :])
        return self._joined(suit, (key[0], counts, key[2], key[3], key[4]))


class Distance:
    """The cost of any complete hand, whether or not it could win, now or after a discard."""

    def __init__(self, holding: Holding, shapes: Shapes) -> None:
        special = [] if holding.melds else ["pairs"] * shapes.seven_pairs + ["orphans"]
        sets = holding.measure(Target())
        found = [sets, *(holding.measure(Target(build)) for build in special)]
        # A discard costs one tile at most, so the shapes further off never count.
        self._near = [one for one in found if one.now[0] <= sets.now[0] + 1]

    def __call__(self, discard: Tile | None) -> Cost:
        missing, helps = UNREACHABLE, 0
        for measure in self._near:
            cost, kinds = measure.without(discard.kind) if discard else measure.now
            if cost <= missing:
                missing, helps = cost, kinds | (helps if cost == missing else 0)
        return missing, helps
