"""How many tiles one suit lacks for each number of sets, and which tiles help.

Every finished form of a suit is one bit of a large integer, so a single AND compares a
tile with thousands of forms at once.
"""

from itertools import combinations_with_replacement

from .cache import cached

# Entry 2 * sets + pairs holds (tiles missing, bit mask of the kinds that help).
Costs = list[tuple[int, int]]
Counts = tuple[int, ...]

UNREACHABLE = 99
NOTHING: Costs = [(0, 0)] + [(UNREACHABLE, 0)] * 9
CACHED_SUITS = 6144
_AT_LEAST = [bytes(b"01"[copies > held] for copies in range(256)) for held in range(4)]
_SPLITS = [
    [(a, total - a) for a in range(total + 1) if not (a % 2 and (total - a) % 2)]
    for total in range(10)
]


def _forms(ranks: int, chows: bool, pungs: bool, entry: int) -> tuple[int, list[list[int]]]:
    """A mask of all finished forms, and `wants[rank][n]`: those that need more than n copies."""
    blocks = [3 << 8 * rank for rank in range(ranks) if pungs]
    blocks += [0x010101 << 8 * rank for rank in range(ranks - 2) if chows]
    sums = {sum(sets) for sets in combinations_with_replacement(blocks, entry // 2)}
    if entry % 2:
        sums = {form + (2 << 8 * rank) for form in sums for rank in range(ranks)}
    # Adding 3 to each rank's byte sets bit 3 or 4 exactly where a fifth copy is needed.
    three, overflow = int.from_bytes(b"\3" * ranks), int.from_bytes(b"\x18" * ranks)
    forms = [form for form in sums if not (form + three) & overflow]
    rows = b"".join(form.to_bytes(ranks, "little") for form in forms)
    wants = [
        [*(int(b"0" + rows[rank::ranks].translate(table), 2) for table in _AT_LEAST), 0]
        for rank in range(ranks)
    ]
    return (1 << len(forms)) - 1, wants


# By the number of ranks, and whether chows and pungs are allowed. Honours make no chows.
_FORMS = {
    (ranks, chows, pungs): [_forms(ranks, chows, pungs, entry) for entry in range(10)]
    for ranks, chows in ((9, True), (9, False), (7, False))
    for pungs in (True, False)
}


@cached(CACHED_SUITS)
def suit_costs(
    first: int, counts: Counts, melded: Counts = (), chows: bool = True, pungs: bool = True
) -> Costs:
    """Costs of the suit whose lowest kind is `first`; melded copies cannot be drawn."""
    ranks = len(counts)
    costs, forms = [(0, 0)], _FORMS[ranks, chows and ranks == 9, pungs]
    for entry in range(1, 10):
        possible, wants = forms[entry]
        for rank, gone in enumerate(melded):
            if gone:
                possible &= ~wants[rank][4 - gone]
        if not possible:
            costs.append((UNREACHABLE, 0))
            continue
        keeping = [possible]  # keeping[n]: the forms that use at least n of the tiles held
        for rank, held in enumerate(counts):
            for copy in range(held):
                wanted = wants[rank][copy]
                top = keeping[-1] & wanted
                for n in range(len(keeping) - 1, 0, -1):
                    keeping[n] |= keeping[n - 1] & wanted
                if top:
                    keeping.append(top)
        best, mask = keeping[-1], 0
        for rank, held in enumerate(counts):
            if best & wants[rank][held]:
                mask |= 1 << rank
        costs.append((3 * (entry // 2) + 2 * (entry % 2) + 1 - len(keeping), mask << first))
    return costs


def joint_cost(one: Costs, other: Costs, entry: int) -> tuple[int, int]:
    best, helps = UNREACHABLE, 0
    for a, b in _SPLITS[entry]:
        left, right = one[a], other[b]
        missing = left[0] + right[0]
        if missing < best:
            best, helps = missing, left[1] | right[1]
        elif missing == best:
            helps |= left[1] | right[1]
    return best, helps


def merge(one: Costs, other: Costs, last: int) -> Costs:
    return [joint_cost(one, other, entry) for entry in range(last + 1)]
