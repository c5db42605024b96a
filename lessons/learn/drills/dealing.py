"""Deals hands that look like play, out of one real set of tiles.

No search is endless: if no tile meets a `wish`, any tile is taken.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hands import SETS, Hand, Meld, MeldKind, Win
from simulators.engine.tiles import BONUS, DRAGONS, PLAYING, WINDS, Tile, Tiles, Wind, full_set
from simulators.engine.variant import Rules, score, shapes_of, variant_of

T = TypeVar("T")
CHOWS = [PLAYING[t.kind : t.kind + 3] for t in PLAYING if not t.is_honour and t.rank <= 7]
PUNGS: list[Tiles] = [(tile,) * 3 for tile in PLAYING]
PAIRS: list[Tiles] = [(tile,) * 2 for tile in PLAYING]
TRIES = 30
# How often each style of hand is aimed at. The patterns that players really go for are common.
STYLES = {
    HONG_KONG: {"mixed": 8, "pungs": 5, "chows": 4, "value": 4, "pure": 1, "pairs": 1},
    RIICHI: {
        **{"free": 5, "chows": 5, "simples": 6, "value": 7, "mixed": 2, "pure": 1, "pungs": 1},
        **{"three_suits": 2, "straight": 1, "twin": 1, "pairs": 1},
    },
}


def first_fit(make: Callable[[], T], fits: Callable[[T], object], tries: int = TRIES) -> T:
    """The first try that makes a good question, or else the last, which is still a legal one."""
    for _try in range(tries):
        if fits(made := make()):
            break
    return made


class Dealer:
    def __init__(self, random: Random, rules: Rules) -> None:
        self.random, self.rules = random, rules
        self.stock = list(full_set(red_fives=variant_of(rules).has_red_fives(rules)))
        random.shuffle(self.stock)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def has(self, faces: Tiles) -> bool:
        kinds = [tile.kind for tile in self.stock]
        return all(kinds.count(face.kind) >= faces.count(face) for face in faces)

    def take(self, faces: Sequence[Tile]) -> Tiles:
        """Real tiles of these kinds, so a five may turn out red."""
        return tuple(map(self._copy_of, faces))

    def _copy_of(self, face: Tile) -> Tile:
        return self.draw(lambda tile: tile.kind == face.kind)

    def draw(self, wish: Callable[[Tile], bool] = lambda tile: True) -> Tile:
        tile = next(filter(wish, self.stock), self.stock[0])
        self.stock.remove(tile)
        return tile

    def group(self, *wishes: Sequence[Tiles]) -> Tiles:
        """Takes a random group from the first of `wishes` that the remaining tiles can supply."""
        shuffled = (faces for wish in wishes for faces in self.random.sample(wish, len(wish)))
        return self.take(next(faces for faces in shuffled if self.has(faces)))

    def groups(self, style: str, sets: int = SETS) -> list[Tiles]:
        """A complete hand, the pair last."""
        if style == "pairs" and sets == SETS and shapes_of(self.rules).seven_pairs:
            return [self.take(pair) for pair in self.random.sample(PAIRS, 7)]
        suit = self.random.choice("mps")
        suits = {"mixed": suit + "z", "pure": suit}.get(style, "mpsz")

        def fitting(groups: Sequence[Tiles]) -> list[Tiles]:
            simple = (g for g in groups if style != "simples" or not any(t.is_orphan for t in g))
            return [group for group in simple if group[0].suit in suits]

        found = [self.take(faces) for faces in self._core(style, suit)[:sets]]
        share = {"pungs": 1, "chows": 0, "mixed": 0.35}.get(style, 0.17)
        while len(found) < sets:
            wish = PUNGS if self.chance(share) else CHOWS
            found.append(self.group(fitting(wish), fitting(CHOWS), CHOWS))
        return [*found, self.group(fitting(PAIRS), PAIRS)]

    def _core(self, style: str, suit: str) -> list[Tiles]:
        """The sets that make the style what it is."""
        chow = self.random.choice(CHOWS)
        honour = self.random.choice(DRAGONS * 2 + WINDS)
        cores: dict[str, list[Tiles]] = {
            "value": [(honour,) * 3],
            "mixed": [(honour,) * 3],
            "twin": [chow, chow],
            "three_suits": [one for one in CHOWS if one[0].rank == chow[0].rank],
            "straight": [one for one in CHOWS if one[0].suit == suit and one[0].rank % 3 == 1],
        }
        return cores.get(style, [])

    def hand(self, style: str = "free", sets: int = SETS, swaps: int = 0) -> Hand:
        """A complete concealed hand in which `swaps` tiles are then exchanged."""
        tiles = [tile for group in self.groups(style, sets) for tile in group]
        for index in self.random.sample(range(len(tiles)), swaps):
            tiles[index] = self.near(tiles) if self.chance(0.6) else self.draw()
        return Hand(tuple(tiles))

    def short_of_one(self, hand: Hand) -> Hand:
        return hand.minus(self.random.choice(hand.concealed))

    def near(self, tiles: Sequence[Tile]) -> Tile:
        """Draws a tile of the same suit as one of `tiles`, and at most two ranks from it."""
        own = self.random.choice(tiles)
        return self.draw(lambda tile: tile.suit == own.suit and abs(tile.rank - own.rank) <= 2)

    def pond(self, count: int, without: Sequence[Tile] = ()) -> Tiles:
        """Honours and terminals go first, as they do in play."""
        kinds = {tile.kind for tile in without}
        early = [
            self.draw(lambda t: t.is_orphan and t.kind not in kinds) for _ in range(count // 2)
        ]
        return (
            *early,
            *(self.draw(lambda t: t.kind not in kinds) for _ in range(count - len(early))),
        )

    def melds(self, sets: Sequence[Tiles], *, kongs: bool) -> tuple[Meld, ...]:
        found = []
        for tiles in sets:
            face = tiles[0].plain
            if face != tiles[1].plain:
                found.append(Meld(MeldKind.CHI, tiles))
            elif kongs and self.has((face,)) and self.chance(0.25):
                kind = self.random.choice((MeldKind.KAN, MeldKind.CLOSED_KAN))
                found.append(Meld(kind, tiles + self.take((face,))))
            else:
                found.append(Meld(MeldKind.PON, tiles))
        return tuple(found)

    def win(self, style: str, level: int, *, closed: bool = False) -> Win:
        """A complete hand with its circumstances. It may still be worth too little."""
        groups, rules = self.groups(style), self.rules
        called = style in ("value", "mixed", "pure", "pungs", "simples") and self.chance(0.7)
        count = self.random.randint(1, 3) if called and not closed else 0
        melds = self.melds(groups[:count], kongs=level > 1)
        hand = Hand(tuple(tile for group in groups[count:] for tile in group), melds)
        flags: set[str] = set()
        bonus: Tiles = ()
        dora: Tiles = ()
        variant = variant_of(rules)
        if variant.has_bonus_tiles(rules):
            bonus = tuple(sorted(self.random.sample(BONUS, self.random.randint(0, level + 1))))
        if variant.has_riichi and hand.is_closed and (closed or self.chance(0.65)):
            flags = {"riichi"}
        if variant.has_dora:
            dora = tuple(self.draw() for _ in range(1 + sum(meld.is_kan for meld in melds)))
        tile, seat = self.random.choice(hand.concealed), self.random.choice(list(Wind))
        round_wind = Wind.SOUTH if level > 1 and self.chance(0.4) else Wind.EAST
        return Win(hand, tile, self.chance(0.35), seat, round_wind, frozenset(flags), bonus, dora)


def winning(random: Random, rules: Rules, level: int) -> Win:
    """A legal win. Level 1 has few patterns and level 3 several, where the rules allow."""
    styles, legal = STYLES[variant_of(rules).slug], None
    for style in random.choices(list(styles), list(styles.values()), k=TRIES):
        win = Dealer(random, rules).win(style, level)
        result = score(win, rules)
        if result.wins and result.lines:
            legal = win
            if (len(result.lines) <= 2, True, len(result.lines) >= 3)[level - 1]:
                break
    # The fallback always wins: a closed hand of one suit meets every minimum and has a yaku.
    return legal or Dealer(random, rules).win("pure", level, closed=True)
