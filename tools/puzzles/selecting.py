"""Which finds make good puzzles, how many of each kind, and how hard each is taken to be."""

from collections.abc import Iterable
from dataclasses import replace

from simulators.engine import coach
from simulators.engine.coach.differences import difference
from simulators.engine.distance import FREE, discard_table
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hong_kong.plans import PLANS, SETS_ONLY
from simulators.engine.table import view_of
from simulators.engine.tiles import Wind

from .harvest import LAST_HAND, Find
from .spotting import QUICK, Fork

# What the rival loses, in ordinary wins. Less is hard to show, and more is no puzzle.
LEAST_GAP, GREATEST_GAP = 0.15, 1.2
# Here a wide gap is rare, so the play-outs alone decide among all that the coach calls a mistake.
_SCARCE = {("riichi", True), ("plan", True), ("plan", False), (LAST_HAND, True)}
# A theme, and whether its obvious move is wrong.
Kind = tuple[str, bool]
# The scarce kinds come first, since one player's hand gives one puzzle at most.
WANTED: dict[str, dict[Kind, int]] = {
    HONG_KONG: {
        ("plan", True): 40,
        ("plan", False): 25,
        ("push-or-fold", True): 35,
        ("defence", True): 45,
        ("calls", True): 70,
        ("value", True): 110,
        ("push-or-fold", False): 45,
        ("waits", False): 55,
        ("calls", False): 55,
    },
    RIICHI: {
        ("riichi", True): 25,
        (LAST_HAND, True): 25,
        (LAST_HAND, False): 20,
        ("push-or-fold", True): 60,
        ("shape", False): 50,
        ("defence", True): 70,
        ("value", True): 90,
        ("calls", True): 80,
        ("riichi", False): 25,
        ("waits", False): 70,
        ("push-or-fold", False): 60,
        ("calls", False): 60,
        ("defence", False): 30,
    },
}
_FOR_SAFETY = {"defends", "safe_against_riichi", "out_of_time"}
_FOR_VALUE = {"follows_plan", "keeps_value"}
_PATTERNS_OF_PLAN = {
    "pungs": ("all_pungs",),
    **dict.fromkeys("mps", ("mixed_one_suit", "pure_one_suit")),
}


def candidates(game: str, finds: Iterable[Find]) -> dict[Kind, list[Find]]:
    """In the order of their ids, which is as good as any."""
    fitting = sorted(
        (one for one in finds if _has_fitting_gap(one.fork)),
        key=lambda one: one.puzzle.id,
    )
    chosen: dict[Kind, list[Find]] = {}
    used: set[object] = set()
    for kind, count in WANTED[game].items():
        chosen[kind] = []
        for find in (one for one in fitting if (one.fork.theme, one.fork.surprising) == kind):
            names = {(find.hand["wall"], find.puzzle.seat), find.puzzle.id}
            if len(chosen[kind]) < 3 * count and not names & used and _is_telling(find):
                rated = find.puzzle._replace(rating=_first_rating(find.fork))
                chosen[kind].append(find._replace(puzzle=rated))
                used |= names
    return chosen


def _has_fitting_gap(fork: Fork) -> bool:
    is_wide = fork.gap >= LEAST_GAP or (fork.theme, fork.surprising) in _SCARCE
    return is_wide and fork.gap <= GREATEST_GAP


def _is_telling(find: Find) -> bool:
    """Whether the coach's reasons are about the theme. Puzzles that fail this feel arbitrary."""
    fork = find.fork
    if not fork.moves and find.table.barred:
        return False  # straight after a call, some tiles of the hand may not be discarded
    reasons = {note.code for note in fork.answer.reasons}
    is_for_safety = bool(reasons & _FOR_SAFETY) and difference(fork.rival, fork.answer) == "riskier"
    match fork.theme:
        case "plan":
            return fork.answer.shanten > 0 and _follows_its_label(fork) and _parts_ways(find)
        case "defence":
            return is_for_safety
        case "push-or-fold":
            return is_for_safety or not fork.surprising
        case "value":
            return bool(reasons & _FOR_VALUE)
        case "shape" | "waits":
            return fork.rival.shanten == fork.answer.shanten
        case "last-hand":
            return _is_for_the_place(find)
    return True


def _parts_ways(find: Find) -> bool:
    """The rival's discard must harm the right plan, or the choice would not be one of plan."""
    fork, hand = find.fork, find.table.players[find.puzzle.seat].hand
    limits = PLANS.get(fork.plans[fork.moves.index(fork.answer)], FREE)
    after = discard_table(hand, SETS_ONLY, limits=limits)
    return after[fork.rival.action.tiles[0]].shanten > after[fork.answer.action.tiles[0]].shanten


def _follows_its_label(fork: Fork) -> bool:
    label, plan = fork.plans[fork.moves.index(fork.answer)], fork.answer.plan
    if label == QUICK:
        return not plan or all(plan.key not in keys for keys in _PATTERNS_OF_PLAN.values())
    in_suit = label == "pungs" or (plan and any(tile.suit == label for tile in plan.tiles))
    return bool(plan and in_suit and plan.key in _PATTERNS_OF_PLAN[label])


def _is_for_the_place(find: Find) -> bool:
    """Earlier in the game, the rival would have been no mistake."""
    view = view_of(find.table, find.puzzle.seat)

    earlier = view._replace(standing=replace(view.standing, round_wind=Wind.EAST))
    # Another round wind would change the worth of such a pair.
    winds = (Wind.EAST.tile, view.standing.round_wind.tile)
    if any(view.hand.tiles.count(tile) > 1 for tile in winds):
        return False
    return not coach.cost(coach.advise(earlier), find.fork.rival.action).is_mistake


def _first_rating(fork: Fork) -> int:
    """Not fitted: a narrow gap, a wrong obvious move and a free choice make a puzzle harder."""
    narrowness = 1 - min(fork.gap, 0.6) / 0.6
    rating = 750 + 500 * narrowness + 300 * fork.surprising + 150 * (not fork.moves)
    return 10 * round((rating + 150 * (fork.theme == LAST_HAND)) / 10)
