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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, workers=1, command=COMMAND, cwd=None, **environment):
        self.folder, self.workers, self.command = Path(folder), workers, command
        self.cwd = cwd or Path(__file__).parents[2]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "mahjong_site.settings",
            "MAHJONG_DATA_DIR": str(folder),
            **environment,
        }

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", f"--port={self.port}", f"--workers={self.workers}"],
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
                return
            time.sleep(0.03)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self):
        """Without warning, workers and all; returns once the port is free again."""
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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), DATABASE_URL="") as server:
        yield server
