"""The review of recorded riichi games: how much it faults strong players, and what it finds."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

from simulators.engine import coach
from simulators.engine.table import Move, apply, view_of
from tests.simulators.engine.table.recorded_games import hands_of, rules_of, steps
from tests.support import blunders
from tests.support.cases import read_cases
from tests.support.selfplay import ratio_and_margin

from .common import verdict

MOST_MISTAKES = 0.4
LEAST_FOUND = 0.9
HANDS_A_GAME = 2


def is_found(table, action):
    planted = len(table.actions)
    return planted in [one.index for one in coach.review(apply(table, action), action.seat)]


def measure(game):
    """(hits, tries) by measure, from a few hands of the game, each from one seat."""
    rng, hands = Random(game["id"]), hands_of(game)
    found = {name: [] for name in ("mistakes", "coach declares", "player declares")}
    chances = {kind: [] for kind in blunders.KINDS}
    for events in rng.sample(hands, min(HANDS_A_GAME, len(hands))):
        *moments, (end, _) = steps(rules_of(game), events)
        found["mistakes"].append(len(coach.assess(end, rng.randrange(4)).mistakes))
        asked = set()
        for table, action in moments:
            view = view_of(table, action.seat)
            for kind, known in chances.items():
                if moves := kind(view):
                    known.append((table, rng.choice(moves)))
            moves = {one.move for one in view.legal}
            if Move.RIICHI in moves and Move.WIN not in moves and view.seat not in asked:
                asked.add(view.seat)
                found["coach declares"].append(coach.advise(view).best.action.move is Move.RIICHI)
                found["player declares"].append(action.move is Move.RIICHI)
    for kind, known in chances.items():
        found[kind.__name__] = [is_found(*rng.choice(known))] if known else []
    return {name: (sum(hits), len(hits)) for name, hits in found.items()}


def run(games=None) -> None:
    games = games or list(read_cases("riichi/games.jsonl.gz"))
    with ProcessPoolExecutor() as pool:
        measured = list(pool.map(measure, games, chunksize=8))

    def figure(*names):
        groups = [tuple(map(sum, zip(*(one[n] for n in names), strict=True))) for one in measured]
        return *ratio_and_margin(groups), sum(tries for _, tries in groups)

    print(f"The review, in {len(games)} recorded games (± is 95%)")
    shown, margin, hands = figure("mistakes")
    print(
        f"  mistakes shown to a player: {shown:.2f} ± {margin:.2f} a hand (n={hands}), "
        f"at most {MOST_MISTAKES}: {verdict(shown <= MOST_MISTAKES)}"
    )
    kinds = [kind.__name__ for kind in blunders.KINDS]
    found, margin, count = figure(*kinds)
    print(
        f"  planted blunders found: {found:.1%} ± {margin:.1%} (n={count}), "
        f"at least {LEAST_FOUND:.0%}: {verdict(found >= LEAST_FOUND)}"
    )
    for name in kinds:
        print("    {}: {:.1%} ± {:.1%} (n={})".format(name.replace("_", " "), *figure(name)))
    for name in ("coach declares", "player declares"):
        print(
            "  the {} riichi at the first chance: {:.0%} ± {:.0%} (n={})".format(
                name, *figure(name)
            )
        )
