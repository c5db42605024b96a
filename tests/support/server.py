"""The real server, started as users start it."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

COMMAND = (sys.executable, "-m", "mahjong_site")
# Granian replaces a dead worker and carries on, so this line in its log is the only trace.
WORKER_DIED = "Unexpected exit from worker"
RUNNING = set()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, workers=1, command=COMMAND, cwd=None, flags=(), **environment):
        self.flags = flags
        self.folder, self.workers, self.command = Path(folder), workers, command
        self.cwd = cwd or Path(__file__).parents[2]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log_file = self.folder / f"server-{self.port}.log"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "mahjong_site.settings",
            "MAHJONG_DATA_DIR": str(folder),
            **environment,
        }

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.log_file.open("a") as log:
            self.checked = len(self.log)
            self.process = subprocess.Popen(
                [
                    *self.command,
                    "serve",
                    f"--port={self.port}",
                    f"--workers={self.workers}",
                    *self.flags,
                ],
                cwd=self.cwd,
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and self.process.poll() is None:
            with (
                suppress(OSError),
                build_opener(ProxyHandler({})).open(f"{self.url}/healthz", timeout=30),
            ):
                RUNNING.add(self)
                return
            time.sleep(0.03)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def check_workers(self):
        """Fails if a worker has died since the last check."""
        news = self.log[self.checked :]
        self.checked += len(news)
        if WORKER_DIED in news:
            raise AssertionError(f"A worker of the server died:\n{news}")

    def kill(self):
        """Without warning, workers and all; returns once the port is free again."""
        try:
            if self in RUNNING:
                self.check_workers()
        finally:
            RUNNING.discard(self)
            self._kill()

    def _kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for _ in range(500):
            with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
                return
            time.sleep(0.02)


@contextmanager
def serving(folder, **options):
    server = Server(folder, **options)
    server.start()
    try:
        yield server
    finally:
        server.kill()


@contextmanager
def two_servers(folder):
    """One worker each on one database, so that the port says which worker answers."""
    with serving(folder) as first, serving(folder) as second:
        yield first, second


@pytest.fixture(autouse=True)
def workers_survive():
    """A server that outlives the test is checked here, any other when it is killed."""
    yield
    for server in RUNNING:
        server.check_workers()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), DATABASE_URL="") as server:
        yield server
