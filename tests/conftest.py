import os
from random import Random

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support.chromium import (
    browser,  # noqa: F401
    visit,  # noqa: F401
)
from tests.support.server import (
    site,  # noqa: F401
    workers_survive,  # noqa: F401
)

# What neither the site nor a test can cause: a tab crashes, or Chromium drops its requests because
# the machine's network changed. Only Playwright's own `Error` counts, never a failed assertion.
BROWSER_FAILURES = [r"^Error: .*(Target crashed|Page crashed|net::ERR_NETWORK_CHANGED)"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active, which would leak into the next test."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def seeded_walls(monkeypatch):
    """No test in this process depends on the luck of a shuffle."""
    chance = Random(1)
    monkeypatch.setattr("lessons.play.turns.SystemRandom", lambda: chance)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if os.environ.get("DATABASE_URL") and item.get_closest_marker("storage"):
            item.add_marker("postgres")
        if "visit" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.flaky(reruns=1, only_rerun=BROWSER_FAILURES))
