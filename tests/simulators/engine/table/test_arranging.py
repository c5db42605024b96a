from random import Random

import pytest

from simulators.engine import bots
from simulators.engine.hands import parse_melds
from simulators.engine.notation import parse
from simulators.engine.refusals import Impossible
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import start, view_of
from simulators.engine.table.arranging import Spread, arranged
from simulators.engine.table.wall import tiles_of
from simulators.engine.tiles import Tile

HAND = parse("234m567p3488s11z7z")
SPREADS = [Spread(parse("9m9p")), Spread(parse("1s")), Spread(parse("2z"), parse_melds("666z"))]
SPREADS.append(Spread(parse("3z")))


def table_with(drawer, tile, spreads=SPREADS):
    return arranged(TENHOU, start(TENHOU), spreads, 1, HAND, (drawer, Tile.of(tile)), parse("4p"))


def test_the_table_shows_what_it_was_given_and_holds_every_tile_once():
    table = table_with(1, "5s")
    view = view_of(table, 1)
    assert (view.drawn, view.indicators) == (Tile.of("5s"), parse("4p"))
    assert [one.held for one in view.seats] == [13, 14, 10, 13]
    assert view.left == 70 - 5 - 1
    assert tuple(sorted(table.wall)) == tiles_of(TENHOU)
    assert bots.play_on(table, dict.fromkeys(range(4), "gentle"), Random(1)).result


def test_another_seats_tile_is_on_offer():
    assert list(map(str, view_of(table_with(0, "1z"), 1).legal)) == ["1:pon:11z", "1:pass"]


def test_a_fifth_copy_is_refused():
    with pytest.raises(Impossible, match="fifth_copy"):
        table_with(1, "6z", [Spread(parse("6z")), *SPREADS[1:]])
