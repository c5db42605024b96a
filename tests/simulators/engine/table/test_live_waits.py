"""A ready hand's waits, less every copy that its player can see."""

from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import view_of
from simulators.engine.table.live_waits import live_waits, waits_by_discard

from .scenes import scene, settled


def written(waits):
    return {str(tile): left for tile, left in waits.items()}


def test_own_tiles_discards_and_the_indicator_are_not_left():
    hands = {0: "23456m789p789s11z", 1: "7m"}
    table = scene(TENHOU, hands, "3z5z6z", indicators="1m")
    # One 1m is the indicator, and one 4m is in the hand.
    assert written(live_waits(view_of(table, 0))) == {"1m": 3, "4m": 3, "7m": 4}
    table = settled(table, "0:discard:3z 1:discard:7m")
    assert written(live_waits(view_of(table, 0))) == {"1m": 3, "4m": 3, "7m": 3}
    assert live_waits(view_of(table, 1)) == {}


def test_each_discard_that_leaves_the_hand_ready_has_its_own_waits():
    view = view_of(scene(TENHOU, {0: "123456789m111p3z"}, "4z", indicators="9s"), 0)
    found = {str(tile): written(waits) for tile, waits in waits_by_discard(view).items()}
    assert found == {"3z": {"4z": 3}, "4z": {"3z": 3}}
