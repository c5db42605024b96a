"""A class of 40: one projected question answered at once, and the grid against the empty view."""

import json
import re
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from threading import Barrier

from lessons.learn.questions import Control
from lessons.learn.review_sources import recall
from tests.lessons.classes.wire import join_class, open_class

from .common import fresh_server, verdict
from .pages import against_empty

LEARNERS, FEW, MOST_FOR_THE_GRID = 40, 4, 40
RIGHT_SHARE = 0.7
COUNT_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
with CaptureQueriesContext(connection) as made:
    assert Client(SERVER_NAME="localhost").get({path!r}).status_code == 200
print(len(made))
"""


def some_answer(question, chance):
    if chance.random() < RIGHT_SHARE:
        return question.solution()
    if question.control is Control.NUMBERS:
        return [str(chance.randrange(1, 9)) for _ in question.choices()]
    return [chance.choice(question.choices()).value]


def questions_in(server):
    """By task and number."""
    with closing(sqlite3.connect(Path(server.folder) / "mahjong.sqlite3")) as database:
        rows = database.execute("SELECT id, source, questions FROM classes_task").fetchall()
    return {
        (task, number): recall(source, payload).question
        for task, source, payloads in rows
        for number, payload in enumerate(json.loads(payloads), 1)
    }


def do_all_homework(pupil, questions, chance):
    phone, home = pupil
    for (task, number), question in questions.items():
        answer = {"answer": some_answer(question, chance)}
        assert phone.ask(f"{home}tasks/{task}/?q={number}", answer, True).status == 200


def queries_of(server, path):
    """Counted by a second process on the server's database."""
    command = [*server.command, "shell", "-v0", "-c", COUNT_QUERIES.format(path=path)]
    return int(subprocess.check_output(command, env=server.environment, cwd=server.cwd))


def answer_at_once(server, teacher, pupils):
    teacher.ask("/en/classes/screen/", {"add": "puzzles", "puzzle_count": 1})
    start = Barrier(len(pupils))

    def answer(number):
        phone, home = pupils[number]
        phone.close()  # it may have been idle for longer than the server keeps a connection
        start.wait()
        asked = phone.ask(f"{home}live/", fragment=True)
        values = re.findall(r'name="answer" value="([^"]*)"', asked.text)
        address = re.search(r'hx-post="([^"]*)"', asked.text)[1]
        return phone.ask(address, {"answer": values[number % len(values)]}, True)

    with ThreadPoolExecutor(len(pupils)) as pool:
        replies = list(pool.map(answer, range(len(pupils))))
    errors = sum(one.status != 200 or 'id="counted"' not in one.text for one in replies)
    errors += server.log.count("ERROR")
    counted = int(re.search(r"Answers: (\d+)", teacher.ask("/en/classes/screen/").text)[1])
    waits = [one.milliseconds for one in replies]
    print(
        f"{len(pupils)} answer one projected puzzle at once: {counted} counted, {errors} errors, "
        f"median wait {median(waits):.0f} ms, longest {max(waits):.0f} ms: "
        f"{verdict(not errors and counted == len(pupils))}"
    )


def run() -> None:
    with fresh_server() as server:
        teacher, home, invitation = open_class(server)
        teacher.ask(f"{home}homework/", {"take_plan": 1})
        questions, chance, pupils, queries = questions_in(server), Random(1), [], {}
        grids = {"all six evenings": f"{home}results/"}
        grids |= {f"evening {n}": f"{home}results/?homework={n}" for n in (1, 6)}
        for number in range(1, LEARNERS + 1):
            pupils.append(join_class(server, invitation, f"Learner {number}"))
            do_all_homework(pupils[-1], questions, chance)
            if number in (FEW, LEARNERS):
                queries[number] = [queries_of(server, path) for path in grids.values()]
        print(f"{LEARNERS} learners have each answered the plan's {len(questions)} questions")
        teacher.close()
        for (name, path), few, many in zip(grids.items(), *queries.values(), strict=True):
            took, empty, size = against_empty(teacher, lambda _chance, path=path: (path,))
            print(
                f"grid, {name:16} {took:5.2f} ms / {empty:.2f} ms = {took / empty:4.1f} times "
                f"(at most {MOST_FOR_THE_GRID}), {size / 1000:.1f} KB; {many} queries, and {few} "
                f"with {FEW} learners: {verdict(took / empty <= MOST_FOR_THE_GRID and many == few)}"
            )
        teacher.ask(f"{home}projector/")
        answer_at_once(server, teacher, pupils)
