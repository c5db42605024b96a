"""From a standing and an outcome's own fields to the engine's settlement."""

from typing import Any

from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.standing import Standing
from simulators.engine.table import start
from simulators.engine.tiles import SEATS, Wind
from simulators.engine.variant import Rules, Settlement, variant_of

from ..reader import FieldReader
from ..win_fields import MOST_COUNTERS
from .game_fields import PLAYERS, OutcomeFields
from .hong_kong import HongKongOutcomes
from .riichi import RiichiOutcomes

OUTCOME_FIELDS: dict[str, OutcomeFields[Any]] = {
    HONG_KONG: HongKongOutcomes(),
    RIICHI: RiichiOutcomes(),
}
MOST_POINTS = 999_900
_FIELD_OF_REFUSAL = {
    "round_beyond_game": "round_wind",
    "no_winner": "winners",
    "too_many_winners": "winners",
    "no_discarder": "discarder",
    "winner_pays": "discarder",
    "who_was_it": "seats",
    "riichi_without_points": "riichi",
    "no_such_value": "value",
    "liable_without_yakuman": "value",
    "below_minimum": "fan",
    "dead_hand_wins": "dead",
}


def outcome_fields(rules: Rules) -> OutcomeFields[Any]:
    return OUTCOME_FIELDS[variant_of(rules).slug]


def read_points(reader: FieldReader, name: str, default: int, rules: Rules) -> int:
    return reader.number(
        name, -MOST_POINTS, MOST_POINTS, default, outcome_fields(rules).points_step
    )


def read_standing(reader: FieldReader, rules: Rules) -> Standing:
    usual = start(rules).scores
    scores = tuple(read_points(reader, f"score{seat}", usual[seat], rules) for seat in SEATS)
    position = reader.wind("round_wind", Wind.EAST), int(reader.choice("dealer", PLAYERS, "0"))
    counters = [reader.number(name, 0, MOST_COUNTERS) for name in outcome_fields(rules).counters]
    return Standing(scores, *position, *counters)


def read_settlement(reader: FieldReader, before: Standing, rules: Rules) -> Settlement | None:
    with reader.problems.catching("kind", **_FIELD_OF_REFUSAL):
        outcome = outcome_fields(rules).read_outcome(reader, rules)
        return variant_of(rules).settle(before, outcome, rules) if reader.is_valid else None
    return None
