"""The order of safety that every strategy book teaches."""

from itertools import pairwise

import pytest

from simulators.engine.judgement.ranking import Judgement
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import view_of
from simulators.engine.tiles import Tile
from tests.simulators.engine.table.scenes import play, scene, settled, throw_draws, with_left

READY = "123456789m1122z"


def risks(table, tiles, seat=1):
    danger = Judgement(view_of(table, seat)).danger
    return [danger.against_riichi(Tile.of(code)) for code in tiles.split()]


def facing_riichi(discard, hand="", left=None):
    table = scene(TENHOU, {0: READY, 1: hand}, f"{discard}7z", indicators="5z")
    return settled(with_left(table, left) if left else table, f"0:riichi:{discard}")


@pytest.mark.parametrize("left", [None, 40, 8])
@pytest.mark.parametrize("suit", "ps")
def test_without_suji_tiles_grow_more_dangerous_towards_the_middle(suit, left):
    table = facing_riichi("3z", f"123456789{suit}", left)
    by_rank = dict(enumerate(risks(table, " ".join(f"{n}{suit}" for n in range(1, 10))), 1))
    groups = [[by_rank[n] for n in ranks] for ranks in ((1, 9), (2, 8), (3, 7), (4, 5, 6))]
    assert all(max(outer) < min(inner) for outer, inner in pairwise(groups))
    assert 0.02 < by_rank[1] < by_rank[5] < 0.25


@pytest.mark.parametrize("rank", range(1, 10))
def test_a_suji_makes_every_rank_safer_but_not_safe(rank):
    table = facing_riichi(f"{rank + 3 if rank < 7 else rank - 3}p", f"{rank}p{rank}s")
    suji, live = risks(table, f"{rank}p {rank}s")
    assert 0 < suji < live


@pytest.mark.parametrize(("wall", "rank"), [(2, 1), (3, 2), (4, 3), (8, 9), (7, 8), (6, 7)])
def test_a_wall_of_four_makes_the_tile_behind_it_safer(wall, rank):
    table = facing_riichi("3z", f"{str(wall) * 4}{rank}p{rank}s")
    behind, live = risks(table, f"{rank}p {rank}s")
    assert 0 < behind < live


def test_an_honour_is_safer_the_more_of_it_can_be_seen():
    one, two, three = (risks(facing_riichi("3z", f"{'4' * n}z"), "4z")[0] for n in (1, 2, 3))
    assert one > two > three > 0


def test_risk_grows_late_in_the_hand():
    early, middle, late = (risks(facing_riichi("3z", "5p", n), "5p")[0] for n in (60, 35, 10))
    assert early < middle < late


def test_risk_grows_as_other_waits_are_ruled_out():
    def after(discards):
        table = scene(TENHOU, {0: READY, 1: "5p"}, f"3z{discards}7z", indicators="5z")
        return risks(throw_draws(play(table, "0:riichi:3z"), 4), "5p")[0]

    assert after("4s5s6s5m") > after("4z4z6z6z")


def test_tiles_count_as_passed_only_since_a_hand_last_changed():
    table = scene(TENHOU, {0: "5s9p", 1: "99p"}, "1z 4z 6z 7z 2z")
    table = play(throw_draws(play(table, "0:discard:5s"), 3), "0:discard:9p")
    assert table.offer
    (east, *_) = Judgement(view_of(table, 1)).danger.opponents
    assert east.reader.passed == 0
