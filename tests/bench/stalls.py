"""Readers and learners, with 50 stalled clients and a hung database.

PostgreSQL is measured too if DATABASE_URL names one: `.ci/with-postgres make bench ARGS=stalls`.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from tests.support.hindrances import Relay, locked, own_postgresql, stalled_clients
from tests.support.remote import Remote
from tests.support.server import serving

from . import traffic
from .common import fresh_server, verdict

LEARNERS, SECONDS = 30, 10
DRILL = "/en/drills/noten-payments/?n="
READING = {
    "a chapter": lambda _: ("/en/rules/riichi/yaku/",),
    "a simulator": lambda chance: traffic.simulator_update(chance, "fan-counter"),
}


def read(server, until):
    reader, chance, times = Remote(server), Random(1), {name: [] for name in READING}
    while monotonic() < until:
        for name, make in READING.items():
            reply = reader.ask(*make(chance))
            assert reply.status == 200
            times[name].append(reply.milliseconds)
        sleep(0.02)
    return times


def keep_answering(learner, until):
    """All begin at the same moment, and then answer once a second."""
    waits = []
    while monotonic() < until:
        reply = learner.ask(f"{DRILL}{len(waits) + 1}", {"answer": "7"}, fragment=True)
        assert "outcome bad" in reply.text
        assert "not saved" in reply.text
        waits.append(reply.milliseconds)
        sleep(1)
    return waits


def measure(name, server, hung):
    learners = [Remote(server) for _ in range(LEARNERS)]
    for learner in learners:
        learner.ask(f"{DRILL}99")
        learner.ask(f"{DRILL}99", {"answer": "7"})
    read(server, monotonic() + 1)
    usual = read(server, monotonic() + SECONDS / 2)
    with stalled_clients(server), hung, ThreadPoolExecutor(LEARNERS) as pool:
        until = monotonic() + SECONDS
        answering = pool.map(keep_answering, learners, [until] * LEARNERS)
        hindered = read(server, until)
        waits = [wait for some in answering for wait in some]
    print(name)
    for page, times in hindered.items():
        ratio = median(times) / median(usual[page])
        print(f"  {page}: {ratio:.2f} times as long as usual; the slowest took {max(times):.0f} ms")
    print(
        f"  {len(waits)} answers, each with its verdict and not saved; the slowest took "
        f"{max(waits):.0f} ms; within 3 s: {verdict(max(waits) <= 3000)}"
    )


def run() -> None:
    with fresh_server() as server:
        measure("SQLite locked", server, locked(server))
    if os.environ.get("DATABASE_URL"):
        with own_postgresql() as address, TemporaryDirectory() as folder:
            relay = Relay(address)
            relay.open()
            with serving(folder, DATABASE_URL=relay.address) as server:
                measure("PostgreSQL paused", server, relay.paused())
