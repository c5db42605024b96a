"""House rules in which every value of each option meets every value of every other."""

from functools import cache

from allpairspy import AllPairs

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import RiichiRules
from simulators.inputs.house_rules import HouseRules


def _pairwise(kind):
    choices = choices_of(kind)
    rows = AllPairs([[(name, value) for value in values] for name, values in choices.items()])
    return [kind(**dict(row)) for row in rows]


@cache
def pairwise_house_rules():
    games = _pairwise(HongKongRules), _pairwise(RiichiRules)
    count = max(map(len, games))
    return [HouseRules(*(rules[n % len(rules)] for rules in games)) for n in range(count)]
