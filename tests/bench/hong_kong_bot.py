"""The top Hong Kong bot against the released one and the middle level, and among its own kind."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

from simulators.engine.bots import choose
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.table import deal, shuffled, start
from tests.support.selfplay import bot, mean_and_margin, play_game, play_hand, ratio_and_margin

from .common import verdict
from .released import COMMIT, play_against_released, released_engine

RULES = HongKongRules(minimum=3, rounds=1)
WALLS = 1000
WALLS_AGAINST_MIDDLE = 250
GAMES_AMONG_TOP = 50
TARGET_WON = 0.70


def steady(level, seed):
    """A seat slips on the same turns of a wall, wherever the top bot sits."""
    return lambda view, _: choose(view, level, Random(f"{seed} {view.seat} {len(view.own.pond)}"))


def mean_gain(seed):
    """One wall with the top bot in each seat in turn, which cancels much of the deal's luck."""
    table, gain = deal(RULES, start(RULES), shuffled(RULES, Random(seed))), 0
    for seat in range(4):
        policies = [steady("top" if number == seat else "middle", seed) for number in range(4)]
        gain += play_hand(table, policies, Random(f"play {seed}")).result.settlement.deltas[seat]
    return gain / 4


def gain_against_released(seed):
    """Four released bots gain nothing in all, so the mean over the seats is the difference."""
    wall = shuffled(RULES, Random(seed))
    ends = (play_against_released(RULES, start(RULES), wall, seat) for seat in range(4))
    return sum(table.result.settlement.deltas[seat] for seat, table in enumerate(ends)) / 4


def hands_won(seed):
    won = [bool(table.result.winners) for table in play_game(RULES, [bot("top")] * 4, seed)]
    return sum(won), len(won)


def run() -> None:
    with released_engine(), ProcessPoolExecutor() as pool:
        gain, margin = mean_and_margin(list(pool.map(gain_against_released, range(WALLS))))
    print(f"Top Hong Kong bot against three top bots of {COMMIT}: {4 * WALLS} hands, seats rotated")
    print(
        f"  points a hand {gain:+.2f} ± {margin:.2f} (95%), target 0 or more: {verdict(gain >= 0)}"
    )
    with ProcessPoolExecutor() as pool:
        gain, margin = mean_and_margin(list(pool.map(mean_gain, range(WALLS_AGAINST_MIDDLE))))
        games = list(pool.map(hands_won, range(GAMES_AMONG_TOP)))
    print(f"The same against three of the middle level: {4 * WALLS_AGAINST_MIDDLE} hands")
    print(
        f"  points a hand {gain:+.2f} ± {margin:.2f} (95%), "
        f"target above 0 with its whole interval: {verdict(gain > margin)}"
    )
    won, margin = ratio_and_margin(games)
    print(f"Four top bots at a minimum of {RULES.minimum} fan: {sum(n for _, n in games)} hands")
    print(
        f"  ended in a win {won:.1%} ± {margin:.1%} (95%), "
        f"target {TARGET_WON:.0%}: {verdict(won >= TARGET_WON)}"
    )


if __name__ == "__main__":
    run()
