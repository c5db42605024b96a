"""The fan of a Hong Kong hand, worked out without the engine."""

from .oracle_shapes import (
    CHOWS,
    DRAGONS,
    ORPHANS,
    TERMINALS,
    WINDS,
    groupings,
    is_seven_pairs,
    is_thirteen_orphans,
    kinds,
    suit,
    without,
)


def patterns(win, rules):
    """Fan by pattern in the best grouping, or None for a hand that is not complete."""
    held = kinds(win.hand.concealed)
    melds = [tuple(kinds(meld.tiles)) for meld in win.hand.melds]
    ways = [groups + melds for groups in groupings(held)]
    if rules.seven_pairs and is_seven_pairs(held):
        ways.append([(kind, kind) for kind in set(held)])
    if is_thirteen_orphans(held):
        return {"thirteen_orphans": rules.limit}
    for groups in ways:
        if names := _limit_hands(win, groups):
            return dict.fromkeys(names, rules.limit)
    scored = [_ordinary(win, groups, rules) | _bonus(win, rules) for groups in ways]
    return max(scored, key=lambda fans: sum(fans.values()), default=None)


def fan(win, rules):
    return min(rules.limit, sum(patterns(win, rules).values()))


def wins(win, rules):
    if (found := patterns(win, rules)) is None:
        return False
    left_out = {} if rules.bonus_counts else _bonus(win, rules)
    counted = sum(value for name, value in found.items() if name not in left_out)
    return counted >= min(rules.minimum, rules.limit)


def _pungs(groups):
    return {group[0] for group in groups if len(group) > 2 and group not in CHOWS}


def _is_concealed(win):
    return all(meld.kind == "closed_kan" for meld in win.hand.melds)


def _limit_hands(win, groups):
    tiles, pungs = kinds(win.hand.tiles), _pungs(groups)
    no_pung_claimed = _is_concealed(win) and (win.self_draw or win.tile.kind not in pungs)
    gates = [tiles[0] + step for step in (0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8)]
    one_suit = suit(tiles[0]) == suit(tiles[-1])
    has = {
        "heavenly": "heavenly" in win.flags,
        "earthly": "earthly" in win.flags,
        "great_four_winds": pungs == set(WINDS),
        "all_honours": suit(tiles[0]) == "z",
        "all_terminals": set(tiles) <= TERMINALS,
        "four_kongs": len(tiles) == 18,
        "four_concealed_pungs": len(pungs) == 4 and no_pung_claimed,
        "nine_gates": one_suit and not win.hand.melds and not without(gates, tiles),
    }
    return [name for name, holds in has.items() if holds]


def _ordinary(win, groups, rules):
    tiles, pungs, pair = kinds(win.hand.tiles), _pungs(groups), groups[0][0]
    suits, seven_pairs = set(map(suit, tiles)), len(groups) == 7
    dragons, winds = len(pungs & set(DRAGONS)), len(pungs & set(WINDS))
    fans = {
        "self_drawn": win.self_draw,
        "concealed": _is_concealed(win) and not seven_pairs,
        "seven_pairs": 4 * seven_pairs,
        "all_chows": sum(group in CHOWS for group in groups) == 4,
        "all_pungs": 3 * (len(pungs) == 4),
        "mixed_terminals": rules.mixed_terminals and len(pungs) == 4 and set(tiles) <= ORPHANS,
    }
    fans |= {flag: flag in win.flags for flag in ("last_tile", "after_kong", "robbed_kong")}
    if len(suits - {"z"}) == 1:
        fans |= {"mixed_one_suit": 3} if "z" in suits else {"pure_one_suit": 7}
    # A named honour hand includes its own honour pungs.
    if dragons == 3:
        fans["great_three_dragons"] = 8
    elif dragons == 2 and pair in DRAGONS:
        fans["small_three_dragons"] = 5
    else:
        fans["dragon_pung"] = dragons
    if winds == 3 and pair in WINDS:
        fans["small_four_winds"] = 6
    else:
        fans["seat_wind"] = WINDS[win.seat_wind] in pungs
        fans["round_wind"] = WINDS[win.round_wind] in pungs
    return {name: int(value) for name, value in fans.items() if value}


def _bonus(win, rules):
    fans = {"no_bonus": 1} if rules.flowers and not win.bonus else {}
    for letter, name in (("f", "flower"), ("g", "season")):
        ranks = {tile.rank for tile in win.bonus if tile.suit == letter}
        if len(ranks) == 4:
            fans[f"all_{name}s"] = 2
        elif win.seat_wind + 1 in ranks:
            fans[f"own_{name}"] = 1
    return fans
