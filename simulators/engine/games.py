"""The few questions that are asked of either game in the same way."""

from .hands import Win
from .hong_kong import scoring as hong_kong
from .hong_kong.rules import HongKongRules
from .readings import ALL_SHAPES, Shapes
from .riichi import scoring as riichi
from .riichi.rules import RiichiRules

Rules = HongKongRules | RiichiRules
Score = hong_kong.FanScore | riichi.HanScore
HONG_KONG, RIICHI = GAMES = ("hong-kong", "riichi")


def game_of(rules: Rules) -> str:
    return RIICHI if isinstance(rules, RiichiRules) else HONG_KONG


def shapes_of(rules: Rules) -> Shapes:
    return ALL_SHAPES if isinstance(rules, RiichiRules) else rules.shapes


def score(win: Win, rules: Rules) -> Score:
    if isinstance(rules, RiichiRules):
        return riichi.score(win, rules)
    return hong_kong.score(win, rules)
