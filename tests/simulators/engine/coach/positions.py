"""Positions to ask the coach about."""

from dataclasses import replace

from simulators.engine.coach import advise, cost
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import Action, view_of
from tests.simulators.engine.table.scenes import all_pass, play, scene, throw_draws, with_left

NO_FLOWERS = HongKongRules(flowers=False)
EAST_GAME = replace(TENHOU, length="east")


def first_turn(rules, hand, draw, **more):
    return advise(view_of(scene(rules, {0: hand}, draw, **{"indicators": "3z", **more}), 0))


def on_discard(rules, hand, tile, left=None):
    table = scene(rules, {1: hand}, tile)
    return advice_at(play(with_left(table, left) if left else table, f"0:discard:{tile}"))


def south_to_move(rules, hand, draw, left=None, **more):
    """East has discarded a North, and South has drawn, with so many tiles left after that."""
    table = scene(rules, {1: hand}, f"4z{draw}", **more)
    return all_pass(throw_draws(with_left(table, left + 1) if left is not None else table, 1))


def advice_at(table, seat=1):
    return advise(view_of(table, seat))


def cost_of(advice, text):
    return cost(advice, Action.parse(text))


def codes(notes):
    return [note.code for note in notes]
