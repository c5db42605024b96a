"""The top Hong Kong bot against the middle level, and among its own kind."""

from simulators.engine.hong_kong.rules import HongKongRules
from tests.selfplay import bot, mean_and_margin, play_game, ratio_and_margin, rotated, verdict

RULES = HongKongRules(minimum=3, rounds=1)
GAMES_AGAINST_MIDDLE = 240
GAMES_AMONG_TOP = 60
TARGET_WON = 0.70


def mean_gain(seed):
    """Games on the same walls are not independent, so each four of them make one sample."""
    games = rotated(RULES, bot("top"), bot("middle"), seed)
    return sum(hands[-1].result.settlement.after.scores[seat] for seat, hands in games) / 4


def hands_won(seed):
    won = [bool(table.result.winners) for table in play_game(RULES, [bot("top")] * 4, seed)]
    return sum(won), len(won)


def run() -> None:
    gain, margin = mean_and_margin([mean_gain(seed) for seed in range(GAMES_AGAINST_MIDDLE // 4)])
    print(f"Top Hong Kong bot against three of the middle level: {GAMES_AGAINST_MIDDLE} games")
    print(
        f"  points a game of one round {gain:+.1f} ± {margin:.1f} (95%), "
        f"target above 0 with its whole interval: {verdict(gain > margin)}"
    )
    games = [hands_won(seed) for seed in range(GAMES_AMONG_TOP)]
    won, margin = ratio_and_margin(games)
    print(f"Four top bots at a minimum of {RULES.minimum} fan: {sum(n for _, n in games)} hands")
    print(
        f"  ended in a win {won:.1%} ± {margin:.1%} (95%), "
        f"target {TARGET_WON:.0%}: {verdict(won >= TARGET_WON)}"
    )


if __name__ == "__main__":
    run()
