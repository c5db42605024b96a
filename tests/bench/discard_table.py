"""Our table of all discards against the same table from a loop over `mahjong`'s shanten."""

from concurrent.futures import ProcessPoolExecutor
from importlib import reload
from multiprocessing import get_context
from time import perf_counter

from mahjong.shanten import Shanten

from simulators.engine import suit_costs
from simulators.engine.distance import discard_table
from simulators.engine.hands import Hand
from simulators.engine.tiles import Tile, count_kinds
from tests.support.cases import read_cases

from .common import verdict

MEASURED, FRESH, WARM_GAMES = 1500, 100, 60


def positions(games):
    """Every concealed hand of 14 tiles in these games."""
    for game in games:
        for event in game["events"]:
            if event["type"] == "start_kyoku":
                hands = [list(hand) for hand in event["tehais"]]
            elif event["type"] in ("chi", "pon", "daiminkan", "ankan"):
                hands[event["actor"]] = None
            elif event["type"] in ("tsumo", "dahai") and (hand := hands[event["actor"]]):
                if event["type"] == "dahai":
                    hand.remove(event["pai"])
                else:
                    hand.append(event["pai"])
                    yield Hand(tuple(map(Tile.of, hand)))


def by_the_package(hand):
    counts, table = count_kinds(hand.concealed), {}
    left = [4 - copies for copies in counts]
    for discard in {tile.kind for tile in hand.concealed}:
        counts[discard] -= 1
        distance, useful = Shanten.calculate_shanten(counts), {}
        for kind in range(34):
            if counts[kind] < 4:
                counts[kind] += 1
                if Shanten.calculate_shanten(counts) < distance:
                    useful[kind] = left[kind]
                counts[kind] -= 1
        counts[discard] += 1
        table[discard] = distance, useful
    return table


def race(hands):
    """Milliseconds a position for each, taking turns so that both meet the same machine."""
    ours = theirs = 0
    for hand in hands:
        began = perf_counter()
        table = discard_table(hand)
        middle = perf_counter()
        expected = by_the_package(hand)
        ours, theirs = ours + middle - began, theirs + perf_counter() - middle
        assert expected == {
            tile.kind: (view.shanten, {one.kind: left for one, left in view.useful.items()})
            for tile, view in table.items()
        }
    return 1000 * ours / len(hands), 1000 * theirs / len(hands)


def race_from_cold(hands):
    """The table of suit forms is built at import, so building it is timed apart and added."""
    began = perf_counter()
    reload(suit_costs)
    set_up = 1000 * (perf_counter() - began)
    ours, theirs = race(hands)
    return ours + set_up / len(hands), theirs


def report(name, count, times, target):
    ours, theirs = times
    ratio = theirs / ours
    print(
        f"{name} (n={count}): {ours:.2f} ms against {theirs:.1f} ms, "
        f"{ratio:.0f} times as fast; "
        f"at least {target}: {verdict(ratio >= target)}"
    )


def run() -> None:
    games = read_cases("riichi/games.jsonl.gz")
    split = min(WARM_GAMES, len(games) // 2)
    # Far apart, so that no position finds its suits cached by the turn before it.
    hands = list(positions(games[split : 3 * split]))[::29][:MEASURED]
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        report(
            "fresh process, set-up included",
            FRESH,
            fresh.submit(race_from_cold, hands[:FRESH]).result(),
            5,
        )
    for hand in positions(games[:split]):
        discard_table(hand)
    report(f"after {split} other games", len(hands), race(hands), 30)
