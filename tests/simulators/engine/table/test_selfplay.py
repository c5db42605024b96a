"""Seeded games keep every tile and point, replay from their text, and end."""

from dataclasses import replace
from itertools import islice

import pytest

from simulators.engine.coach import advise
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.points import STICK
from simulators.engine.riichi.rules import PRESETS
from simulators.engine.table import Action, replay, start
from simulators.engine.table.actions import DISCARDS
from simulators.engine.tiles import ordered
from tests.support.selfplay import bot, efficient, play_game

MOST_HANDS = 80
EVERY_SWITCH = HongKongRules(
    minimum=0,
    payment="everyone",
    seven_pairs=True,
    dealer_stays_on_draw=False,
    liability=True,
    orphans_rob_kong=True,
    passed_win_bar=True,
    rounds=1,
)
RULES = {
    **{name: replace(rules, length="east") for name, rules in PRESETS.items()},
    "hong-kong": HongKongRules(rounds=1),
    "first-game": HongKongRules(rounds=1, minimum=1, flowers=False),
    "every-switch": EVERY_SWITCH,
}


def reckless(view, rng):
    """Takes any call, kong or pass that is going, and so reaches the corners of the rules."""
    rare = [action for action in view.legal if action.move not in DISCARDS]
    return rng.choice(rare) if rare else efficient(view, rng)


def reckless_but_coached(view, rng):
    assert advise(view).best.reasons
    return reckless(view, rng)


def check_tiles(table):
    tiles = list(table.wall[table.front : len(table.wall) - table.back])
    for player in table.players:
        tiles += [*player.concealed, *player.bonus, *(t for m in player.melds for t in m.tiles)]
        tiles += [one.tile for one in player.pond if not one.called]
        assert len(player.concealed) + 3 * len(player.melds) in (13, 14)
    assert ordered(tiles) == ordered(table.wall)


def check_game(rules, policies, seed):
    for table in islice(play_game(rules, policies, seed, check_tiles), MOST_HANDS):
        after = table.result.settlement.after
        assert sum(after.scores) + STICK * after.sticks == sum(start(rules).scores)
        actions = [Action.parse(str(action)) for action in table.actions]
        assert replay(rules, table.standing, table.wall, actions) == table
    assert table.result.settlement.game_over


@pytest.mark.parametrize("name", RULES)
def test_a_game_keeps_its_tiles_and_points_and_ends(name):
    check_game(RULES[name], [reckless, efficient, reckless, bot("gentle")], name)


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_so_do_games_with_every_kind_of_player(name):
    check_game(RULES[name], [bot("top"), bot("middle"), reckless, bot("gentle")], 0)
    check_game(RULES[name], [reckless_but_coached] * 4, 1)
