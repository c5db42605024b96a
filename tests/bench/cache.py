"""What each use of the cache saves: the same work with only that use switched off."""

from functools import partial
from importlib import import_module
from random import Random
from statistics import median
from time import process_time
from unittest.mock import patch

from django.test import Client

from lessons.classes import materials
from lessons.learn.review_sources import drill_payload
from lessons.progress.achievements import Exercise
from simulators.display.board import Board
from simulators.engine import coach
from simulators.engine.bots import TOP, play_on
from simulators.engine.distance import discard_table
from simulators.engine.hands import Hand
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import apply, deal, replay, shuffled, start, view_of
from simulators.engine.tiles import SEATS, full_set

from . import traffic

WARM, MEASURED = 100, 40
CLIENT = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})


def get(address, fragment=False):
    assert (
        CLIENT.get(address, headers={"HX-Request": "true"} if fragment else {}).status_code == 200
    )


def update(slug, chance):
    get(traffic.simulator_update(chance, slug)[0], fragment=True)


def chapter(chance):
    get(f"/en/rules/riichi/yaku/?fbclid={chance.random()}")


def tap_without_script(chance):
    get(f"/en/rules/riichi/yaku/?hand={chance.randint(1, 9)}m")


def service_worker(_chance):
    get("/service-worker.js")


def search(chance):
    get(traffic.search(chance)[0], fragment=True)


def discards(chance):
    discard_table(Hand(tuple(chance.sample(full_set(), 14))))


def wall(chance):
    table = deal(TENHOU, start(TENHOU), shuffled(TENHOU, chance))
    for seat in SEATS:
        Board(view_of(table, seat)).wall()


def class_question(chance):
    """One of the few that a grid shows."""
    exercise = Exercise("hand-to-payment", "riichi", 3, chance.randrange(5))
    materials.question_in("drill", drill_payload(exercise, "")).question.choices()


def endless_moves(chance):
    """What the server asks of the engine for a person with the coach, who follows it."""
    while True:
        table = deal(TENHOU, start(TENHOU), shuffled(TENHOU, chance))
        while not (table := play_on(table, dict.fromkeys((1, 2, 3), TOP), chance)).result:
            view = view_of(table, 0)
            advice = coach.advise(view)
            coach.plan_change(table, view, advice)
            stored = replay(TENHOU, table.standing, table.wall, table.actions)
            table = apply(stored, advice.best.action)
            yield


def coached_moves(_chance):
    for _ in range(15):
        next(MOVES)


MOVES = endless_moves(Random(1))
scorekeeper, analyser = partial(update, "scorekeeper"), partial(update, "hand-analyser")
# Each function under the name by which its caller finds it.
USES = {
    "simulators.web.page_cache._packed": chapter,
    "lessons.book.library.document": chapter,
    "lessons.book.views.field_names": chapter,
    "lessons.book.rendering.body": tap_without_script,
    "lessons.book.search.index._index": search,
    "mahjong_site.offline._worker_script": service_worker,
    "simulators.web.macros._in_language": scorekeeper,
    "simulators.pages.scorekeeper.sheet._row": scorekeeper,
    "simulators.display.numbers._digits": scorekeeper,
    "simulators.display.pictures._tile": analyser,
    "simulators.display.wall_picture._outlines": wall,
    "lessons.classes.materials._recalled": class_question,
    "simulators.engine.distance.suit_costs": discards,
    "simulators.engine.table.play._replayed": coached_moves,
    "simulators.engine.coach.changes.advise": coached_moves,
}


def timed(work, chance):
    began = process_time()
    work(chance)
    return process_time() - began


def run() -> None:
    for name, work in USES.items():
        module, _dot, function = name.rpartition(".")
        uncached, chance = getattr(import_module(module), function).__wrapped__, Random(1)
        for _ in range({discards: 30 * WARM, coached_moves: WARM // 10}.get(work, WARM)):
            work(chance)
        on, off = [], []
        for _ in range(MEASURED):
            on.append(timed(work, chance))
            with patch(name, uncached):
                off.append(timed(work, chance))
        print(f"{name:42} {median(off) / median(on):6.2f} times as long without")
