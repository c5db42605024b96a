"""Complete hands, found by trying everything, so that the referee shares no rule with the engine.

Tiles are kinds here: 0 to 26 for the three suits, 27 to 33 for the honours.
"""

from functools import cache

HONOURS, KINDS = 27, 34
ORPHANS = {0, 8, 9, 17, 18, 26, *range(HONOURS, KINDS)}


def is_run(kinds):
    low, middle, high = sorted(kinds)
    return high < HONOURS and low // 9 == high // 9 and (middle, high) == (low + 1, low + 2)


@cache
def splits(kinds):
    """Whether sorted tiles fall into sets, and one pair if their number leaves two over."""
    if not kinds:
        return True
    low = kinds[0]
    groups = [(low,) * 3]
    if is_run(run := (low, low + 1, low + 2)):
        groups.append(run)
    if len(kinds) % 3 == 2:
        groups.append((low,) * 2)
    for group in groups:
        if all(kinds.count(kind) >= group.count(kind) for kind in group):
            rest = list(kinds)
            for kind in group:
                rest.remove(kind)
            if splits(tuple(rest)):
                return True
    return False


def is_complete(kinds, seven_pairs):
    faces = set(kinds)
    if len(kinds) == 14 and faces == ORPHANS:
        return True
    if seven_pairs and len(faces) == 7 and all(kinds.count(face) == 2 for face in faces):
        return True
    suits = [], [], [], []
    for kind in sorted(kinds):
        suits[kind // 9].append(kind)
    one_pair = sorted(len(suit) % 3 for suit in suits) == [0, 0, 0, 2]
    return one_pair and all(splits(tuple(suit)) for suit in suits)


def waits(kinds, seven_pairs):
    """Nobody waits for a fifth copy of a tile."""
    possible = (kind for kind in range(KINDS) if kinds.count(kind) < 4)
    return {kind for kind in possible if is_complete([*kinds, kind], seven_pairs)}
