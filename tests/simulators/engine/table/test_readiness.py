from random import Random

from simulators.engine.readings import ALL_SHAPES
from simulators.engine.table.readiness import may_become_ready, waits_of
from simulators.engine.tiles import ORPHANS, PLAYING, ordered
from simulators.engine.waits import shape_waits

# Few kinds make ready hands common, with sets that would run across the border of two suits.
STOCKS = (PLAYING[:9], PLAYING[6:12], PLAYING[15:21], PLAYING[24:31], ORPHANS[:8])


def test_the_quick_waits_are_the_engine_s_waits():
    rng, ready = Random(0), 0
    for _ in range(3000):
        drawn, *rest = rng.sample(rng.choice(STOCKS) * 4, rng.choice((2, 5, 8, 11, 14)))
        waits = shape_waits(ordered(rest))
        assert waits_of(ordered(rest), ALL_SHAPES) == waits
        assert not waits or may_become_ready(ordered((*rest, drawn)))
        ready += bool(waits)
    assert ready > 500


def test_thirteen_orphans_wait_on_all_thirteen():
    assert waits_of(ORPHANS, ALL_SHAPES) == ORPHANS
