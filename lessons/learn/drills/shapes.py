"""Generators for the drills on tiles and shapes."""

from random import Random

from simulators.display.games import game_for
from simulators.engine.distance import outlook
from simulators.engine.hands import Hand
from simulators.engine.riichi.dora import dora_among
from simulators.engine.tiles import COPIES, PLAYING, Tile, count_kinds, ordered
from simulators.engine.variant import Rules, shapes_of, variant_of
from simulators.engine.waits import waits

from ..questions import Question
from ..questions.calls import IsFuriten, MayCall
from ..questions.discards import ChooseDiscard, SafeTile
from ..questions.sets import IsComplete
from ..questions.tiles import FindDora, NameTile, family
from ..questions.waits import DistanceToReady, FindWaits
from ..sketches import LEFT, OPPOSITE, RIGHT
from .dealing import Dealer, first_fit


def name_the_tile(random: Random, rules: Rules, level: int) -> Question:
    easy = [tile for tile in PLAYING if tile.suit in "ps" or tile.is_dragon]
    hard = [tile for tile in PLAYING if tile.suit == "m" or tile.is_wind]
    tile = random.choice((easy, list(PLAYING), hard)[level - 1])
    pool = PLAYING if level == 1 else [one for one in PLAYING if one.suit == tile.suit]
    others = random.sample([one for one in pool if one != tile], 3 if level < 3 else 5)
    return NameTile(tile, ordered([tile, *others]))


def is_it_complete(random: Random, rules: Rules, level: int) -> Question:
    dealer = Dealer(random, rules)
    style = ("free", random.choice(["free"] * 7 + ["pairs"]), "pure")[level - 1]
    hand = dealer.hand(style, 2 if level == 1 else 4)
    if dealer.chance(0.55):
        hand = dealer.short_of_one(hand)
        hand = hand.plus(dealer.near(hand.concealed))
    return IsComplete(hand, shapes_of(rules))


def _ready(dealer: Dealer, style: str, sets: int) -> Hand:
    """The tile taken out exists, so the hand always has a real wait."""
    hand = dealer.hand(style, sets)
    tile = dealer.random.choice(hand.concealed)
    dealer.stock.append(tile)
    return hand.minus(tile)


def find_the_waits(random: Random, rules: Rules, level: int) -> Question:
    style, sets = (("free", 2), ("free", 4), ("pure", random.randint(3, 4)))[level - 1]
    return FindWaits(_ready(Dealer(random, rules), style, sets), shapes_of(rules))


def one_suit_waits(random: Random, rules: Rules, level: int) -> Question:
    """Seven tiles, then ten, then thirteen, which wait on at least three."""

    def make() -> FindWaits:
        return FindWaits(_ready(Dealer(random, rules), "pure", level + 1), shapes_of(rules))

    def fits(one: FindWaits) -> bool:
        return len(one.waits) >= 3 and len({tile.suit for tile in one.hand.tiles}) == 1

    return first_fit(make, fits)


def distance_to_ready(random: Random, rules: Rules, level: int) -> Question:
    def make() -> DistanceToReady:
        dealer = Dealer(random, rules)
        swaps = random.randint(*((0, 3), (0, 4), (3, 9))[level - 1])
        hand = dealer.short_of_one(dealer.hand("free", 2 if level == 1 else 4, swaps))
        return DistanceToReady(hand, shapes_of(rules), game_for(rules).ready_words)

    return first_fit(make, lambda one: outlook(one.hand, one.shapes).left)


def best_discard(random: Random, rules: Rules, level: int) -> Question:
    def make() -> ChooseDiscard:
        hand = Dealer(random, rules).hand("free", 2 if level == 1 else 4, (1, 2, 4)[level - 1])
        return ChooseDiscard(
            hand, shapes_of(rules), widest=True, wording=game_for(rules).ready_words
        )

    def fits(one: ChooseDiscard) -> bool:
        close = [tile for tile, view in one.table.items() if view.shanten == one.best[1].shanten]
        # Beyond level 1, some wrong discard must leave the hand as near to ready as the best.
        tempting = [tile for tile in (one.table if level == 1 else close) if not one.is_best(tile)]
        return bool(tempting) and outlook(one.hand, one.shapes).shanten >= 0

    return first_fit(make, fits)


def may_i_call(random: Random, rules: Rules, level: int) -> Question:
    def make() -> MayCall:
        dealer = Dealer(random, rules)
        if level == 3:
            hand = _ready(dealer, random.choice(("free", "value", "simples", "mixed")), 4)
        else:
            hand = dealer.short_of_one(dealer.hand("free", 2 * level, swaps=level + 1))
        wanted = waits(hand) if level == 3 and dealer.chance(0.6) else hand.concealed
        tile = dealer.draw(lambda one: one.plain in wanted)
        source = random.choice((LEFT, LEFT, OPPOSITE, RIGHT))
        return MayCall(hand, tile, source, rules, every=level > 1, with_win=level > 1)

    # At level 1 a hand is too short to win, so it must not look as if it could.
    return first_fit(make, lambda one: level > 1 or one.tile.plain not in waits(one.hand))


def find_the_dora(random: Random, rules: Rules, level: int) -> Question:
    if level == 1:
        wrapping = [tile for tile in PLAYING if tile == family(tile)[-1]]
        return FindDora((random.choice([*PLAYING, *wrapping * 2]),))

    red_fives = variant_of(rules).has_red_fives(rules)

    def make() -> FindDora:
        dealer = Dealer(random, rules)
        hand = dealer.hand(random.choice(("free", "value")), swaps=2)
        return FindDora(tuple(dealer.draw() for _ in range(2 * level - 3)), hand, red_fives)

    question = first_fit(make, lambda one: dora_among(one.tiles, one.indicators))
    return question if question.solution() else FindDora(question.indicators[:1])


def am_i_furiten(random: Random, rules: Rules, level: int) -> Question:
    dealer = Dealer(random, rules)
    hand = _ready(dealer, "pure" if level == 3 else "free", 2 if level == 1 else 4)
    pond = list(dealer.pond(3 * level + 2, without=waits(hand)))
    if dealer.chance(0.5):
        pond[random.randrange(len(pond))] = dealer.draw(lambda tile: tile.plain in waits(hand))
    return IsFuriten(hand, tuple(pond))


def safe_tile(random: Random, rules: Rules, level: int) -> Question:
    def make() -> SafeTile:
        dealer = Dealer(random, rules)
        hand = dealer.hand("free", 2 if level == 1 else 4, swaps=5)
        pond = list(dealer.pond(2 * level + 3, without=hand.concealed))
        passed = list(dealer.pond(3 * (level - 1), without=hand.concealed))

        def is_held(tile: Tile) -> bool:
            return any(tile.kind == own.kind for own in hand.concealed)

        row = passed if passed and dealer.chance(0.5) else pond
        row[random.randrange(len(row))] = dealer.draw(is_held)
        return SafeTile(hand, tuple(pond), tuple(passed))

    # With all four in your own hand, a tile could be safe for a reason that is not asked about.
    return first_fit(make, lambda one: max(count_kinds(one.hand.tiles)) < COPIES)
