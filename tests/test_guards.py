"""The suite's own guards: what is run a second time, and what a dead worker does to a test."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import BROWSER_FAILURES

# The browser is a stand-in: naming the `visit` fixture is all that a rerun depends on.
SAMPLE = """
import os, signal, time
from pathlib import Path

import pytest
from playwright.sync_api import Error

from tests.support.server import WORKER_DIED, serving

@pytest.fixture
def visit(): ...

def kill_worker(server):
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    for pid in [pid for children in lists for pid in children.read_text().split()]:
        os.kill(int(pid), signal.SIGKILL)
    deadline = time.monotonic() + 60
    while WORKER_DIED not in server.log and time.monotonic() < deadline:
        time.sleep(0.01)

def test_tab_crashes_once(visit, request):
    if request.node.execution_count == 1:
        raise Error("Page.goto: Page crashed")

def test_shared_worker_and_tab_die(visit, site):
    kill_worker(site)
    raise Error("Page.goto: Page crashed")

def test_next_is_not_blamed(site): ...

def test_own_worker_dies(tmp_path):
    with serving(tmp_path, DATABASE_URL="") as server:
        kill_worker(server)
"""


@pytest.mark.parametrize(
    ("failure", "again"),
    [
        ("Error: Page.goto: Page crashed", True),
        ("Error: Locator.click: Target crashed", True),
        ("Error: Page.goto: net::ERR_NETWORK_CHANGED at http://127.0.0.1/", True),
        ("Error: Page.goto: net::ERR_CONNECTION_RESET at http://127.0.0.1/", False),
        ("Error: Page.goto: net::ERR_CONNECTION_REFUSED at http://127.0.0.1/", False),
        ("Error: Page.goto: net::ERR_EMPTY_RESPONSE at http://127.0.0.1/", False),
        ("Error: Page.go_back: net::ERR_ABORTED; maybe frame was detached?", False),
        ("Error: Page.evaluate: Execution context was destroyed", False),
        ("AssertionError: Page crashed", False),
    ],
)
def test_only_chromiums_own_failures_are_run_again(failure, again):
    assert any(re.search(pattern, failure) for pattern in BROWSER_FAILURES) == again


@pytest.mark.slow
def test_a_dead_worker_fails_the_test_that_was_running_and_no_other(tmp_path):
    sample = tmp_path / "test_sample.py"
    sample.write_text(SAMPLE)
    options = ["-v", "-c", "pyproject.toml", "-p", "tests.conftest", "-p", "no:cacheprovider"]
    said = subprocess.run(
        [sys.executable, "-m", "pytest", *options, f"--basetemp={tmp_path / 'run'}", sample],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
    ).stdout
    assert re.findall(r"::test_(\w+) (RERUN|PASSED|FAILED|ERROR)", said) == [
        ("tab_crashes_once", "RERUN"),
        ("tab_crashes_once", "PASSED"),
        ("shared_worker_and_tab_die", "FAILED"),
        ("shared_worker_and_tab_die", "ERROR"),
        ("next_is_not_blamed", "PASSED"),
        ("own_worker_dies", "FAILED"),
    ], said
    assert len(re.findall(r"^E +AssertionError: A worker of the server died", said, re.M)) == 2
