"""The drills, games and house rules that tests go through."""

from lessons.learn.drills import DRILLS
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import RiichiRules

# The coach may accept both answers to push or fold, so test_second_courses.py tests that drill.
VARIANTS = [
    (slug, game) for slug, drill in DRILLS.items() for game in drill.games if slug != "push-or-fold"
]
RULES = {"hong-kong": HongKongRules, "riichi": RiichiRules}


def any_rules(game, random):
    kind = RULES[game]
    return kind(**{name: random.choice(values) for name, values in choices_of(kind).items()})
