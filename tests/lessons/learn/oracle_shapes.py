"""Sets, waits and distances, worked out without the engine.

Tiles are kinds here: 0 to 26 are the three suits, 27 to 30 the winds and 31 to 33 the dragons.
"""

from collections import Counter
from functools import cache

from mahjong.shanten import Shanten

KINDS = range(34)
WINDS, DRAGONS = range(27, 31), range(31, 34)
TERMINALS = {0, 8, 9, 17, 18, 26}
ORPHANS = {*TERMINALS, *WINDS, *DRAGONS}
CHOWS = [(kind, kind + 1, kind + 2) for kind in range(27) if kind % 9 < 7]
SETS = {*CHOWS, *((kind,) * 3 for kind in KINDS)}


def kinds(tiles):
    return sorted(tile.kind for tile in tiles)


def suit(kind):
    return "mpsz"[kind // 9]


def without(held, taken):
    rest = sorted(held)
    for kind in taken:
        if kind in rest:
            rest.remove(kind)
    return rest


def is_group(held):
    """A pair, a set or a kong."""
    return tuple(held) in CHOWS or (len(held) > 1 and len(set(held)) == 1)


def _into_sets(held):
    if not held:
        yield []
        return
    low = held[0]
    for group in ((low,) * 3, (low, low + 1, low + 2)):
        if group in SETS and len(rest := without(held, group)) == len(held) - 3:
            yield from ([group, *others] for others in _into_sets(rest))


def groupings(held):
    """Every way to make a pair and sets, the pair first."""
    pairs = [(kind, kind) for kind in set(held) if held.count(kind) > 1]
    return [[pair, *sets] for pair in pairs for sets in _into_sets(without(held, pair))]


def is_seven_pairs(held):
    return list(Counter(held).values()) == [2] * 7


def is_thirteen_orphans(held):
    return len(held) == 14 and set(held) == ORPHANS


def is_complete(held, seven_pairs=True):
    special = is_thirteen_orphans(held) or (seven_pairs and is_seven_pairs(held))
    return special or bool(groupings(held))


def waits(hand, seven_pairs=True):
    held, owned = kinds(hand.concealed), kinds(hand.tiles)
    return {k for k in KINDS if owned.count(k) < 4 and is_complete([*held, k], seven_pairs)}


def wait_names(hand):
    return {
        _wait_name(group, kind)
        for kind in waits(hand)
        for groups in groupings([*kinds(hand.concealed), kind])
        for group in groups
        if kind in group
    }


def _wait_name(group, last):
    if group not in CHOWS:
        return "pair" if len(group) == 2 else "two_pairs"
    if last == group[1]:
        return "closed"
    return "edge" if TERMINALS & (set(group) - {last}) else "two_sided"


def distance(held, seven_pairs=True):
    """Tiles from ready, by the `mahjong` package. The engine has its own way to count them."""
    return Shanten.calculate_shanten([held.count(kind) for kind in KINDS], seven_pairs)


def distance_within(plan, held):
    """The package knows no plans, so this tries every complete hand that fits, kind by kind."""

    @cache
    def missing(kind, sets, pairs, ending, halfway):
        """`ending` and `halfway` count the chows begun two kinds back and one kind back."""
        if kind not in KINDS:
            return 99 if sets or pairs else 0
        allowed = suit(kind) in plan.suits
        may_chow = allowed and plan.chows and (kind, kind + 1, kind + 2) in CHOWS
        return min(
            max(0, copies - held.count(kind))
            + missing(kind + 1, sets - chows - pung, pairs - pair, halfway, chows)
            for pair in range(1 + (allowed and pairs))
            for pung in range(1 + (allowed and plan.pungs and sets > 0))
            for chows in range(1 + may_chow * (sets - pung))
            if (copies := ending + halfway + chows + 3 * pung + 2 * pair) <= 4
        )

    return missing(0, len(held) // 3, 1, 0, 0) - 1


# Slow, and a lesson step is asked about once in every language.
@cache
def best_discards(hand, seven_pairs, plan, widest):
    held, owned = kinds(hand.concealed), kinds(hand.tiles)
    free = plan.suits == "mpsz" and plan.chows and plan.pungs

    def far(tiles):
        return distance(tiles, seven_pairs) if free else distance_within(plan, tiles)

    def useful_copies(rest):
        now = far(rest)
        return sum(left for k in KINDS if (left := 4 - owned.count(k)) and far([*rest, k]) < now)

    closest = _highest({kind: -far(without(held, [kind])) for kind in set(held)})
    if not widest:
        return closest
    return _highest({kind: useful_copies(without(held, [kind])) for kind in closest})


def _highest(values):
    return {key for key, value in values.items() if value == max(values.values())}
