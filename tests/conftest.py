import os

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from .chromium import browser, visit  # noqa: F401
from .server import site  # noqa: F401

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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    if os.environ.get("DATABASE_URL"):
        for item in items:
            if item.get_closest_marker("storage"):
                item.add_marker("postgres")
