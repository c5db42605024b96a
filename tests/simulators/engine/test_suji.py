import pytest

from simulators.engine.notation import parse
from simulators.engine.suji import two_sided_waits
from simulators.engine.tiles import Tile


@pytest.mark.parametrize(
    ("pond", "seen", "protected"),
    [
        ("4p", "", "17"),
        ("0p", "", "28"),
        ("1p", "", ""),
        ("17p", "", "4"),
        ("4s", "", ""),
        ("", "8888p", "9"),
        ("", "888p", ""),
        ("2p", "222p", "1"),
        ("", "4444p", "23"),
    ],
)
def test_which_dots_no_two_sided_wait_can_win_on(pond, seen, protected):
    found = {
        str(tile.rank)
        for tile in parse("123456789p")
        if all(wait.reason for wait in two_sided_waits(tile, parse(pond), parse(seen)))
    }
    assert found == set(protected)


def test_an_honour_has_no_two_sided_wait():
    assert two_sided_waits(Tile.of("7z"), ()) == []
