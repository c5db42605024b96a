"""How often the coach's discard is the recorded player's."""

from concurrent.futures import ProcessPoolExecutor

from simulators.engine import coach
from simulators.engine.table import view_of
from simulators.engine.table.actions import DISCARDS
from tests.simulators.engine.table.recorded_games import hands_of, rules_of, steps
from tests.support.cases import read_cases
from tests.support.selfplay import by_efficiency, ratio_and_margin

from .common import verdict

TARGET = 0.58
# Neighbouring discards are much alike, so a sample from every game says nearly as much as all.
EVERY = 16


def discards(game):
    """Views and discards of concealed hands that are not yet in riichi."""
    rules = rules_of(game)
    for events in hands_of(game):
        for table, action in steps(rules, events):
            if action and action.move in DISCARDS:
                player = table.players[action.seat]
                if not player.riichi and not any(meld.is_open for meld in player.melds):
                    yield table, action


def by_coach(view):
    actions = (choice.action for choice in coach.advise(view).choices)
    return list(dict.fromkeys(one.tiles[0] for one in actions if one.move in DISCARDS))


def places(game):
    """Where the coach, and where pure efficiency, ranks each sampled discard."""
    sample = [(view_of(t, one.seat), one.tiles[0]) for t, one in list(discards(game))[::EVERY]]
    return [[rank(view).index(tile) for view, tile in sample] for rank in (by_coach, by_efficiency)]


def run() -> None:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(places, read_cases("riichi/games.jsonl.gz"), chunksize=8))
    count = sum(len(ours) for ours, _ in games)
    print(f"Agreement with recorded players: {count} discards, 1 in {EVERY} of {len(games)} games")
    for first in (1, 3):
        (ours, margin), (plain, _) = (
            ratio_and_margin([(sum(place < first for place in game), len(game)) for game in found])
            for found in zip(*games, strict=True)
        )
        target = f", target {TARGET:.0%}: {verdict(ours >= TARGET)}" if first == 1 else ""
        print(
            f"  among the coach's first {first}: {ours:.1%} ± {margin:.1%} (95%), "
            f"pure efficiency {plain:.1%}{target}"
        )


if __name__ == "__main__":
    run()
