"""Generators for the drills on suji, the last hand and Hong Kong plans."""

from random import Random

from simulators.engine.hands import Hand
from simulators.engine.hong_kong.plans import ALL_PUNGS, PLANS
from simulators.engine.notation import write
from simulators.engine.riichi import settlement
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.standing import Standing
from simulators.engine.suji import two_sided_waits
from simulators.engine.tiles import PLAYING, SEAT_COUNT, SEATS, Tiles, count_kinds, without
from simulators.engine.variant import Rules

from ..questions import Question
from ..questions.last_hand import LADDER, CheapestWin
from ..questions.plans import NearestPlan
from ..questions.safety import SujiTiles
from ..sketches import LEFT, OPPOSITE, RIGHT, Shown, sketch
from .dealing import Dealer, first_fit


def suji_and_walls(random: Random, rules: Rules, level: int) -> Question:
    """Level 1 asks for one suji, level 2 for all of them, and level 3 for walls as well."""

    def make() -> SujiTiles:
        dealer = Dealer(random, rules)
        hand = tuple(dealer.draw(lambda tile: not tile.is_honour) for _ in range(14))
        shown = {}
        if level == 3:
            walled = random.choice([tile for tile in PLAYING[:27] if 2 <= tile.rank <= 8])
            others = dealer.take([walled] * sum(t.kind == walled.kind for t in dealer.stock))
            shown = {RIGHT: Shown(write(others[:2])), OPPOSITE: Shown(write(others[2:]))}
        held = {tile.kind for tile in hand}
        pond = [*dealer.pond(4, without=hand)]
        pond += [dealer.draw(lambda t: 4 <= t.rank <= 6 and t.kind not in held) for _ in range(2)]
        pond += dealer.pond(level, without=hand)
        shown[LEFT] = Shown(write(pond), riichi=True)
        view = sketch(rules, write(hand[1:]), str(hand[0]), turn=len(pond), shown=shown)
        return SujiTiles(view, every=level > 1)

    def fits(one: SujiTiles) -> bool:
        by_wall = [t for t in one.safe if not all(w.reason for w in two_sided_waits(t, one.pond))]
        return 0 < len(one.safe) <= level + 1 and bool(by_wall) == (level == 3)

    return first_fit(make, fits, tries=200)


def last_hand(random: Random, rules: RiichiRules, level: int) -> Question:
    """Level 1 is a ron, level 2 may be a tsumo, and level 3 has honba and riichi sticks."""
    dealer = SEAT_COUNT - 1

    def make() -> CheapestWin:
        seat = random.choice(SEATS[:dealer])
        rival, third, fourth = random.sample([one for one in SEATS if one != seat], 3)
        honba, sticks = (random.randint(0, 2) * (level == 3) for _ in range(2))
        gap = random.randrange(600, (9000, 12_000, 16_000)[level - 1], 100)
        lead = random.randrange(1000, 5000, 100)
        changes = {seat: lead, rival: lead + gap, third: -lead - gap // 200 * 100}
        changes[fourth] = -sum(changes.values()) - sticks * 1000
        scores = tuple(rules.start_points + changes[one] for one in SEATS)
        standing = Standing(scores, settlement.last_round(rules), dealer, honba, sticks)
        discarder = random.choice((rival, third, *[None] * 2 * (level > 1)))
        return CheapestWin(standing, rules, seat, rival, discarder)

    def fits(one: CheapestWin) -> bool:
        """Rule sets differ on ties, so no win may lead to one."""
        leads = [own - other for own, other in one.finishes]
        return 0 not in leads and leads[len(LADDER) - 1] > 0

    return first_fit(make, fits)


def _is_worth_it(question: NearestPlan) -> bool:
    """By the lesson's own measure: four pairs, or nine tiles of a suit and the honours."""
    (plan,), tiles = question.solution(), question.hand.tiles
    if plan == ALL_PUNGS:
        return sum(copies > 1 for copies in count_kinds(tiles)) >= 4
    return sum(tile.suit in PLANS[plan].suits for tile in tiles) >= 9


def choose_the_plan(random: Random, rules: Rules, level: int) -> Question:
    """The nearest plan leads by less on each level, and on the third a set is already claimed."""
    style = random.choice(("mixed", "mixed", "pungs"))

    def make() -> NearestPlan:
        dealer = Dealer(random, rules)
        groups = dealer.groups(style)
        melds = dealer.melds([one for one in groups[:1] if level == 3], kongs=False)
        tiles = [tile for group in groups[len(melds) :] for tile in group]
        kept: Tiles = without(tuple(tiles), *random.sample(tiles, 5 + min(level, 2)))
        drawn = tuple(dealer.draw() for _ in range(len(tiles) - len(kept) - 1))
        return NearestPlan(Hand(kept + drawn, melds))

    def fits(one: NearestPlan) -> bool:
        first, *others = sorted(one.distances.values())
        lead = others[0] - first if others else 0
        is_as_meant = (one.solution() == (ALL_PUNGS,)) == (style == "pungs")
        return (lead >= 2 if level == 1 else lead == 1) and is_as_meant and _is_worth_it(one)

    return first_fit(make, fits, tries=200)
