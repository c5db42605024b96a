"""Recorded cases, which live outside the project."""

import gzip
import json
import os
import shutil
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("MAHJONG_CASES", Path(__file__).parents[3] / "shared" / "cases"))


def missing(what):
    """CI must run everything; elsewhere a missing extra only skips."""
    if os.environ.get("CI") == "true":
        pytest.fail(what)
    pytest.skip(what)


def program(*names):
    """The first that is installed. Debian keeps nginx off an ordinary user's PATH."""
    path = os.pathsep.join((*os.get_exec_path(), "/usr/sbin"))
    found = (shutil.which(name, path=path) for name in names)
    return next(filter(None, found), None) or missing(f"No {names[0]} on PATH")


def read_cases(name):
    """Most clones have no cases and skip, also in CI. A folder with a gap is a mistake."""
    if not FOLDER.is_dir():
        pytest.skip("no recorded cases: set MAHJONG_CASES to their folder")
    path = FOLDER / name
    if not path.is_file():
        pytest.fail(f"{name} is missing from {FOLDER}")
    with (gzip.open if name.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines if line.strip()]
    if not cases:
        pytest.fail(f"{name} in {FOLDER} is empty")
    return cases
