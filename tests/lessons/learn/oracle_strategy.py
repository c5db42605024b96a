"""The answers of the second courses, worked out without the engine and without the coach."""

from typing import NamedTuple

from lessons.learn.courses import LESSONS

from . import oracle_hong_kong as hong_kong
from . import oracle_payments as payments
from . import oracle_riichi as riichi
from . import oracle_shapes as shapes

# What the rule of thumb in each step's text says, as the tiles to discard or the button to press.
TAUGHT_MOVES = {
    "choosing-a-plan/break-a-chow": "discard-6m",
    "choosing-a-plan/fits": "pon-66z",
    "choosing-a-plan/does-not-fit": "pass",
    "choosing-a-plan/pungs": "pon-44p",
    "changing-the-plan/dead-pairs": "discard-9m",
    "changing-the-plan/enough-already": "discard-1s",
    "changing-the-plan/ready-but-short": "5m 6m",
    "changing-the-plan/wait-with-fan": "6s",
    "changing-the-plan/pure": "3z",
    "holding-back/give-up": "discard-3m",
    "holding-back/ready-and-big": "discard-5p",
    "holding-back/cannot-win": "discard-3m",
    "holding-back/small-threat": "discard-5m",
    "good-shapes/count-the-table": "7m",
    "good-shapes/dead-wait": "6p",
    "building-value/all-simples": "1m",
    "building-value/dora": "2m",
    "building-value/red-five": "8p",
    "building-value/three-suits": "3m",
    "building-value/half-flush": "3m 4m",
    "building-value/enough": "0s",
    "when-to-call/dragon": "pon-66z",
    "when-to-call/no-yaku": "pass",
    "when-to-call/other-wind": "pass",
    "when-to-call/too-cheap": "pass",
    "when-to-call/dora-rich": "chi-24m",
    "when-to-call/half-flush": "chi-12s",
    "when-to-call/last-turns": "chi-13m",
    "when-to-call/against-riichi": "pass",
    "riichi-or-quiet/no-yaku": "riichi-3z",
    "riichi-or-quiet/small-hand": "riichi-4z",
    "riichi-or-quiet/poor-wait": "riichi-4z",
    "riichi-or-quiet/big-hand": "discard-4z",
    "riichi-or-quiet/seven-pairs": "discard-3z",
    "riichi-or-quiet/leading": "discard-4z",
    "riichi-or-quiet/behind": "riichi-4z",
    "folding/break-a-set": "5p",
    "folding/since-the-riichi": "7m",
    "folding/honour": "5z",
    "folding/suji": "1p",
    "folding/wall": "9s",
    "folding/two-riichi": "3p",
    "folding/open-hand": "4m 5m 6m",
    "push-or-fold/good-wait": "riichi-4p",
    "push-or-fold/far-away": "discard-9m",
    "push-or-fold/high-value": "riichi-6p",
    "push-or-fold/one-away": "discard-1s",
    "push-or-fold/dealer": "riichi-5p",
    "push-or-fold/cheap-and-poor": "discard-9s",
    "push-or-fold/two-riichi": "discard-9s",
    "push-or-fold/late": "discard-9s",
    "last-hand/any-win": "chi-68m",
    "last-hand/safe-lead": "discard-2m",
}
# From the procedure in the EMA and WRC rule books.
PROPER_CONDUCT = {
    "live-table/calling": "say",
    "live-table/drawing": "moment",
    "live-table/riichi": "word",
    "live-table/tsumo": "apart",
    "live-table/after-the-win": "paid",
    "live-table/talking": "turn",
    "live-table/mishap": "referee",
}


class Plan(NamedTuple):
    suits: str
    chows: bool = True
    pungs: bool = True


class Worth(NamedTuple):
    han: int
    fu: int = 30
    yakuman: int = 0


PLANS = {"m": Plan("mz"), "p": Plan("pz"), "s": Plan("sz"), "pungs": Plan("mpsz", chows=False)}
LADDER = [Worth(1), Worth(2), Worth(3), Worth(3, 40), Worth(5), Worth(6), Worth(8)]


def _key_of(question):
    steps = ((lesson, step) for lesson in LESSONS.values() for step in lesson.steps)
    return next((lesson.key(step) for lesson, step in steps if step.question is question), None)


