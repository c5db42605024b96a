"""The drills, games and house rules that tests go through."""

from lessons.learn.drills import DRILLS
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import RiichiRules

VARIANTS = [(slug, game) for slug, drill in DRILLS.items() for game in drill.games]
RULES = {"hong-kong": HongKongRules, "riichi": RiichiRules}


def any_rules(game, random):
    kind = RULES[game]
    return kind(**{name: random.choice(values) for name, values in choices_of(kind).items()})
