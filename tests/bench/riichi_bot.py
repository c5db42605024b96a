"""The top riichi bot against three top bots of the released commit."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random

from simulators.engine.riichi.results import final_results
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import shuffled, start
from simulators.engine.tiles import SEATS
from tests.support.selfplay import mean_and_margin

from .common import verdict
from .released import COMMIT, play_against_released, released_engine

RULES = replace(TENHOU, length="east")
GAMES = 1000
TARGET = 2.45


def final_result(seed, seat):
    walls, standing = Random(f"walls {seed}"), start(RULES)
    while True:
        table = play_against_released(RULES, standing, shuffled(RULES, walls), seat)
        standing = table.result.settlement.after
        if table.result.settlement.game_over:
            return final_results(standing, RULES)[seat]


def mean_place(seed):
    """Games on the same walls are not independent, so each four of them make one sample."""
    return sum(final_result(seed, seat).place for seat in SEATS) / len(SEATS)


def run() -> None:
    with released_engine(), ProcessPoolExecutor() as pool:
        place, margin = mean_and_margin(list(pool.map(mean_place, range(GAMES // len(SEATS)))))
    print(f"Top riichi bot against three top bots of {COMMIT}: {GAMES} East games, seats rotated")
    print(
        f"  mean place {place:.3f} ± {margin:.3f} (95%), "
        f"target {TARGET} or better: {verdict(place <= TARGET)}"
    )
