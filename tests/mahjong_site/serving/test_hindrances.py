"""Nothing blocks the readers. `make bench ARGS=stalls` measures how long the learners wait."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from mahjong_site.serving import gateway
from mahjong_site.serving.lanes import DATABASE_THREADS, WITHOUT_DATABASE, Lanes
from mahjong_site.serving.outages import Outages
from mahjong_site.views import public_paths
from tests.lessons.play.reading import poll_in
from tests.lessons.play.wire import table_of_four
from tests.mahjong_site.test_junk import visitor  # noqa: F401
from tests.support.hindrances import Relay, locked, own_postgresql, stalled_clients
from tests.support.pages import text_of
from tests.support.remote import Remote
from tests.support.server import eventually, serving

DRILL = "/en/drills/noten-payments/?n="
READING = ("/healthz", "/en/rules/riichi/yaku/", "/de/simulators/fan-counter/?hand=123m")
LEARNERS = 12


def new_learner(server):
    learner = Remote(server)
    learner.ask(f"{DRILL}1")
    return learner


def answer(learner, number=1):
    reply = learner.ask(f"{DRILL}{number}", {"answer": "7"}, fragment=True)
    assert (reply.status, "outcome bad" in reply.text) == (200, True)
    return "not saved" not in reply.text


def is_ready(server):
    return Remote(server).ask("/readyz").status == 200


def answers_all_the_same(server, hung):
    learners, (player, *_) = [new_learner(server) for _ in range(LEARNERS)], table_of_four(server)
    poll, logged = poll_in(player.page()), len(server.log)
    with ThreadPoolExecutor(LEARNERS) as pool:
        assert all(pool.map(answer, learners))
        with stalled_clients(server), hung:
            saved = pool.map(answer, learners, [2] * LEARNERS)
            assert [Remote(server).ask(path).status for path in READING] == [200] * len(READING)
            assert not any(saved)
            assert not is_ready(server)
            polled = pool.map(lambda _: Remote(server).ask(poll).status, range(2 * LEARNERS))
            assert set(polled) == {503}
        eventually(lambda: is_ready(server))
        assert all(pool.map(answer, learners, [3] * LEARNERS))
    assert "Right: 0 of 2" in text_of(learners[0].ask("/en/progress/").text)
    assert player.ask(poll).status == 204
    log = server.log[logged:]
    assert "Traceback" not in log
    assert log.count("does not answer, so") == log.count("answers again") == 1
    assert log.count("\n") <= 6


def test_with_stalled_clients_and_sqlite_locked(tmp_path):
    with serving(tmp_path, DATABASE_URL="") as server:
        answers_all_the_same(server, locked(server))


@pytest.fixture
def relay():
    with own_postgresql() as address:
        yield Relay(address)


@pytest.mark.storage
def test_with_stalled_clients_and_postgresql_paused(tmp_path, relay):
    relay.open()
    with serving(tmp_path, DATABASE_URL=relay.address) as server:
        answers_all_the_same(server, relay.paused())


@pytest.mark.storage
def test_a_locked_table_in_postgresql_holds_nobody(tmp_path):
    with own_postgresql() as address, serving(tmp_path, DATABASE_URL=address) as server:
        import psycopg

        @contextmanager
        def tables_locked():
            with psycopg.connect(address) as other:
                other.execute("LOCK TABLE progress_learner, play_seat")
                yield

        answers_all_the_same(server, tables_locked())


@pytest.mark.storage
def test_a_postgresql_that_comes_late_is_migrated_and_gets_few_connections(tmp_path, relay):
    with serving(tmp_path, DATABASE_URL=relay.address, MAHJONG_CLEAN_UP="off") as server:
        assert (is_ready(server), answer(new_learner(server))) == (False, False)
        relay.open()
        eventually(lambda: is_ready(server))
        before = relay.connections_made
        with ThreadPoolExecutor(30) as pool:
            assert all(pool.map(lambda _: answer(new_learner(server)), range(60)))
        assert relay.connections_made - before <= DATABASE_THREADS


def test_a_page_without_the_database_passes_a_queue_of_those_with_it():
    async def scene():
        lanes, released = Lanes(Outages()), Event()
        waiting = [lanes.run_for("/en/review/", lambda: released.wait(60)) for _ in range(20)]
        queue = asyncio.gather(*waiting)
        await asyncio.sleep(0)
        for path in READING:
            assert await lanes.run_for(path, released.is_set) is False
        released.set()
        assert all(await queue)

    in_a_loop(scene)


def in_a_loop(scene):
    """In a thread, since Playwright may have a loop in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, scene()).result()


def test_no_page_of_the_reading_lane_asks_the_database(visitor, django_assert_num_queries):  # noqa: F811
    client, paths = visitor
    reading = list(filter(WITHOUT_DATABASE.match, paths))
    with django_assert_num_queries(0):
        for path in reading:
            client.get(path)
            client.post(path)
    assert len(reading) > 20


def test_every_chapter_and_simulator_is_in_the_reading_lane():
    pages = [path for path in public_paths() if path.split("/")[2] in ("rules", "simulators")]
    assert len(pages) > 40
    assert all(map(WITHOUT_DATABASE.match, pages))


def test_a_body_that_never_ends_gets_a_408(monkeypatch):
    monkeypatch.setattr(gateway, "BODY_SECONDS", 0.01)
    scope = {"method": "POST", "path": "/de/house-rules/", "query_string": b""}
    scope["headers"] = [(b"host", b"localhost"), (b"content-length", b"9")]
    sent = asyncio.Queue()

    in_a_loop(lambda: gateway.Gateway(Lanes(Outages()))(scope, asyncio.Queue().get, sent.put))
    assert sent.get_nowait()["status"] == 408
    assert "nur zum Teil angekommen" in sent.get_nowait()["body"].decode()
