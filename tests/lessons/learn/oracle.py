"""The right answers to a question, from its position and the choices that it shows.

Nothing here or in the `oracle_` modules may ask a question's `judge` or `solution`, or call a rule
of the engine: the tests would then hold the site against itself.
"""

from itertools import combinations, pairwise

from . import oracle_hong_kong as hong_kong
from . import oracle_payments as payments
from . import oracle_riichi as riichi
from . import oracle_shapes as shapes
from . import oracle_strategy as strategy
from . import oracle_table as table


def right_answers(question):
    """Each is a tuple of strings, in the order in which the form would send them."""
    found = _ORACLES[type(question).__name__](question)
    return {tuple(map(str, answer)) for answer in found}


def _indexes(question, test):
    return [choice.value for choice in question.choices() if test(choice.label)]


def _any_of(values):
    return [[value] for value in values]


def _yes_if(holds):
    return [["yes" if holds else "no"]]


def _pick_set(question):
    picks = combinations(question.choices(), question.size)
    sets = (pick for pick in picks if shapes.is_group(shapes.kinds(one.label for one in pick)))
    return [[one.value for one in pick] for pick in sets]


def _group_hand(question):
    tiles = question.tiles
    last = len(tiles) - 1
    for cuts in combinations(range(last), len(tiles) // 3):
        groups = [tiles[start + 1 : end + 1] for start, end in pairwise((-1, *cuts, last))]
        if all(len(group) < 4 and shapes.is_group(shapes.kinds(group)) for group in groups):
            yield from (cuts, (*cuts, last))


def _find_waits(question):
    waits = shapes.waits(question.hand, question.shapes.seven_pairs)
    indexes = _indexes(question, lambda tile: tile.kind in waits)
    if question.options:
        return _any_of(indexes)
    assert len(indexes) == len(waits), "a wait is not among the choices"
    return [indexes]


def _choose_discard(question):
    seven_pairs = question.shapes.seven_pairs
    best = shapes.best_discards(question.hand, seven_pairs, question.plan, question.widest)
    return _any_of(_indexes(question, lambda tile: tile.kind in best))


def _safe_tile(question):
    let_go = shapes.kinds(question.pond + question.passed)
    return _any_of(_indexes(question, lambda tile: tile.kind in let_go))


def _may_call(one):
    calls = table.calls(one.hand, one.tile, one.source, one.rules, one.with_win) or ["pass"]
    return [calls] if one.every else _any_of(calls)


def _pick_patterns(question):
    win, rules = question.win, question.rules
    if table.is_hong_kong(rules):
        return [sorted(hong_kong.patterns(win, rules))]
    return [sorted(riichi.yaku(win, rules))]


def _count_value(question):
    count = hong_kong.fan if table.is_hong_kong(question.rules) else riichi.han
    return [[count(question.win, question.rules)]]


def _fan_payment(question):
    paid = payments.hong_kong(question.fan, question.rules, question.self_draw)
    return [[sum(paid)] if question.total else paid[: 1 if question.self_draw else 2]]


def _noten_payment(question):
    pays, gets = payments.NOTEN[len(question.tenpai)]
    if question.both and pays:
        return [[pays, gets]]
    return [[gets if 0 in question.tenpai else pays]]


def _count_honba(question):
    cleared = question.winner not in (None, question.before.dealer)
    return [[0 if cleared else question.before.honba + 1]]


def _held(question):
    return shapes.kinds(question.hand.concealed)


_ORACLES = {
    "NameTile": lambda q: [[q.tile]],
    # What `wanted` picks out is held against a table in test_judges.py.
    "FindTiles": lambda q: [_indexes(q, q.wanted.test)],
    "FindDora": lambda q: [_indexes(q, lambda tile: riichi.dora_count(tile, q.indicators))],
    "PickSet": _pick_set,
    "GroupHand": _group_hand,
    "IsComplete": lambda q: _yes_if(shapes.is_complete(_held(q), q.shapes.seven_pairs)),
    "FindWaits": _find_waits,
    "NameWait": lambda q: _any_of(shapes.wait_names(q.hand)),
    "DistanceToReady": lambda q: [[shapes.distance(_held(q), q.shapes.seven_pairs)]],
    "ChooseDiscard": _choose_discard,
    "SafeTile": _safe_tile,
    "MayCall": _may_call,
    "MayWin": lambda q: _yes_if(table.may_win(q.win, q.rules, q.pond)),
    "MayRiichi": lambda q: _yes_if(table.may_riichi(q.hand)),
    "IsFuriten": lambda q: _yes_if(table.is_furiten(q.hand, q.pond)),
    "PickPatterns": _pick_patterns,
    "CountValue": _count_value,
    "TapValue": _count_value,
    "CountFu": lambda q: [[riichi.fu(q.win, q.rules)]],
    "FanPayment": _fan_payment,
    "HanPayment": lambda q: [payments.riichi(q.worth, q.rules, q.dealer, q.self_draw, q.honba)],
    "NotenPayment": _noten_payment,
    "NextTurn": lambda q: [[(q.discarder + 1) % 4]],
    "WhoGetsIt": lambda q: [[table.claimant(q.discarder, q.wanted)]],
    "NextDealer": lambda q: [[table.next_dealer(q.before, q.rules, q.winner, q.tenpai)]],
    "CountHonba": _count_honba,
    **dict.fromkeys(
        ("BestDiscard", "BestPlan", "CallOrPass", "RiichiOrNot", "WhatDoYouDo"),
        strategy.taught_move,
    ),
    "PushOrFold": strategy.push_or_fold,
    "NearestPlan": strategy.nearest_plan,
    "PossiblePlans": strategy.possible_plans,
    "CollectedSuit": strategy.collected_suit,
    "WouldBeLiable": strategy.would_be_liable,
    "LiablePayment": strategy.liable_payment,
    "SujiTiles": strategy.suji_tiles,
    "CheapestWin": strategy.cheapest_win,
    "FanHandToPayment": strategy.fan_hand,
    "HanHandToPayment": strategy.han_hand,
}
