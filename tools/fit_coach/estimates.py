"""What is estimated, from which terms, and what the first games are played with."""

from math import inf
from typing import NamedTuple

from simulators.engine.judgement.terms import Weights

Bounds = tuple[float, float]
# Self-play shows what goes together, and not always what causes what. Where the rules of the game
# leave no doubt about a term's direction, the fit may only find its size.
ANY, HELPS, HURTS = (-inf, inf), (0.0, inf), (-inf, 0.0)


class Model(NamedTuple):
    """`terms` of None stands for all that the samples have. `bounds` holds the exceptions."""

    is_chance: bool
    terms: tuple[str, ...] | None
    bounds: dict[str, Bounds]


def _model(is_chance: bool, free: str, helps: str = "", hurts: str = "") -> Model:
    bounds = {**dict.fromkeys(helps.split(), HELPS), **dict.fromkeys(hurts.split(), HURTS)}
    return Model(is_chance, ("base", "late", "hurdle", *free.split(), *bounds), bounds)


_SPEED = "speed_early speed_late speed_early_threat speed_late_threat"
_SPEED_BENDS = "speed_near speed_middling speed_far_threat speed_riichi"
_THREATS = "faces_riichi faces_early_riichi faces_two threat threat_late their_sets"
_TABLE = f"time played last_turn hurdle_late {_THREATS}"
_RIICHI = "riichi riichi_late riichi_threat"
_DANGER = {"late": HELPS, "waits_ruled_out": HELPS, "dora": HELPS, "thin_sides": HURTS}

MODELS = {
    "win_building": _model(
        True,
        f"{_TABLE} late_squared passing open sets",
        helps=f"{_SPEED} {_SPEED_BENDS} ahead points_threat",
        hurts="exposure points calling barren",
    ),
    "win_ready": _model(
        True,
        f"{_TABLE} {_RIICHI} quiet_closed",
        helps="wait quiet_speed quiet_points ahead",
        hurts="self_draw",
    ),
    "deal_in_building": _model(
        True,
        f"{_TABLE} passing speed sets barren",
        helps="exposure points_threat",
        hurts="spare steps_threat",
    ),
    "deal_in_ready": _model(True, f"{_TABLE} {_RIICHI} quiet_closed wait", "exposure"),
    "draw_building": _model(True, _TABLE),
    "draw_ready": _model(True, f"{_TABLE} {_RIICHI} wait"),
    "ready_in_draw_building": _model(
        True,
        f"{_TABLE} open dealer barren",
        helps="shapes useful shape_ready ahead",
        hurts="steps steps_threat exposure",
    ),
    "ready_in_draw_ready": _model(True, "threat faces_riichi"),
    "gain_building": _model(False, "open calling", hurts="points closed_points"),
    # A ready hand has been scored, and can only become dearer.
    "gain_ready": Model(False, ("open", "quiet_promise"), {"open": HELPS, "quiet_promise": HELPS}),
    "lost_stick_building": _model(True, "time threat calling points", "speed speed_middling"),
    "lost_stick_ready": _model(True, "time threat self_draw points"),
    "new_sticks_building": _model(False, "time faces_riichi", hurts="speed"),
    "new_sticks_ready": _model(False, "time faces_riichi riichi wait"),
    "deal_in_riichi": Model(True, None, _DANGER),
    "deal_in_open": Model(True, None, _DANGER),
    "deal_in_quiet": Model(True, None, _DANGER),
    "their_win": Model(False, None, {}),
}

# Round guesses, which only have to make the first games look like mahjong: a faster hand wins
# more often, one tile in twelve deals in to a riichi, and one hand in six is drawn.
START: Weights = {
    **{name: {} for name in MODELS},
    "win_building": {"base": -1.5, "time": 1.0, **dict.fromkeys(_SPEED.split(), 1.4)},
    "win_ready": {"base": 0.5, "time": 1.0, "threat": -1.0, "wait": 0.7},
    "deal_in_building": {"base": -2.0},
    "deal_in_ready": {"base": -1.5},
    "draw_building": {"base": -1.0},
    "draw_ready": {"base": -1.0},
    "ready_in_draw_building": {"steps": -1.0},
    "ready_in_draw_ready": {"base": 2.0},
    "new_sticks_building": {"base": -1.0},
    "new_sticks_ready": {"base": -1.5},
    "deal_in_riichi": {"base": -2.5},
    "deal_in_open": {"base": -5.0},
    "deal_in_quiet": {"base": -7.0},
    "usual": {
        "self_draw": 0.4,
        "dealer_gain": 0.0,
        **{f"ready_with_{sets}": 0.4 for sets in range(3)},
    },
}
