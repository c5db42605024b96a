"""The sums over suits equal a count of every finished hand, one by one."""

from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

from simulators.engine.hands import Hand
from simulators.engine.judgement.odds import Odds
from simulators.engine.judgement.position import Position
from simulators.engine.judgement.tactics_by_game import tactics_for
from simulators.engine.judgement.targets import ANY, SIMPLES, Holding, Target
from simulators.engine.judgement.ways import PAIRS_RIGID, Ways, traits_of
from simulators.engine.readings import readings
from simulators.engine.table import view_of
from simulators.engine.tiles import PLAYING, count_kinds
from tests.simulators.engine.table.scenes import scene

from .positions import NO_FLOWERS

# So small that only the nearest ways count, whose number the rules give.
TINY = 1e-9


def counted(monkeypatch, text):
    monkeypatch.setattr("simulators.engine.judgement.odds.ROOM", TINY)
    view = view_of(scene(NO_FLOWERS, {1: text}), 1)
    position = Position(view, tactics_for(NO_FLOWERS))
    ways = Ways(Odds(position), Holding(view.hand.concealed, ()), [])
    per_tile = TINY * 13 / sum(position.unseen)
    return ways, per_tile


def draws_that_finish(text, missing, fits):
    """How many sets of unseen copies, with the hand's tiles less some, make a hand that fits."""
    held = Hand.of(text).concealed
    counts, finished = count_kinds(held), {}
    for drawn in combinations_with_replacement(PLAYING, missing):
        copies = prod(comb(4 - counts[tile.kind], drawn.count(tile)) for tile in set(drawn))
        for index in range(len(held)) if missing == 2 else [len(held)]:
            tiles = tuple(sorted(held[:index] + held[index + 1 :] + drawn))
            if copies and any(len(one) == 5 and fits(one) for one in readings(Hand(tiles))):
                finished[tiles] = copies
    return sum(finished.values())


@pytest.mark.parametrize(
    ("text", "missing"),
    [("23m456p789s22777z", 1), ("2223456m345p678s", 1), ("23m44468p22567s1z", 2)],
)
@pytest.mark.parametrize(
    ("target", "fits"),
    [
        (Target(), lambda groups: True),
        (Target("chows"), lambda groups: not any(one.is_pung for one in groups)),
        (
            Target("sets", SIMPLES),
            lambda groups: not any(tile.is_orphan for one in groups for tile in one.tiles),
        ),
    ],
    ids=["any", "chows", "simples"],
)
def test_the_nearest_ways_are_those_of_a_plain_search(monkeypatch, text, missing, target, fits):
    ways, per_tile = counted(monkeypatch, text)
    found = ways.of_sets(np.array([traits_of(target)]))[0, :, 0, 0, 0].sum() / per_tile**missing
    assert found == pytest.approx(draws_that_finish(text, missing, fits), abs=1e-3)


def test_ways_are_told_apart_by_their_scoring_pungs(monkeypatch):
    ways, per_tile = counted(monkeypatch, "123m456p789s3377z")
    found = ways.of_sets(np.array([traits_of(Target())]))[0, :, 0, 0, 0] / per_tile
    assert found == pytest.approx([2, 2, 0, 0], abs=1e-3)


def test_seven_pairs_lack_any_two_of_three_lone_tiles(monkeypatch):
    ways, per_tile = counted(monkeypatch, "1199m2288p55s135z")
    assert ways.of_seven_pairs(ANY)[0, 0] / per_tile**2 == pytest.approx(3 * (3 * PAIRS_RIGID) ** 2)
