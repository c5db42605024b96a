"""Every public name of the first release is still at its import path, with its arguments.

Each line of the data is a module, a name and its parameters. Never regenerate it.
"""

import subprocess
import sys
from functools import reduce
from importlib import import_module
from inspect import signature
from pathlib import Path

RELEASED = (Path(__file__).parents[2] / "data" / "released-engine.txt").read_text().splitlines()


def test_names_and_parameters_are_kept():
    assert RELEASED
    for module, name, *parameters in map(str.split, RELEASED):
        found = reduce(getattr, name.split("."), import_module(f"simulators.engine.{module}"))
        if parameters:
            now = [one for one in signature(found).parameters if one != "self"]
            assert now[: len(parameters)] == parameters, (module, name)


def test_a_renamed_class_works_by_its_old_name_without_django():
    script = """
import sys
from simulators.engine.rulings import Discard
from simulators.engine.games import Rules, game_of
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.tiles import Tile
print(Discard(Tile.of("1m"), seat=2).seat, game_of(TENHOU), isinstance(TENHOU, Rules))
print("django" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["2", "riichi", "True", "False"]
