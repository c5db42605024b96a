"""Chapters, updates, answers and searches against the empty view, over HTTP."""

from functools import partial
from random import Random
from statistics import median

from simulators.pages.catalogue import SIMULATORS
from tests.support.remote import Remote

from . import traffic
from .common import fresh_server, verdict

WARM, MEASURED, BLOCK = 100, 300, 10
WITH_HANDS = ("fan-counter", "riichi-score", "hand-analyser", "why-no-win", "both-rules")
EMPTY = ("/healthz",)


def timed(visitor, request):
    reply = visitor.ask(*request)
    assert reply.status == 200, request
    return reply


def against_empty(visitor, make):
    """Medians of blocks that take turns, so that a busy moment hits both alike."""
    chance, replies, empty = Random(1), [], []
    for _ in range(WARM):
        timed(visitor, make(chance))
    for _ in range(MEASURED // BLOCK):
        requests = [make(chance) for _ in range(BLOCK)]
        replies += [timed(visitor, request) for request in requests]
        empty += [timed(visitor, EMPTY).milliseconds for _ in range(BLOCK)]
    return median(r.milliseconds for r in replies), median(empty), max(r.size for r in replies)


def run() -> None:
    rows = {
        "chapter": lambda _: ("/en/rules/riichi/yaku/",),
        "chapter, ?fbclid=": lambda chance: (f"/en/rules/riichi/yaku/?fbclid={chance.random()}",),
        "search": traffic.search,
        "lesson answer": traffic.lesson_answer,
        **{slug: partial(traffic.simulator_update, slug=slug) for slug in SIMULATORS},
        **{
            f"{slug}, {make.__name__}": partial(traffic.simulator_update, slug=slug, make_hand=make)
            for slug in WITH_HANDS
            for make in (traffic.one_suit, traffic.nine_gates)
        },
    }
    with fresh_server() as server:
        visitor = Remote(server)
        visitor.ask("/en/learn/hong-kong/two-minutes/")
        for name, make in rows.items():
            took, empty, size = against_empty(visitor, make)
            is_chapter = name.startswith("chapter")
            most = 2 if is_chapter else 12
            met = took / empty <= most and (is_chapter or size <= 10_000)
            print(
                f"{name:28} {took:5.2f} ms / {empty:.2f} ms = {took / empty:4.1f} times "
                f"(at most {most}), largest {size / 1000:4.1f} KB: {verdict(met)}"
            )
