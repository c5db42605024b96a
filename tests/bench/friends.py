"""Fifty tables of four people, who poll as the page does and think before each move."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from tests.lessons.play import rigging
from tests.lessons.play.reading import moves_in, poll_in
from tests.lessons.play.wire import table_of_four
from tests.support.server import serving

TABLES, SECONDS, WORKERS = 50, 40, 2
POLL_SECONDS = 0.6  # as in seat.js
THINKING_SECONDS = (1, 4)
LAST_POLLS_SECONDS = 3  # without moves, so that the last ones are seen


def shown_in(page):
    return int(re.search(r"seen=(\d+)", page)[1])


class Person:
    """`made` holds (sent, shown) for each move that others can see, and `saw` for each page."""

    def __init__(self, player, seat, seed):
        self.player, self.seat, self.rng = player, seat, Random(seed)
        self.page = player.page()
        self.acknowledged, self.made, self.saw = [], [], []
        self.requests = self.errors = 0

    def play(self, until):
        sleep(self.rng.uniform(0, POLL_SECONDS))
        decided = None
        while (now := monotonic()) < until + LAST_POLLS_SECONDS:
            moves = moves_in(self.page)
            if (moves or 'id="next"' in self.page) and now < until:
                decided = decided or now + self.rng.uniform(*THINKING_SECONDS)
            self.requests += 1
            try:
                if decided and until > now >= decided:
                    decided = None
                    self.act(moves)
                else:
                    self.take(self.player.ask(poll_in(self.page), fragment=True))
            except (OSError, HTTPException):
                self.errors += 1
                self.player.close()
            sleep(max(0, now + POLL_SECONDS - monotonic()))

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


def run(tables=TABLES, seconds=SECONDS) -> None:
    with TemporaryDirectory() as folder, serving(folder, workers=WORKERS) as server:
        seated = [
            [
                Person(player, seat, 4 * number + seat)
                for seat, player in enumerate(table_of_four(server, game=game))
            ]
            for number, game in zip(range(tables), ["hong-kong", "riichi"] * tables, strict=False)
        ]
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
    waits = [delay for table in seated for delay in delays(table)]
    seen = [delay for delay in waits if delay is not None]
    errors, unseen = sum(person.errors for person in people), len(waits) - len(seen)
    slowest = quantiles(seen, n=20)[-1]
    print(
        f"{tables} tables of four for {seconds} s on {WORKERS} workers: "
        f"{sum(person.requests for person in people)} requests, {sum(map(len, stored))} moves; "
        f"errors {errors}, lost {lost}, doubled {doubled}, never seen {unseen}: "
        f"{'not met' if errors or lost or doubled or unseen else 'met'}"
    )
    print(
        f"  a move is seen after {1000 * median(seen):.0f} ms, 95th percentile "
        f"{1000 * slowest:.0f} ms (n={len(seen)}); within a second: "
        f"{'met' if slowest <= 1 else 'not met'}"
    )
