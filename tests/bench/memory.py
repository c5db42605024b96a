"""One worker's resident memory over 100,000 varied requests. Reads /proc, so Linux only."""

from itertools import cycle, islice
from pathlib import Path
from random import Random

from mahjong_site.views import public_paths
from simulators.engine.games import GAMES
from tests.lessons.play.reading import is_over, suggested_in
from tests.lessons.play.wire import Player
from tests.support.pages import LANGUAGES
from tests.support.remote import Remote

from . import traffic
from .common import fresh_server, verdict
from .moves import SETTINGS

REQUESTS, READINGS = 100_000, 10
MOVE_EVERY = 10


def worker_megabytes(server):
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    workers = [pid for children in tasks for pid in children.read_text().split()]
    return (
        max(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in workers) * 4096 / 1e6
    )


def table_moves(player):
    """Endless games of both kinds against top bots, played as the coach suggests."""
    for game in cycle(GAMES):
        player.sit("/en/play/", game=game, **SETTINGS)
        page = player.page()
        while "Final results" not in page:
            command = {"next": 1} if is_over(page) else {"move": suggested_in(page)}
            reply = player.press(page, **command)
            page = reply.text
            yield reply


def run() -> None:
    requests, readings = traffic.varied(Random(1), public_paths(), LANGUAGES), []
    with fresh_server() as server:
        moves = table_moves(Player(server))
        for _ in range(READINGS):
            visitor = Remote(server)
            visitor.ask("/en/learn/hong-kong/two-minutes/")
            for _ in range(REQUESTS // READINGS // MOVE_EVERY):
                assert next(moves).status == 200
                for request in islice(requests, MOVE_EVERY - 1):
                    assert visitor.ask(*request).status < 400, request
            readings.append(worker_megabytes(server))
    print(f"MB after each {REQUESTS // READINGS:,}: {' '.join(f'{mb:.1f}' for mb in readings)}")
    print(f"under 150 MB: {verdict(max(readings) < 150)}")
