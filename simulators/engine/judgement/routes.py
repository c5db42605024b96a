"""The ways in which a hand might come to win, each with the fan or han that it would have."""

from collections.abc import Iterator
from typing import NamedTuple

from ..hands import SETS, MeldKind
from ..tiles import PLAYING, Tiles
from .position import Position
from .targets import HONOURS, SIMPLES, SUITS, Holding, Target


class Route(NamedTuple):
    """`value` is for a win on a discard, without dora. `short` is what the minimum lacks."""

    key: str
    target: Target
    value: int
    closed: bool
    short: int = 0
    tiles: Tiles = ()


class Aim(NamedTuple):
    """The patterns that a hand would have if it were built to `target`."""

    keys: tuple[str, ...]
    target: Target
    tiles: Tiles = ()

    @property
    def is_special(self) -> bool:
        """Not made of sets, and so always concealed."""
        return self.target.build in ("pairs", "orphans")

    def as_route(self, keys: tuple[str, ...], value: int, short: int, *, closed: bool) -> Route:
        return Route(keys[0] if keys else "", self.target, value, closed, max(0, short), self.tiles)


def routes(position: Position, holding: Holding) -> Iterator[Route]:
    tactics, own = position.tactics, position.view.own
    laid = laid_patterns(position, holding)
    for aim in _with_honours(position, holding, tactics.aims(holding)):
        tiles = laid[0][1] if laid and not aim.keys else aim.tiles
        whole = Aim((*aim.keys, *(key for key, _ in laid)), aim.target, tiles)
        ways = (True,) if aim.is_special else (True, False) if holding.is_closed else (False,)
        yield from filter(None, (tactics.route(whole, own, closed=closed) for closed in ways))


def laid_patterns(position: Position, holding: Holding) -> list[tuple[str, Tiles]]:
    """The scoring pungs among the melds."""
    scoring = position.scoring
    return [(key, m.tiles[:3]) for m in holding.melds for key in scoring.get(m.tiles[0], ())]


def _with_honours(position: Position, holding: Holding, aims: Iterator[Aim]) -> Iterator[Aim]:
    """Each aim with the scoring pungs that the hand has, and with those that it might get."""
    counts, scoring = holding.counts, position.scoring
    within = [tile for tile in scoring if counts[tile.kind] + position.unseen[tile.kind] >= 3]
    made = tuple(tile for tile in within if counts[tile.kind] >= 3)
    pairs = tuple(tile for tile in within if counts[tile.kind] == 2)
    choices = [(), *((tile,) for tile in pairs), *([pairs] if len(pairs) > 1 else [])]
    singles = [(tile,) for tile in within if counts[tile.kind] == 1]
    for aim in aims:
        target = aim.target
        if target.build not in ("sets", "pungs") or not target.allowed & HONOURS or target.needs:
            yield aim
            continue
        for hoped in choices if aim.keys else choices + singles:
            pungs = (*hoped, *made)
            if len(pungs) + len(holding.melds) <= SETS:
                keys = (*aim.keys, *(key for tile in pungs for key in scoring[tile]))
                needs = tuple(tile for tile in pungs for _ in range(3))
                tiles = aim.tiles if aim.keys else needs[:3]
                yield Aim(keys, Target(target.build, target.allowed, needs), tiles)


def shared_aims(holding: Holding, reach: int, mixed: str, pure: str, pungs: str) -> Iterator[Aim]:
    """`reach` is the number of tiles from other suits beyond which one suit is not tried."""
    yield Aim((), Target())
    no_chows = all(meld.kind is not MeldKind.CHI for meld in holding.melds)
    groups = holding.paired.bit_count() + len(holding.melds)
    if no_chows and groups + reach >= 8:
        yield Aim((pungs,), Target("pungs"))
    for suit in range(3):
        allowed, shown = SUITS[suit] | HONOURS, PLAYING[9 * suit : 9 * suit + 3]
        strays = holding.outside(allowed)
        if holding.laid_mask & ~allowed or strays > reach:
            continue
        yield Aim((mixed,), Target("sets", allowed), shown)
        if no_chows and groups >= 4:
            yield Aim((mixed, pungs), Target("pungs", allowed), shown)
        if not holding.laid_mask & HONOURS and holding.outside(SUITS[suit]) <= min(reach, 5):
            yield Aim((pure,), Target("sets", SUITS[suit]), shown)


def special_aims(holding: Holding, pairs: str, orphans: str) -> Iterator[Aim]:
    if holding.melds:
        return
    if pairs and holding.paired.bit_count() >= 3:
        yield Aim((pairs,), Target("pairs"))
    if (holding.held & ~SIMPLES).bit_count() >= 9:
        yield Aim((orphans,), Target("orphans"))
