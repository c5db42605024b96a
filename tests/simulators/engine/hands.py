"""Short ways to write positions, and generators of them for property tests."""

from hypothesis import strategies as st

from simulators.engine.hands import Hand, Win, parse_melds
from simulators.engine.notation import parse
from simulators.engine.tiles import PLAYING, Wind, count_kinds, full_set

EAST, SOUTH, WEST, NORTH = Wind


def win(tiles, melds="", flags="", bonus="", dora="", ura="", **circumstances):
    """The last tile wins."""
    concealed = parse(tiles)
    return Win(
        Hand(concealed, parse_melds(melds)),
        concealed[-1],
        flags=frozenset(flags.split()),
        bonus=parse(bonus),
        dora_indicators=parse(dora),
        ura_indicators=parse(ura),
        **circumstances,
    )


def drawn(size, suits="mpsz"):
    wall = [tile for tile in full_set(red_fives=True) if tile.suit in suits]
    return st.randoms(use_true_random=True).map(lambda chance: tuple(chance.sample(wall, size)))


def dealt(size):
    """Hands in few suits have the many-sided shapes that random ones lack."""
    return st.one_of(*(drawn(size, suits) for suits in ("mpsz", "ps", "mz", "s", "z")))


_PUNGS = [(tile,) * 3 for tile in PLAYING]
_CHOWS = [PLAYING[t.kind : t.kind + 3] for t in PLAYING if not t.is_honour and t.rank <= 7]
complete = (
    st.tuples(*[st.sampled_from(_CHOWS + _PUNGS)] * 4, st.sampled_from([p[:2] for p in _PUNGS]))
    .map(lambda groups: sum(groups, ()))
    .filter(lambda tiles: max(count_kinds(tiles)) <= 4)
)
