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

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "mahjong_site")
# Granian replaces a dead worker and carries on, so this line in its log is the only trace.
WORKER_DIED = "Unexpected exit from worker"
RUNNING = set()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def command(*arguments, program=COMMAND, **environment):
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "mahjong_site.settings", **environment}
    del environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
    return subprocess.run(
        [*program, *map(str, arguments)],
        env={name: str(value) for name, value in environment.items()},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=240,
    )


def eventually(check):
    """Waits for something that a server does in its own time."""
    deadline = time.monotonic() + 60
    while not check():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def is_free(port):
    with (
        suppress(OSError),
        socket.create_server(("127.0.0.1", port)),
        socket.socket(type=socket.SOCK_DGRAM) as claim,
    ):
        claim.bind(("127.0.0.1", port))
        return True
    return False


class Server:
    def __init__(self, folder, workers=1, command=COMMAND, cwd=None, flags=(), **environment):
        self.flags = flags
        self.folder, self.workers, self.command = Path(folder), workers, command
        self.cwd = cwd or ROOT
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

    def launch(self):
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

    def start(self):
        self.launch()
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

    def stop(self, sign=signal.SIGTERM):
        """A signal to the main process alone. Returns its exit code."""
        self.process.send_signal(sign)
        return self.process.wait(60)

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
        eventually(lambda: is_free(self.port))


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
