"""A puzzle's answer, and the review page with a long queue, against the empty view."""

import re
import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from lessons.puzzles.bank import BANK
from tests.lessons.puzzles.solving import value_of
from tests.support.remote import Remote
from tests.support.server import serving

from .common import verdict
from .pages import against_empty

MOST_FOR_A_PUZZLE = 40
QUEUE_LENGTHS = (1, 3000, 30_000)


def puzzle_answers(server, game, *, opened):
    """First attempts at one puzzle after another.

    Unless a puzzle has just been `opened`, its position is new to the worker, as it may be where
    there are several.
    """
    visitor = Remote(server)
    visitor.ask("/en/puzzles/daily/")
    puzzles = cycle(BANK.of_game(game))

    def make(chance):
        one = next(puzzles)
        if opened:
            visitor.ask(f"/en/puzzles/{one.id}/")
        return (
            f"/en/puzzles/{one.id}/",
            {"answer": value_of(one, right=chance.random() < 0.6)},
            True,
        )

    took, empty, size = against_empty(visitor, make)
    print(
        f"puzzle answer, {game:10} {'opened' if opened else 'cold':6} "
        f"{took:5.2f} ms / {empty:.2f} ms = {took / empty:4.1f} times "
        f"(at most {MOST_FOR_A_PUZZLE}), largest {size / 1000:.1f} KB: "
        f"{verdict(took / empty <= MOST_FOR_A_PUZZLE)}"
    )


def lengthen_queue(folder, length):
    with closing(sqlite3.connect(Path(folder) / "mahjong.sqlite3")) as database, database:
        (have,) = database.execute("SELECT count(*) FROM progress_reviewitem").fetchone()
        database.executemany(
            "INSERT INTO progress_reviewitem (learner_id, source, key, payload, streak, turn, due) "
            "SELECT learner_id, source, ?, payload, 0, 0, due FROM progress_reviewitem LIMIT 1",
            [(str(number),) for number in range(have, length)],
        )


def run() -> None:
    with TemporaryDirectory() as folder, serving(folder, DATABASE_URL="") as server:
        visitor = Remote(server)
        visitor.ask("/en/learn/riichi/suits/")
        visitor.ask("/en/learn/riichi/suits/", {"solution": "1"})
        for length in QUEUE_LENGTHS:
            lengthen_queue(folder, length)
            took, empty, _size = against_empty(visitor, lambda _chance: ("/en/review/",))
            told = re.search(r'id="pace">([^<]*)', visitor.ask("/en/review/").text)[1].strip()
            print(
                f"review page, {length:6,} due    {took:5.2f} ms / {empty:.2f} ms = "
                f"{took / empty:4.1f} times ({told})"
            )
        for game in sorted({one.game for one in BANK.puzzles.values()}):
            for opened in (True, False):
                puzzle_answers(server, game, opened=opened)
