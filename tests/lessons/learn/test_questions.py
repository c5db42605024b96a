from dataclasses import replace

import pytest

from lessons.learn.content import positions, wanted
from lessons.learn.questions.calls import MayCall
from lessons.learn.questions.discards import SafeTile
from lessons.learn.sketches import LEFT, RIGHT
from simulators.engine.hands import Hand
from simulators.engine.notation import parse
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.tiles import Tile
from tests.support.pages import text_of


def told(question, *answer):
    verdict = question.judge(tuple(map(str, answer)))
    return verdict.right, text_of(" ".join(verdict.reasons))


def test_every_discard_that_is_as_good_counts():
    question = positions.discard("24m567m11p78p345s9s4z")
    right = [str(c.label) for c in question.choices() if question.judge((c.value,)).right]
    assert right == ["9s", "4z"]


def test_a_wrong_discard_is_told_both_distances():
    right, reason = told(positions.discard("45p88s3z"), 2)
    assert not right
    assert "you still need two tiles. Another discard leaves just one" in reason
    right, reason = told(positions.discard("45p88s3z", widest=True), 2)
    assert not right
    assert "leaves you 1 tile from ready" in reason
    assert "Another discard leaves you ready." in reason


def test_a_narrower_wait_is_told_both_counts():
    right, reason = told(positions.discard("356p77z", widest=True), 2)
    assert not right
    assert "Copies left: 4" in reason
    assert "leaves 8 useful tiles" in reason


@pytest.mark.parametrize(
    ("tiles", "reason"),
    [
        ("3m45p", "not of one suit"),
        ("123z", "never run in a row"),
        ("189m", "from 9 to 1"),
        ("135s", "neither alike nor in a row"),
    ],
)
def test_three_tiles_that_are_no_set_are_told_why(tiles, reason):
    assert reason in told(positions.pick(tiles), 0, 1, 2)[1]


def test_every_grouping_counts_with_or_without_the_last_cut():
    question = positions.group("11122s")
    assert told(question, 2)[0]
    assert told(question, 2, 4)[0]
    assert not told(question, 1)[0]
    assert "exactly one pair" in told(positions.group("11223344s"), 1, 3, 5)[1]


def test_half_the_waits_are_not_enough():
    assert told(positions.waits("45s22z"), 2) == (False, "Still to find: 1.")


def test_a_tile_held_four_times_is_no_wait():
    question = positions.waits("1111234m")
    assert question.solution() == ("3",)
    assert not told(question, 0, 3)[0]


def test_finding_only_some_of_the_tiles_is_not_enough():
    assert told(positions.find("1p2s3p", wanted.DOTS), 0) == (False, "Still to find: 1.")


def test_a_chow_comes_only_from_the_left():
    assert positions.call("23m59p", "4m", LEFT, TENHOU).solution() == ("chi",)
    assert "on your left" in told(positions.call("23m59p", "4m", RIGHT, TENHOU), "chi")[1]


def test_a_call_that_leaves_no_discard_follows_the_house_rules():
    question = MayCall(Hand.of("1234m"), Tile.of("1m"), LEFT, TENHOU)
    assert "no legal discard" in told(question, "chi")[1]
    assert told(replace(question, rules=replace(TENHOU, swap_calling=True)), "chi")[0]


def test_a_red_five_is_as_safe_as_a_plain_one():
    assert SafeTile(Hand.of("3m08p27s"), parse("1z5p")).safe == parse("0p")
