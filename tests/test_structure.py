"""Conventions of docs/architecture.md that no linter checks."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from django.template import engines

from simulators.display.games import GAMES

ROOT = Path(__file__).parents[1]
PACKAGES = ("mahjong_site", "lessons", "simulators")
SLUG = r"""(?:HONG_KONG|RIICHI|["'](?:hong-kong|riichi)["'])"""
GAME_TEST = re.compile(
    r"isinstance\([^()]*\b(?:HongKong|Riichi|FanScore|HanScore|hong_kong\.|riichi\.)"
    rf"|(?:game|slug|variant)\w*(?:\([^()]*\))? *(?:[!=]==?|(?:not )?in \(?) *{SLUG}"
    r"|\bis_(?:riichi|hong_kong)\b(?!=)"
)


def files(*suffixes):
    return [
        path for name in PACKAGES for path in (ROOT / name).rglob("*") if path.suffix in suffixes
    ]


def lines(*suffixes):
    return [line for path in files(*suffixes) for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    "line",
    [
        "if isinstance(rules, RiichiRules):",
        '{% if game != "riichi" %}',
        "if game_of(rules) == HONG_KONG:",
        'if game.slug in ("riichi",):',
    ],
)
def test_a_test_of_the_game_is_recognised(line):
    assert GAME_TEST.search(line)


def test_no_code_tests_which_game_it_has():
    assert [line for line in lines(".py", ".jinja", ".js") if GAME_TEST.search(line)] == []


def test_no_template_line_is_longer_than_160_characters():
    assert [line for line in lines(".jinja") if len(line) > 160] == []


def test_a_class_name_means_one_thing():
    """Each game has its own `Outcome` and `Settlement`, and Django prescribes two more names."""
    names = Counter(
        node.name
        for path in files(".py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    repeated = {name for name, count in names.items() if count > 1}
    assert repeated == {"Outcome", "Settlement", "Command", "Migration"}


@pytest.mark.parametrize("name", ["score", "table", "outcome"])
def test_every_game_has_the_macros_of_the_first(name):
    def macros(game):
        text = Path(engines["jinja2"].env.get_template(game.partial(name)).filename).read_text(
            "utf-8"
        )
        return set(re.findall(r"{% macro (\w+)", text))

    first, *others = map(macros, GAMES.values())
    assert first
    assert all(first <= other for other in others)
