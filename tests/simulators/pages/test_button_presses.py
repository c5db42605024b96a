"""Commands mean the same one at a time, all at once, and as a whole form without JavaScript."""

from random import Random
from urllib.parse import urlencode

import pytest
from django.template.loader import render_to_string

from simulators.pages.catalogue import SIMULATORS
from simulators.pages.runner import MOST_PRESSES

from .controls import Controls
from .test_simulators import STARTS, errors, result

TEXTS = ["", "2", "-1000", "30.000", "x", "123m", "234567m23488p456s", "11z(123m) tsumo 1z", "1f"]


def use_one(chance, controls):
    """Works one control as a reader would. Returns the button pressed, and the script's command."""
    usable = [one for one in controls.found if one.kind != "hidden"]
    names = sorted({(one.name, one.value.partition(":")[0] * (one.name == "do")) for one in usable})
    name, verb = chance.choice(names)
    one = chance.choice([c for c in usable if c.name == name and c.value.startswith(verb)])
    if one.kind == "button":
        return [("do", one.value)], one.value
    if one.kind == "checkbox":
        one.checked = not one.checked
        if one.is_switch:
            return [], f"set:{name}={int(one.checked)}"
        return [], f"{'tick' if one.checked else 'untick'}:{name}={one.value}"
    if one.kind == "radio":
        for other in usable:
            other.checked = other is one if other.name == name else other.checked
    else:
        one.value = chance.choice(one.options or TEXTS)
    return [], f"set:{urlencode({name: one.value})}"


@pytest.mark.parametrize(("slug", "query"), STARTS)
@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
def test_a_line_of_commands_ends_where_whole_forms_do(slug, query, seed):
    chance, commands = Random(f"{slug}{query}{seed}"), []
    first = page = result(slug, query)
    for _ in range(40):
        controls = Controls(render_to_string(f"simulators/{slug}.jinja", page))
        button, command = use_one(chance, controls)
        commands.append(command)
        page = result(slug, urlencode(controls.sent() + button))
    at_once = result(slug, f"{first['untouched_query']}&{urlencode({'do': commands}, doseq=True)}")
    for _ in range(4):
        assert at_once["state"] == page["state"], commands
        page, at_once = (
            result(slug, f"{one['untouched_query']}&do=undo") for one in (page, at_once)
        )


def after(slug, start, *commands):
    return result(
        slug, f"{result(slug, start)['untouched_query']}&{urlencode({'do': commands}, True)}"
    )


def test_undo_takes_back_one_tile_and_leaves_later_choices():
    choices = "set:self_draw=1", "tick:flags=riichi", "set:honba=2"
    state = after("riichi-score", "hand=1m", "add:2m", "add:3m", *choices, "undo")["state"]
    assert state == "preset=tenhou&hand=12m&self_draw=1&flags=riichi&honba=2"


@pytest.mark.parametrize(
    "command",
    [
        "clear",
        "example:2",
        "set:hand=9p",
        "set:hand=x.example/?hand%3D9p%26honba%3D3%26preset%3Dema",
    ],
)
def test_undo_takes_back_all_of_one_change(command):
    start = "preset=tenhou&hand=12m&melds=777z&flags=haitei&honba=1"
    assert after("riichi-score", start, command)["state"] != start
    assert after("riichi-score", start, command, "undo")["state"] == start


def test_a_tap_that_was_refused_is_reported_from_the_middle_of_a_line():
    shown = after("fan-counter", "hand=1111m", "add:1m", "add:2m")["fields"]
    assert (shown["hand"].value, "five of" in shown.problems["do"].text) == ("11112m", True)


def test_too_long_a_line_says_so():
    assert "too many taps" in errors("han-fu-table", "do=&" * (MOST_PRESSES + 1))["do"]


def test_two_taps_on_next_are_two_steps():
    assert after("wall-and-dice", "", "next", "next", "next", "previous")["step"] == 3


@pytest.mark.parametrize(("lowest", "meld"), [("3p", "340p"), ("4s", "406s"), ("5m", "067m")])
@pytest.mark.parametrize("hand", ["", "345p456s567m11222z"])
def test_any_chii_can_hold_a_red_five(hand, lowest, meld):
    editor = after("riichi-score", f"hand={hand}", "set:mode=red_chi", f"add:{lowest}")["editor"]
    assert ([str(one) for one in editor.melds], editor.size) == ([meld], 14 if hand else 3)


def test_every_simulator_is_covered():
    assert {slug for slug, _query in STARTS} == set(SIMULATORS)
