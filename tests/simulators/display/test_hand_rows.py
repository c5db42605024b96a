"""A hand that wraps breaks between suits, or failing that between groups."""

import pytest

from simulators.display.hand_rows import first_row_length
from simulators.engine.notation import parse


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("123m456p", "2479s115z"),
        ("12345678m", "123p11z"),
        ("1234m123p", "789p567z"),  # neither suit ends near the middle
        ("123m456789p", "11s22z"),  # smaller tiles rather than a broken run
        ("1122334m", "778899m"),
        ("123m456p", "1234567z"),
        ("123m4456p", ""),
        ("5z", ""),
    ],
)
def test_the_break(first, second):
    assert first_row_length(parse(first + second)) == len(parse(first))


def test_a_hand_without_a_gap_is_not_broken_inside_a_triplet():
    tiles = parse("1112345556789m")
    length = first_row_length(tiles)
    assert tiles[length - 1] != tiles[length]
    assert max(length, 14 - length) <= 8
