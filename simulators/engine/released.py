"""Released names that have since been renamed or moved. Each stays importable where it was.

Nothing in the project uses them.
"""

from . import coach, games, opening, rulings, variant
from .coach import advice
from .hong_kong.rules import HongKongRules
from .hong_kong.scoring import FanScore
from .riichi import package, play, results
from .riichi.rules import RiichiRules
from .riichi.scoring import HanScore
from .table import legality, wall


def game_of(rules: variant.Rules) -> str:
    return variant.variant_of(rules).slug


NAMES: dict[object, dict[str, object]] = {
    advice: {"Choice": advice.RatedMove},
    coach: {"Choice": advice.RatedMove},
    games: {
        "Rules": HongKongRules | RiichiRules,
        "Score": FanScore | HanScore,
        "game_of": game_of,
        "score": variant.score,
        "shapes_of": variant.shapes_of,
    },
    legality: {"ORPHANS_TO_ABORT": play.ORPHANS_TO_ABORT},
    opening: {"DEAD_STACKS": wall.DEAD_WALL // 2},
    package: {"Verdict": package.YakuAndFu},
    results: {"Result": results.FinalResult},
    rulings: {"Discard": rulings.ContestedTile, "Offer": rulings.PossibleCall},
}

for module, names in NAMES.items():
    vars(module).update(names)