def taught_move(question):
    named = (TAUGHT_MOVES | PROPER_CONDUCT)[_key_of(question)].split()
    return [[one.value] for one in question.choices() if {one.value, str(one.label)} & set(named)]


def push_or_fold(question):
    """Push when tenpai with a good wait, or at most one step away with two dora."""
    if _key_of(question):
        return taught_move(question)
    view = question.view
    hand = view.hand.minus(question.moves[0].tiles[0])
    steps = shapes.distance(shapes.kinds(hand.concealed))
    owned = shapes.kinds(hand.tiles)
    winning_tiles = sum(4 - owned.count(kind) for kind in shapes.waits(hand))
    dora = sum(riichi.dora_count(tile.plain, view.indicators) for tile in hand.tiles)
    pushes = winning_tiles >= 6 or (steps <= 1 and dora >= 2)
    return [[question.choices()[0 if pushes else 1].value]]


def _allows(plan, melds):
    sets = [shapes.kinds(meld.tiles) for meld in melds]
    return all(shapes.suit(s[0]) in plan.suits and (plan.chows or s[0] == s[1]) for s in sets)


def nearest_plan(question):
    hand = question.hand
    held = shapes.kinds(hand.concealed)
    far = {k: shapes.distance_within(p, held) for k, p in PLANS.items() if _allows(p, hand.melds)}
    return [[key] for key in far if far[key] == min(far.values())]


def possible_plans(question):
    return [[key for key, plan in PLANS.items() if _allows(plan, question.opponent.melds)]]


def collected_suit(question):
    thrown = [one.tile.suit for one in question.opponent.pond]
    counts = {s: thrown.count(s) for s in "mps" if _allows(PLANS[s], question.opponent.melds)}
    return [[suit] for suit in counts if counts[suit] == min(counts.values())]


def would_be_liable(question):
    firsts = [meld.tiles[0].kind for meld in question.opponent.melds] + [question.tile.kind]
    return [["yes" if len(firsts) == 4 or set(shapes.DRAGONS) <= set(firsts) else "no"]]


def liable_payment(question):
    return [[sum(payments.hong_kong(question.fan, question.rules, True)) * question.self_draw]]


def suji_tiles(question):
    view = question.view
    (pond,) = ([one.tile.kind for one in seat.pond] for seat in view.seats if seat.riichi)
    laid = [tile for seat in view.seats for meld in seat.melds for tile in meld.tiles]
    ponds = [one.tile for seat in view.seats for one in seat.pond]
    in_sight = shapes.kinds([*view.hand.concealed, *laid, *ponds, *view.indicators])
    open_to = set()
    for low in (kind for kind in range(27) if 1 <= kind % 9 <= 6):
        ends = {low - 1, low + 2}
        if not ends & set(pond) and 4 not in (in_sight.count(low), in_sight.count(low + 1)):
            open_to |= ends
    assert not any(tile.is_honour for tile in view.hand.concealed)
    safe = [one.value for one in question.choices() if one.label.kind not in open_to]
    return [safe] if question.every else [[value] for value in safe]


def cheapest_win(question):
    standing, seat, rival = question.standing, question.seat, question.rival
    gap = standing.scores[rival] - standing.scores[seat] - 1000 * standing.sticks
    for step, worth in enumerate(LADDER):
        is_tsumo = question.discarder is None
        paid = payments.riichi(worth, question.rules, False, is_tsumo, standing.honba)
        if is_tsumo:
            swing = paid[0] + 2 * paid[1] + paid[rival != standing.dealer]
        else:
            swing = paid[0] * (1 + (question.discarder == rival))
        assert swing != gap, "rule sets differ on a tie"
        if swing > gap:
            return [[step]]
    raise AssertionError("no win is enough")


def fan_hand(question):
    win, rules = question.win, question.rules
    paid = payments.hong_kong(hong_kong.fan(win, rules), rules, win.self_draw)
    return [paid[: 1 if win.self_draw else 2]]


def han_hand(question):
    win, rules = question.win, question.rules
    han, yakuman = riichi.han(win, rules), riichi.yakuman(win, rules)
    worth = Worth(han, riichi.fu(win, rules) if han < 5 else 30, yakuman)
    return [payments.riichi(worth, rules, win.seat_wind == 0, win.self_draw, question.honba)]
