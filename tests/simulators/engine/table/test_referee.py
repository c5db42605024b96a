"""The referee notices each rule that a table stops enforcing."""

from dataclasses import replace

import pytest

from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.notation import parse
from simulators.engine.table import apply
from simulators.engine.variant import variant_of

from .brute_force import waits
from .own_games import GAMES
from .referee import Referee


def players_forget(**blank):
    def loosen(table):
        return table._replace(players=tuple(one._replace(**blank) for one in table.players))

    return loosen


def forget_older_discards(table):
    """The latest discard stays, since a call takes it from the pond."""
    players = tuple(one._replace(pond=one.pond[-1:]) for one in table.players)
    return table._replace(players=players)


def forget_barred_tiles(table):
    return table._replace(barred=())


def allow_swap_calling(table):
    return table._replace(rules=replace(table.rules, swap_calling=True))


def allow_late_riichi(table):
    return table._replace(rules=replace(table.rules, riichi_needs_tiles=1))


def notices(reason, loosen, tables):
    """Each action is also taken on a lenient copy, so the hand itself keeps its course."""
    first = tables[0]
    referee = Referee(first.rules, first.standing, first.wall)
    for table, action in zip(tables[:-2], tables[-1].actions, strict=False):
        lenient = loosen(apply(loosen(table), action))
        if any(reasons == [reason] for reasons, _ in referee.faults(lenient)):
            return True
    return False


@pytest.mark.parametrize(
    ("name", "reason", "loosen"),
    [
        (RIICHI, "furiten_by_discard", forget_older_discards),
        (RIICHI, "furiten_this_turn", players_forget(passed=())),
        (RIICHI, "furiten_in_riichi", players_forget(passed=())),
        (RIICHI, "discard_in_riichi", players_forget(riichi="", ippatsu=False)),
        (RIICHI, "call_in_riichi", players_forget(riichi="", ippatsu=False)),
        (RIICHI, "riichi_twice", players_forget(riichi="", ippatsu=False)),
        (RIICHI, "riichi_too_late", allow_late_riichi),
        (RIICHI, "swap_same_tile", forget_barred_tiles),
        (RIICHI, "swap_other_end", allow_swap_calling),
        (HONG_KONG, "passed_win", players_forget(passed=())),
    ],
)
def test_a_lenient_table_is_caught(name, reason, loosen):
    hands = (
        tables for game in GAMES if variant_of(game.rules).slug == name for tables in game.played
    )
    assert any(notices(reason, loosen, tables) for tables in hands)


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("1112345678999m", "123456789m"),
        ("19m19p19s1234567z", "19m19p19s1234567z"),
        ("1133m5577p2299s1z", "1z"),
        ("1111m5577p2299s1z", ""),
        ("1111m234p", ""),
        ("89m55p", "7m"),
        ("9m1p55s", ""),
        ("12z55s", ""),
    ],
)
def test_the_referee_finds_the_waits(hand, expected):
    found = waits([tile.kind for tile in parse(hand)], seven_pairs=True)
    assert found == {tile.kind for tile in parse(expected)}
