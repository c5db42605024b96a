"""A claim that is beaten names its rival and the rule."""

from dataclasses import replace

import pytest

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table.lost_claims import lost_claim

from .scenes import play, scene

# On East's 3m South can chow, and West can pung.
CALLERS = {0: "3m", 1: "12m", 2: "33m"}
# South and North both win on 3m, with a pung of dragons.
WINNERS = {0: "3m", 1: "12m456789p555z11s", 2: "33m", 3: "45m456789s666z22p"}


def lost(table, seat):
    found = lost_claim(table, seat)
    return found and (found.move, str(found.tile), found.rival, found.rival_move, found.rule)


@pytest.mark.parametrize("rules", [HongKongRules(minimum=1), TENHOU])
def test_a_chow_loses_to_a_pung_but_only_once_everybody_has_answered(rules):
    table = play(scene(rules, CALLERS), "0:discard:3m 1:chi:12m")
    assert lost(table, 1) is None
    table = play(table, "2:pon:33m")
    assert [lost(table, seat) for seat in range(4)] == [
        None,
        ("chi", "3m", 2, "pon", "priority"),
        None,
        None,
    ]


@pytest.mark.parametrize("rules", [HongKongRules(minimum=1), replace(TENHOU, head_bump=True)])
def test_the_nearer_winner_beats_the_other_and_the_pung(rules):
    table = play(scene(rules, WINNERS), "0:discard:3m 3:win 2:pon:33m 1:win")
    assert lost(table, 1) is None
    assert lost(table, 2) == ("pon", "3m", 1, "win", "priority")
    assert lost(table, 3) == ("win", "3m", 1, "win", "nearest")


def test_where_both_win_neither_has_lost():
    table = play(scene(TENHOU, WINNERS), "0:discard:3m 3:win 2:pass 1:win")
    assert [lost(table, seat) for seat in range(4)] == [None] * 4
