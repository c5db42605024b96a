import pytest
from hypothesis import given, settings
from mahjong.shanten import Shanten

from simulators.engine.distance import Limits, discard_table, outlook
from simulators.engine.hands import Hand
from simulators.engine.notation import parse, write
from simulators.engine.readings import Shapes, readings
from simulators.engine.tiles import PLAYING, Tile, count_kinds
from simulators.engine.waits import furiten_discards, shape_waits, wait_kinds, waits

from .hands import complete, dealt


@given(dealt(13) | dealt(14))
@settings(max_examples=1500)
def test_our_distance_equals_the_packages(tiles):
    assert outlook(Hand(tiles)).shanten == Shanten.calculate_shanten(count_kinds(tiles))


@given(dealt(13))
@settings(max_examples=200)
def test_useful_tiles_are_exactly_those_that_shorten_the_distance(tiles):
    hand, counts = Hand(tiles), count_kinds(tiles)
    view = outlook(hand)
    assert view.useful == {
        tile: 4 - counts[tile.kind]
        for tile in PLAYING
        if counts[tile.kind] < 4 and outlook(hand.plus(tile)).shanten < view.shanten
    }


@given(dealt(14))
def test_the_discard_table_agrees_with_discarding(tiles):
    hand = Hand(tiles)
    assert discard_table(hand) == {t: outlook(hand.minus(t), seen=[t]) for t in tiles}


@given(complete | dealt(14))
def test_a_hand_has_a_reading_exactly_when_it_is_complete(tiles):
    found = readings(Hand(tiles))
    assert bool(found) == (outlook(Hand(tiles)).shanten == -1)
    for reading in found:
        assert sorted(tile for group in reading for tile in group.tiles) == sorted(tiles)


@pytest.mark.parametrize(
    ("tiles", "count"),
    [
        ("111222333m456p77z", 2),
        ("223344m556677p11z", 2),
        ("11112222333344m", 3),
        ("1111m2233p445566z", 0),
    ],
)
def test_every_reading_is_found_once(tiles, count):
    assert len(readings(Hand.of(tiles))) == count


@pytest.mark.parametrize(
    ("tiles", "tile", "kinds"),
    [
        ("45m11z", "6m", ["two_sided"]),
        ("46m11z", "5m", ["closed"]),
        ("89m11z", "7m", ["edge"]),
        ("123m1z", "1z", ["pair"]),
        ("44m11z", "1z", ["two_pairs"]),
        ("3455m", "5m", ["pair", "two_sided"]),
    ],
)
def test_waits_have_their_kinds(tiles, tile, kinds):
    assert sorted(wait_kinds(Hand.of(tiles), Tile.of(tile))) == kinds


def test_nine_gates_waits_on_the_whole_suit():
    assert write(waits(Hand.of("1112345678999p"))) == "123456789p"


def test_copies_in_ones_own_melds_cannot_be_waited_for():
    hand = Hand.of("123456789m1p", "111p")
    assert (write(shape_waits(hand.concealed)), waits(hand)) == ("1p", ())
    assert outlook(hand).shanten == 1


def test_seen_tiles_lower_the_count_but_not_the_distance():
    view = outlook(Hand.of("13m55p"), seen=parse("2222m"))
    assert (view.shanten, view.useful) == (0, {Tile.of("2m"): 0})


def test_special_shapes_can_be_switched_off():
    hand = Hand.of("1155m2288p3399s1z")
    assert (outlook(hand).shanten, outlook(hand, Shapes(seven_pairs=False)).shanten) == (0, 3)


def test_a_plan_ignores_tiles_outside_it():
    hand = Hand.of("123456789m11z23p")
    assert outlook(hand, Shapes(False, False), limits=Limits(suits="mz")).shanten == 2


def test_one_discarded_wait_is_named_as_the_cause_of_furiten():
    assert write(furiten_discards(Hand.of("23456m789p11s555z"), parse("9s7m1z"))) == "7m"
