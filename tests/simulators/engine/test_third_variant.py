"""A game that the engine has never heard of, all of it in this file.

Tiny is played without honours. Any complete hand wins 1 point, and 1 more for each pung and for
the last discard. Every other seat pays that, everybody who claims a discard wins, and the deal
always passes.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import pytest

from simulators.engine.distance import discard_table, ranked
from simulators.engine.hands import Hand, Win
from simulators.engine.notation import parse
from simulators.engine.opening import Opening
from simulators.engine.options import Options, option
from simulators.engine.readings import Reading, Shapes, winning_readings
from simulators.engine.refusals import Illegal
from simulators.engine.rulings import Claimant, ContestedTile, rule_on
from simulators.engine.standing import Standing
from simulators.engine.table import (
    Action,
    Move,
    Result,
    apply,
    deal,
    replay,
    shuffled,
    stacked,
    start,
    view_of,
)
from simulators.engine.tiles import SEATS, Tile, full_set
from simulators.engine.variant import Variant, register, score, shapes_of, variant_named


@dataclass(frozen=True, slots=True)
class TinyRules(Options):
    pung_points: int = option(1, (1, 2))


class Line(NamedTuple):
    key: str
    value: int
    tiles: tuple = ()


class TinyScore(NamedTuple):
    reason: str | None
    reading: Reading = ()
    lines: tuple = ()

    @property
    def wins(self):
        return self.reason is None

    @property
    def value(self):
        return sum(line.value for line in self.lines)


class TinySettlement(NamedTuple):
    deltas: tuple
    after: Standing
    game_over: bool
    dealer_reason: str = "always_passes"


class Tiny(Variant[TinyRules]):
    slug = "tiny"
    default_rules = TinyRules()
    flags = ("last",)
    last_discard_flag = "last"

    def tile_set(self, rules):
        return tuple(tile for tile in full_set() if not tile.is_honour)

    def shapes(self, rules):
        return Shapes(seven_pairs=False, orphans=False)

    def score(self, win, rules):
        scores = [
            TinyScore(
                None,
                reading,
                (
                    Line("win", 1),
                    *(Line("pung", rules.pung_points, g.tiles) for g in reading if g.is_pung),
                    *(Line(flag, 1) for flag in win.flags),
                ),
            )
            for reading in winning_readings(win.hand, win.tile, self.shapes(rules))
        ]
        return max(scores, key=lambda one: one.value, default=TinyScore("incomplete"))

    def settle(self, before, outcome, rules):
        """`outcome` gives each winner's points."""
        total = sum(outcome.values())
        deltas = tuple(len(SEATS) * outcome.get(seat, 0) - total for seat in SEATS)
        after = replace(before.adjusted(deltas), dealer=before.passed_on()[1])
        return TinySettlement(deltas, after, game_over=before.is_last_dealer)

    def several_winners(self, count, rules):
        return "all_win"

    def win_flags(self, table, seat):
        return {"last": table.offer is not None and not table.left}

    def win_result(self, table, victories):
        points = {one.seat: one.score.value for one in victories}
        settlement = self.settle(table.standing, points, table.rules)
        return Result("win", settlement, tuple(victories), table.offer and table.offer.seat)

    def draw_result(self, table, kind):
        return Result(kind, self.settle(table.standing, {}, table.rules))


register(Tiny())
RULES = TinyRules()


def test_it_scores_a_hand_by_its_own_rules():
    win = Win(Hand.of("111222333m456p77s"), Tile.of("7s"))
    assert score(win, RULES).value == 1 + 3
    assert score(win, TinyRules(pung_points=2)).value == 1 + 3 * 2
    assert score(Win(Hand.of("1144m2255p336699s"), Tile.of("9s")), RULES).reason == "incomplete"


def test_a_hand_is_played_to_a_win_for_two_seats():
    hands = ["147m147p1479s369m", "222m333p444s55s67m", "123p456p789p11s67m", "258m258p258s9p369s"]
    wall = stacked(RULES, Random(1), [parse(hand) for hand in hands], parse("8m"))
    table = deal(RULES, start(RULES), wall)
    assert (len(wall), table.left, table.indicators) == (108, 108 - 53, ())
    with pytest.raises(Illegal, match="not_in_rules"):
        apply(table, Action.parse("0:riichi:8m"))
    for text in ("0:discard:8m", "1:win", "2:win"):
        table = apply(table, Action.parse(text))
    # South has three pungs and so 4 points; West has none and so 1.
    assert table.result.settlement.deltas == (-5, 12 - 1, 3 - 4, -5)
    assert table.result.settlement.after.dealer == 1


def quickest(view):
    """Wins if it can, calls nothing, and otherwise keeps the hand nearest to ready."""
    if view.legal[0].move is Move.WIN or view.offer:
        return view.legal[0 if view.legal[0].move is Move.WIN else -1]
    tile = ranked(discard_table(view.hand, shapes_of(view.rules)))[0][0]
    return Action(view.seat, Move.DISCARD, (tile,))


def test_a_whole_game_is_played_and_replayed():
    standing, chance, results = start(RULES), Random(2), []
    while not (results and results[-1].settlement.game_over):
        table = deal(RULES, standing, shuffled(RULES, chance))
        while table.waiting:
            table = apply(table, quickest(view_of(table, table.waiting[0])))
        assert replay(RULES, standing, table.wall, table.actions) == table
        results.append(table.result)
        standing = table.result.settlement.after
    assert len(results) == 4
    assert any(one.winners for one in results)
    assert sum(standing.scores) == 0


def test_the_referee_and_the_dice_follow_it():
    waiting = ["222m333p444s55s67m", "123p456p789p11s67m", "258m258p258s9p369s"]
    players = {seat: Claimant(Hand.of(hand)) for seat, hand in enumerate(waiting, 1)}
    ruling = rule_on(ContestedTile(Tile.of("8m"), 0, last=True), players, RULES)
    assert (ruling.takers, ruling.reason) == ([1, 2], "all_win")
    assert ruling.offers[2][0].value.value == 2
    assert Opening.of(7, RULES).live == 108 - 53


def test_rules_of_no_game_are_an_error():
    with pytest.raises(LookupError):
        start(Options())
    with pytest.raises(LookupError):
        variant_named("chess")
