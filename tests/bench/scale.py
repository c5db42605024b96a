"""Answers and moves with 100,000 learners and 10,000 tables, against a tenth of that."""

import sqlite3
from contextlib import closing
from random import Random
from statistics import median

from tests.lessons.play.reading import is_over, suggested_in
from tests.lessons.play.wire import Player

from . import traffic
from .common import fresh_server, verdict

ROUNDS = 600
NOISE = 1.1


def fill(server, learners):
    """Copies the one table there, and gives every learner a device and ten finished steps."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 999 + ?)"
    with closing(sqlite3.connect(server.folder / "mahjong.sqlite3")) as database, database:

        def copies(table, **own):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(own.get(name, f'"{name}"') for name in columns)
            return f"INSERT INTO {table} SELECT {values} FROM n, (SELECT * FROM {table} LIMIT 1)"

        secret = "hex(randomblob(12))"
        for count, statement in (
            (learners, "INSERT INTO progress_learner (id, last_used) SELECT i, date() FROM n"),
            (
                learners,
                "INSERT INTO progress_device (digest, learner_id) SELECT hex(randomblob(32)), i "
                "FROM n",
            ),
            (
                10 * learners,
                "INSERT INTO progress_finishedstep (learner_id, step) SELECT 900 + i / 10, "
                "'lesson/' || (i % 10) FROM n",
            ),
            (learners // 10, copies("play_game", id="i", invitation=secret)),
            (
                learners // 10,
                copies("play_seat", id="i", game_id="i", learner_id="i", secret=secret),
            ),
        ):
            database.execute(f"{numbers} {statement}", [count])


def run() -> None:
    with fresh_server() as small, fresh_server() as large:
        players = [Player(small), Player(large)]
        for player, server, learners in zip(
            players, (small, large), (10_000, 100_000), strict=True
        ):
            player.sit("/en/play/", rounds=4)
            fill(server, learners)
        chance, answers, moves = Random(1), ([], []), ([], [])
        for _ in range(ROUNDS):
            request = traffic.lesson_answer(chance)
            for size, player in enumerate(players):
                answers[size].append(player.ask(*request).milliseconds)
                if is_over(page := player.page()):
                    player.press(page, next=1)
                else:
                    moves[size].append(player.press(page, move=suggested_in(page)).milliseconds)
    for name, times in (("lesson answer", answers), ("move", moves)):
        few, many = map(median, times)
        print(
            f"{name}: {few:.2f} ms with a tenth, {many:.2f} ms with all (n={len(times[1])}), "
            f"{many / few:.2f} times; within {NOISE}: {verdict(many / few <= NOISE)}"
        )
