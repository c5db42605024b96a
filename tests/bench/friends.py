"""Fifty tables of four people, who poll as the page does and think before each move."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count, cycle, islice
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import NamedTuple

from simulators.engine.games import GAMES
from tests.lessons.play import rigging
from tests.lessons.play.reading import moves_in, poll_in
from tests.lessons.play.wire import table_of_four
from tests.support.server import serving

from .common import verdict

TABLES, SECONDS, WORKERS = 50, 40, 2
POLL_SECONDS, SELDOM_TICKS = 0.6, 3  # as in seat.js
THINKING_SECONDS = (1, 4)
LAST_POLLS_SECONDS = 3  # without moves, so that the last ones are seen


def shown_in(page):
    return int(re.search(r"seen=(\d+)", page)[1])


class Person:
    """`made` holds (sent, shown) for each move that others can see, and `saw` for each page."""

    def __init__(self, player, seat, seed, waits=True):
        self.player, self.seat, self.rng, self.waits = player, seat, Random(seed), waits
        self.page = player.page()
        self.acknowledged, self.made, self.saw = [], [], []
        self.requests = self.errors = 0

    def play(self, until):
        sleep(self.rng.uniform(0, POLL_SECONDS))
        decided, ticks = None, count()
        while (now := monotonic()) < until + LAST_POLLS_SECONDS:
            moves = moves_in(self.page)
            if (moves or 'id="next"' in self.page) and now < until:
                decided = decided or now + self.rng.uniform(*THINKING_SECONDS)
            try:
                if decided and until > now >= decided:
                    decided = None
                    self.act(moves)
                elif 'data-pace="seldom"' not in self.page or next(ticks) % SELDOM_TICKS == 0:
                    wait = self.waits and 'data-pace="wait"' in self.page and not decided
                    self.take(self.player.ask(poll_in(self.page) + "&wait=1" * wait, fragment=True))
            except (OSError, HTTPException):
                self.errors += 1
                self.player.close()
            sleep((now - monotonic()) % POLL_SECONDS)  # until the page's next tick

    def act(self, moves):
        move = "win" if "win" in moves else moves and self.rng.choice(moves)
        before, sent = shown_in(self.page), monotonic()
        reply = self.player.press(self.page, **({"move": move} if move else {"next": 1}))
        self.take(reply)
        if move and reply.status == 200:
            self.acknowledged.append(f"{self.seat}:{move}")
            if shown_in(self.page) > before:
                self.made.append((sent, before + 1))

    def take(self, reply):
        self.requests += 1
        self.errors += reply.status not in (200, 204)
        if reply.status in (200, 409):
            self.page = reply.text
            self.saw.append((monotonic(), shown_in(self.page)))


def delays(table):
    """From the sending of a move until each other player has it; None if they never do."""
    for mover in table:
        for sent, shown in mover.made:
            for other in table:
                if other is not mover:
                    yield next((max(0, at - sent) for at, n in other.saw if n >= shown), None)


class Evening(NamedTuple):
    requests: int
    moves: int
    faults: dict[str, int]
    delays: list[float]

    @property
    def slowest(self):
        return quantiles(self.delays, n=20)[-1]

    @property
    def is_good(self):
        return self.slowest <= 1 and not any(self.faults.values())

    def __str__(self):
        return (
            f"{self.requests} requests, {self.moves} moves, {self.faults}; a move is seen after "
            f"{1000 * median(self.delays):.0f} ms, 95% within {1000 * self.slowest:.0f} ms "
            f"(n={len(self.delays)}): {verdict(self.is_good)}"
        )


def play(tables, workers, seconds=SECONDS, waits=True):
    with TemporaryDirectory() as folder, serving(folder, workers=workers) as server:
        seated = []
        for number, game in enumerate(islice(cycle(GAMES), tables)):
            players = enumerate(table_of_four(server, game=game))
            seated.append([Person(one, seat, 4 * number + seat, waits) for seat, one in players])
        people = [person for table in seated for person in table]
        for person in people:
            person.player.close()  # the server drops connections that idle for long
        until = monotonic() + seconds
        with ThreadPoolExecutor(len(people)) as pool:
            list(pool.map(lambda person: person.play(until), people))
        stored = rigging.stored_actions(server, *(table[0].player.address for table in seated))
        for person in people:
            person.player.close()
    lost = doubled = 0
    for table, actions in zip(seated, stored, strict=True):
        acknowledged = Counter(move for person in table for move in person.acknowledged)
        lost += (acknowledged - Counter(actions)).total()
        doubled += (Counter(actions) - acknowledged).total()
    waited = [delay for table in seated for delay in delays(table)]
    seen = [delay for delay in waited if delay is not None]
    errors, unseen = sum(person.errors for person in people), len(waited) - len(seen)
    faults = {"errors": errors, "lost": lost, "doubled": doubled, "never seen": unseen}
    return Evening(sum(one.requests for one in people), sum(map(len, stored)), faults, seen)


def run() -> None:
    print(f"{TABLES} tables of four for {SECONDS} s on {WORKERS} workers: {play(TABLES, WORKERS)}")
