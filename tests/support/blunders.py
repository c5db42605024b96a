"""Moves that any teacher would call blunders, found by the rules alone and not by the coach."""

from simulators.engine.distance import discard_table, outlook
from simulators.engine.table import Action, Move
from simulators.engine.tiles import DRAGONS, count_kinds

# With six or more turns to come, a hand is not yet playing for the draw.
EARLY_ENOUGH = 24


def _discards(view):
    return [one for one in view.legal if one.move is Move.DISCARD]


def _is_calm(view):
    return view.left >= EARLY_ENOUGH and not any(one.riichi for one in view.seats)


def breaking_a_hand(view):
    """A concealed hand is ready or one step from it, nobody is in riichi, and it steps back."""
    if not (_discards(view) and view.hand.is_closed and _is_calm(view)):
        return []
    after = discard_table(view.hand)
    nearest = min(one.shanten for one in after.values())
    if nearest > 1 or view.legal[0].move is Move.WIN:
        return []
    return [one for one in _discards(view) if after[one.tiles[0]].shanten > nearest]


def passing_a_win(view):
    if view.legal[0].move is not Move.WIN:
        return []
    move = (Move.PASS,) if view.offer else (Move.DISCARD, (view.drawn,))
    return [Action(view.seat, *move)]


def calling_away_the_yaku(view):
    """A concealed hand within two steps of ready calls a set with a terminal, and shows no yaku."""
    if not (view.offer and view.hand.is_closed and _is_calm(view)):
        return []
    tiles = (*view.hand.concealed, view.offer.tile)
    counts = count_kinds(tiles)
    scoring = (*DRAGONS, view.own.wind.tile, view.standing.round_wind.tile)
    runs = [range(start, start + 9) for start in (0, 9, 18)]
    runs += [[rank + 9 * suit + n for suit in range(3) for n in range(3)] for rank in range(7)]
    has_hope = (
        any(counts[tile.kind] >= 2 for tile in scoring)
        or sum(copies >= 2 for copies in counts) >= 4
        or any(sum(tile.suit in (suit, "z") for tile in tiles) >= 10 for suit in "mps")
        or any(sum(counts[kind] > 0 for kind in kinds) >= 7 for kinds in runs)
        or sum(3 < tile.rank < 7 and not tile.is_honour for tile in tiles) <= 2
    )
    if has_hope or view.legal[0].move is Move.WIN or outlook(view.hand).shanten > 2:
        return []
    calls = (one for one in view.legal if one.move in (Move.CHI, Move.PON))
    return [one for one in calls if any(t.is_terminal for t in (*one.tiles, view.offer.tile))]


def pushing_a_hopeless_hand(view):
    """Three or more steps from ready, with a safe tile, it throws a 4, 5 or 6 without suji."""
    declared = [one for one in view.seats if one.riichi]
    if len(declared) != 1 or view.own.riichi or not _discards(view):
        return []
    since = next(n for n, event in enumerate(view.events) if event.kind == "riichi")
    safe = {one.tile.kind for one in declared[0].pond}
    safe |= {event.tile.kind for event in view.events[since:] if event.kind == "discard"}
    if outlook(view.hand).shanten < 3 or not safe & {one.tiles[0].kind for one in _discards(view)}:
        return []
    middle = (one for one in _discards(view) if not one.tiles[0].is_honour)
    return [
        one
        for one in middle
        if 4 <= one.tiles[0].rank <= 6 and not safe & {one.tiles[0].kind + n for n in (-3, 0, 3)}
    ]


KINDS = (breaking_a_hand, passing_a_win, calling_away_the_yaku, pushing_a_hopeless_hand)
