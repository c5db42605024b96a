"""Recorded cases, which live outside the project."""

import gzip
import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("MAHJONG_CASES", Path(__file__).parents[3] / "shared" / "cases"))


def missing(what):
    """CI must run everything; elsewhere a missing extra only skips."""
    if os.environ.get("CI") == "true":
        pytest.fail(what)
    pytest.skip(what)


def read_cases(name):
    path = FOLDER / name
    if not path.exists():
        missing(f"{name} not found: set MAHJONG_CASES to the folder of recorded cases")
    with (gzip.open if name.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]
