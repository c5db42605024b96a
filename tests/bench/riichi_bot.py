"""The top riichi bot against three bots of pure efficiency."""

from dataclasses import replace

from simulators.engine.riichi.results import final_results
from simulators.engine.riichi.rules import TENHOU
from tests.support.selfplay import bot, efficient, mean_and_margin, rotated

from .common import verdict

RULES = replace(TENHOU, length="east")
GAMES = 1000
TARGET = 2.35


def mean_place(seed):
    """Games on the same walls are not independent, so each four of them make one sample."""
    games = rotated(RULES, bot("top"), efficient, seed)
    ends = ((seat, hands[-1].result.settlement.after) for seat, hands in games)
    return sum(final_results(end, RULES)[seat].place for seat, end in ends) / 4


def run() -> None:
    place, margin = mean_and_margin([mean_place(seed) for seed in range(GAMES // 4)])
    print(f"Top riichi bot against three of pure efficiency: {GAMES} East games, seats rotated")
    print(
        f"  mean place {place:.3f} ± {margin:.3f} (95%), "
        f"target {TARGET} or better: {verdict(place <= TARGET)}"
    )


if __name__ == "__main__":
    run()
