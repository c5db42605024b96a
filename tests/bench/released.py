"""The top bot of the released commit, taken from git, as an opponent at today's table."""

import subprocess
import sys
import tarfile
from contextlib import contextmanager
from dataclasses import asdict
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from simulators.engine.bots import TOP, choose
from simulators.engine.notation import write
from simulators.engine.table import Action, apply, deal, view_of

COMMIT = "2b8cc71"
PACKAGE = "released_engine"


@contextmanager
def released_engine():
    """Makes it importable as `PACKAGE`, here and in the processes that are forked from here."""
    command = ["git", "archive", f"--prefix={PACKAGE}/", f"{COMMIT}:simulators/engine"]
    archive = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        sys.path.append(folder)
        try:
            yield
        finally:
            sys.path.remove(folder)


def _released(name):
    return import_module(f"{PACKAGE}.{name}")


def _released_deal(table):
    kind = type(table.rules)
    old_kind = getattr(_released(kind.__module__.removeprefix("simulators.engine.")), kind.__name__)
    options = {k: v for k, v in asdict(table.rules).items() if k in old_kind.__dataclass_fields__}
    standing = asdict(table.standing)
    standing["round_wind"] = _released("tiles").Wind(standing["round_wind"])
    wall = _released("notation").parse(write(table.wall))
    standing = _released("standing").Standing(**standing)
    return _released("table").deal(old_kind(**options), standing, wall)


def play_against_released(rules, standing, wall, seat):
    """Today's top bot has `seat`. Each engine keeps a table of its own, for its bots' views."""
    table = deal(rules, standing, wall)
    old, old_table, old_bots = _released_deal(table), _released("table"), _released("bots")
    while table.waiting:
        mover = table.waiting[0]
        if mover == seat:
            action = str(choose(view_of(table, mover), TOP, None))
        else:
            action = str(old_bots.choose(old_table.view_of(old, mover), TOP, None))
        table = apply(table, Action.parse(action))
        old = old_table.apply(old, old_table.Action.parse(action))
    return table
