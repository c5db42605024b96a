"""Generators for the drills on scoring and on the end of a hand."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hands import Win
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.readings import readings
from simulators.engine.riichi import points
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.yaku import DORA, YAKU
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEAT_COUNT, SEATS, Wind
from simulators.engine.variant import Rules, score, variant_of

from ..questions import Question
from ..questions.conditions import CONDITIONS
from ..questions.patterns import CountFu, CountValue, PickPatterns
from ..questions.payments import FanPayment, HanPayment, NotenPayment
from ..questions.seats import NextDealer
from ..questions.whole_hand import FanHandToPayment, HanHandToPayment
from .dealing import first_fit, winning

# What the first courses teach, and what a learner has switched on as a house rule.
TAUGHT = frozenset(
    (
        *CONDITIONS,
        *DORA,
        *("small_three_dragons", "no_bonus", "own_flower", "own_season"),
        *("all_flowers", "all_seasons", "seven_pairs", "mixed_terminals"),
    )
)
Winning = Callable[[Random, Rules, int], Win]


def taught_win(random: Random, rules: Rules, level: int) -> Win:
    """Below the hardest level, it has no pattern that a learner has yet to meet."""

    def fits(win: Win) -> bool:
        return level == 3 or all(line.key in TAUGHT for line in score(win, rules).lines)

    return first_fit(lambda: winning(random, rules, level), fits)


def count_the_fan(random: Random, rules: Rules, level: int, deal: Winning = taught_win) -> Question:
    return CountValue(deal(random, rules, level), rules)


def hong_kong_payment(random: Random, rules: HongKongRules, level: int) -> Question:
    fan = min(rules.limit, rules.minimum + min(random.randint(0, 4 * level) for _ in range(2)))
    self_draw, total = random.random() < 0.45, level > 1 and random.random() < 0.5
    return FanPayment(fan, rules, self_draw, total, with_scale=level < 3)


def name_the_yaku(random: Random, rules: Rules, level: int, deal: Winning = taught_win) -> Question:
    # A hand that can be grouped in two ways has two defensible lists of yaku.
    win = first_fit(lambda: deal(random, rules, level), lambda w: len(readings(w.hand)) == 1)
    question = PickPatterns(win, rules, ())
    absent = [key for key in CONDITIONS if key in YAKU and key not in question.solution()]
    count = max(2, 3 + 2 * level - len(question.solution()))
    return replace(question, others=tuple(random.sample(absent, count)))


def count_the_fu(random: Random, rules: RiichiRules, level: int) -> Question:
    def fits(one: CountFu) -> bool:
        items = len(one.result.fu_lines)
        return not one.result.worth.yakuman and (items <= 3, True, items >= 4)[level - 1]

    return first_fit(lambda: CountFu(winning(random, rules, min(level, 2)), rules), fits)


def han_and_fu(random: Random, rules: RiichiRules, level: int) -> Question:
    self_draw, dealer = level > 1 and random.random() < 0.5, random.random() < 0.3
    rare = 3 * (level - 1)
    hans = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, *(6, 7, 8, 11, 13)[:rare])
    fus = (30, 30, 30, 40, 40, *(20, 25, 50, 50, 60, 70)[:rare])
    worths = [points.Worth(han, fu) for han in hans for fu in fus]
    worth = random.choice([one for one in worths if points.exists(one, self_draw=self_draw)])
    if worth.han >= points.MANGAN.han:
        worth = points.Worth(worth.han)
    return HanPayment(worth, rules, dealer, self_draw, random.randint(0, 3) if level == 3 else 0)


def _fan_hand(random: Random, rules: HongKongRules, level: int) -> Question:
    return FanHandToPayment(taught_win(random, rules, level), rules)


def _han_hand(random: Random, rules: RiichiRules, level: int) -> Question:
    """Level 1 is a ron, and level 3 has honba."""
    honba = random.randint(0, 3) if level == 3 else 0

    def make() -> HanHandToPayment:
        return HanHandToPayment(taught_win(random, rules, min(level, 2)), rules, honba)

    return first_fit(make, lambda one: level > 1 or not one.win.self_draw)


_WHOLE_HANDS: dict[str, Callable[[Random, Any, int], Question]] = {
    HONG_KONG: _fan_hand,
    RIICHI: _han_hand,
}


def hand_to_payment(random: Random, rules: Rules, level: int) -> Question:
    return _WHOLE_HANDS[variant_of(rules).slug](random, rules, level)


def _tenpai(random: Random, counts: tuple[int, ...]) -> frozenset[int]:
    return frozenset(random.sample(SEATS, random.choice(counts)))


def noten_payments(random: Random, rules: Rules, level: int) -> Question:
    counts = (1, 2, 3) if level == 1 else (0, 1, 1, 1, 2, 2, 2, 3, 3, 4)
    return NotenPayment(_tenpai(random, counts), both=level == 3)


def who_deals_next(random: Random, rules: Rules, level: int) -> Question:
    variant = variant_of(rules)
    start, last = variant.start(rules).scores, variant.last_round(rules)
    dealer = random.choice(((0,), (0, 1, 2), (2, 3, 3, 3))[level - 1])
    round_wind = last if level == 3 and random.random() < 0.75 else Wind(random.randint(0, last))
    near, far = random.randrange(0, 4000, 100), random.randrange(0, 12_000, 100)
    changes = random.sample((near, -near, far, -far), SEAT_COUNT)
    scores = tuple(score + change for score, change in zip(start, changes, strict=True))
    winner = random.choice([dealer, *SEATS] + [None] * (1 if level == 1 else 4))
    tenpai = _tenpai(random, (0, 1, 1, 2, 2, 3, 4))
    return NextDealer(Standing(scores, round_wind, dealer), rules, winner, tenpai, level == 3)
