"""All simulators, in the order of the index."""

from . import (
    after_the_hand,
    both_rules,
    claims,
    fan_counter,
    han_fu_table,
    hand_analyser,
    hong_kong_payments,
    noten_payments,
    riichi_score,
    wall_and_dice,
    why_no_win,
)
from .scorekeeper import page as scorekeeper
from .simulator import Simulator

SIMULATORS: dict[str, Simulator] = {
    simulator.slug: simulator
    for simulator in (
        fan_counter.SIMULATOR,
        hong_kong_payments.SIMULATOR,
        riichi_score.SIMULATOR,
        han_fu_table.SIMULATOR,
        noten_payments.SIMULATOR,
        hand_analyser.SIMULATOR,
        why_no_win.SIMULATOR,
        claims.SIMULATOR,
        both_rules.SIMULATOR,
        wall_and_dice.SIMULATOR,
        after_the_hand.SIMULATOR,
        scorekeeper.SIMULATOR,
    )
}
