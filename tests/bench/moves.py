"""A move with three bots, the coach and the page, and a hand's review, against an empty view."""

import re
from statistics import mean, quantiles
from time import perf_counter

from tests.lessons.play.reading import is_over, suggested_in
from tests.lessons.play.wire import Player
from tests.support.selfplay import mean_and_margin

from .common import fresh_server, verdict

GAMES = 4
MOST_TIMES_EMPTY = 40
MOST_TIMES_FOR_REVIEW = 300
MOST_BYTES = 10_000
SETTINGS = {"level": "top", "coach": "on", "minimum": 3, "rounds": 1, "length": "east"}


def timed(request, *arguments, **fields):
    began = perf_counter()
    reply = request(*arguments, **fields)
    assert reply.status == 200
    return 1000 * (perf_counter() - began), reply


def play_game(player, game, empty, sizes, reviews):
    """The milliseconds of each move, hand by hand. An empty request follows every move."""
    player.sit("/en/play/", game=game, **SETTINGS)
    page, hands = player.page(), [[]]
    while "Final results" not in page:
        if is_over(page):
            address = re.search(r'id="review" href="([^"]+)"', page)[1]
            # A bot's seat, for which no advice is in the cache.
            reviews.append(timed(player.ask, f"{address}?seat=1")[0])
            page = player.press(page, next=1).text
            hands.append([])
            continue
        took, reply = timed(player.press, page, move=suggested_in(page))
        page = reply.text
        hands[-1].append(took)
        sizes.append(reply.size)
        empty.append(timed(player.ask, "/healthz")[0])
    return hands


def margin(samples):
    """Half the 95% confidence interval of the mean."""
    return mean_and_margin(samples)[1]


def run(games=GAMES) -> None:
    with fresh_server() as server:
        player = Player(server)
        for game in ("hong-kong", "riichi"):
            play_game(player, game, [], [], [])  # fills the caches
            empty, sizes, reviews = [], [], []
            played = [play_game(player, game, empty, sizes, reviews) for _ in range(games)]
            moves = [took for hands in played for hand in hands for took in hand]
            first, last = ([took for hands in played for took in hands[n]] for n in (0, -1))
            ratio = mean(moves) / mean(empty)
            print(
                f"{game}: a move takes {mean(moves):.1f} ± {margin(moves):.1f} ms (n={len(moves)}, "
                f"95th percentile {quantiles(moves, n=20)[-1]:.1f}), the empty view "
                f"{mean(empty):.2f} ± {margin(empty):.2f} ms: {ratio:.0f} times, "
                f"at most {MOST_TIMES_EMPTY}: {verdict(ratio <= MOST_TIMES_EMPTY)}"
            )
            ratio = mean(reviews) / mean(empty)
            print(
                f"  a hand's review page takes {mean(reviews):.0f} ± {margin(reviews):.0f} ms "
                f"(n={len(reviews)}): {ratio:.0f} times, at most {MOST_TIMES_FOR_REVIEW}: "
                f"{verdict(ratio <= MOST_TIMES_FOR_REVIEW)}"
            )
            chance = (margin(first) ** 2 + margin(last) ** 2) ** 0.5
            print(
                f"  first hand {mean(first):.1f} ± {margin(first):.1f} ms (n={len(first)}), "
                f"last {mean(last):.1f} ± {margin(last):.1f} ms (n={len(last)}); "
                f"no slower beyond chance: {verdict(mean(last) - mean(first) <= chance)}"
            )
            print(
                f"  largest fragment {max(sizes)} bytes gzipped, under {MOST_BYTES}: "
                f"{verdict(max(sizes) < MOST_BYTES)}"
            )
        player.close()
