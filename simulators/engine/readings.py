"""Every way to read a complete hand as groups, and the wait that its last tile filled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from .hands import HAND_SIZE, Hand, Meld, MeldKind
from .tiles import ORPHANS, Tile, Tiles, count_kinds


@dataclass(frozen=True, slots=True)
class Shapes:
    """Which winning shapes exist beside four sets and a pair."""

    seven_pairs: bool = True
    orphans: bool = True


ALL_SHAPES = Shapes()


class GroupKind(StrEnum):
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    PAIR = "pair"
    ORPHANS = "orphans"


class WaitKind(StrEnum):
    TWO_SIDED = "two_sided"
    CLOSED = "closed"
    EDGE = "edge"
    PAIR = "pair"
    TWO_PAIRS = "two_pairs"
    ORPHANS = "orphans"


@dataclass(frozen=True, slots=True)
class Group:
    kind: GroupKind
    tiles: Tiles
    meld: Meld | None = None
    winning: Tile | None = None

    @property
    def first(self) -> Tile:
        return self.tiles[0].plain

    @property
    def is_pung(self) -> bool:
        return self.kind in (GroupKind.PUNG, GroupKind.KONG)

    @property
    def is_chow(self) -> bool:
        return self.kind is GroupKind.CHOW

    def is_concealed(self, *, self_draw: bool) -> bool:
        """A set finished by another player's discard is not concealed."""
        if self.meld:
            return not self.meld.is_open
        return self_draw or self.winning is None


Reading = tuple[Group, ...]


def readings(hand: Hand, shapes: Shapes = ALL_SHAPES) -> list[Reading]:
    """
    >>> len(readings(Hand.of("111222333m456p77z")))
    2
    """
    counts = count_kinds(hand.concealed)
    declared = tuple(_declared(meld) for meld in hand.melds)
    plans = list(_standard(counts)) if len(hand.concealed) % 3 == 2 else []
    whole = len(hand.concealed) == HAND_SIZE + 1
    if whole and shapes.seven_pairs and counts.count(2) == 7:
        plans.append([(GroupKind.PAIR, (kind, kind)) for kind, n in enumerate(counts) if n])
    found = [_fill(plan, hand.concealed) + declared for plan in plans]
    if whole and shapes.orphans and {tile.plain for tile in hand.concealed} == set(ORPHANS):
        found.append((Group(GroupKind.ORPHANS, hand.concealed),))
    return found


def winning_readings(hand: Hand, tile: Tile, shapes: Shapes = ALL_SHAPES) -> list[Reading]:
    """Each reading once for each concealed group that the winning tile may have finished."""
    found: list[Reading] = []
    for reading in readings(hand, shapes):
        for index, group in enumerate(reading):
            own = next((t for t in group.tiles if t.kind == tile.kind), None)
            if own and not group.meld and group not in reading[:index]:
                marked = replace(group, winning=tile if tile in group.tiles else own)
                found.append((*reading[:index], marked, *reading[index + 1 :]))
    return found


def winning_group(reading: Reading) -> Group:
    return next(group for group in reading if group.winning)


def wait_kind(reading: Reading) -> WaitKind:
    group = winning_group(reading)
    if not group.is_chow:
        named = {GroupKind.PAIR: WaitKind.PAIR, GroupKind.ORPHANS: WaitKind.ORPHANS}
        return named.get(group.kind, WaitKind.TWO_PAIRS)
    index = group.tiles.index(group.winning)
    if index == 1:
        return WaitKind.CLOSED
    return WaitKind.EDGE if (group.first.rank, index) in ((1, 2), (7, 0)) else WaitKind.TWO_SIDED


_Plan = list[tuple[GroupKind, tuple[int, ...]]]


def _declared(meld: Meld) -> Group:
    kind = {MeldKind.CHI: GroupKind.CHOW, MeldKind.PON: GroupKind.PUNG}
    return Group(kind.get(meld.kind, GroupKind.KONG), meld.tiles, meld)


def _standard(counts: list[int]) -> Iterator[_Plan]:
    for kind, copies in enumerate(counts):
        if copies >= 2:
            rest = counts.copy()
            rest[kind] -= 2
            for sets in _sets(rest, 0):
                yield [*sets, (GroupKind.PAIR, (kind, kind))]


def _sets(counts: list[int], kind: int) -> Iterator[_Plan]:
    while kind < len(counts) and not counts[kind]:
        kind += 1
    if kind == len(counts):
        yield []
        return
    for pungs in (1, 0) if counts[kind] >= 3 else (0,):
        chows = counts[kind] - 3 * pungs
        rest = counts.copy()
        if chows:
            if kind >= 27 or kind % 9 > 6 or min(counts[kind + 1 : kind + 3]) < chows:
                continue
            rest[kind + 1] -= chows
            rest[kind + 2] -= chows
        here: _Plan = [(GroupKind.PUNG, (kind,) * 3)] * pungs
        here += [(GroupKind.CHOW, (kind, kind + 1, kind + 2))] * chows
        for later in _sets(rest, kind + 1):
            yield here + later


def _fill(plan: _Plan, tiles: Tiles) -> Reading:
    """Hand out the real tiles, so that a red five shows in exactly one group."""
    stock: dict[int, list[Tile]] = {}
    for tile in reversed(tiles):
        stock.setdefault(tile.kind, []).append(tile)
    return tuple(Group(kind, tuple(stock[k].pop() for k in kinds)) for kind, kinds in plan)
