"""From what is measured of a hand to the chances of each way in which it may end."""

from typing import NamedTuple

import numpy as np

from .forms import Floats
from .position import FULL_WALL
from .terms import Weights


class Measures(NamedTuple):
    """A hand after a move, in numbers. Points are logarithms of ordinary wins.

    `wait` is the rate at which a ready hand wins, and 0 for any other. `exposure` is the risk of
    the safest next discards, and `spare` counts honours that will stay fairly safe.
    """

    shanten: float
    useful: float
    speed: float
    shapes: float
    calling: float
    points: float
    promised_points: float
    wait: float
    self_draw: float
    riichi: float
    sets: float
    exposure: float
    spare: float
    turns: float
    ahead: float
    # The same for every move of a position.
    left: float
    played: float
    dealer: float
    riichis: float
    threat: float
    their_sets: float
    hurdle: float


class Chances(NamedTuple):
    """Arrays by move. `deal_in` is for later discards. `gain` multiplies the measured points.

    `lost_stick` is the chance of a later riichi given no win, and `new_sticks` how many the others
    will have put down by the time of a win.
    """

    win: Floats
    deal_in: Floats
    draw: Floats
    ready_in_draw: Floats
    lost_stick: Floats
    gain: Floats
    new_sticks: Floats


def terms_of(rows: Floats) -> dict[str, Floats]:
    """Everything that an estimate may weigh, for rows of `Measures`.

    The constants only bring each term near to the range from -1 to 1, or bend it at a typical
    value: a riichi's threat is about 0.06, and speeds of -6 and -9 are two and three steps away.
    """
    col = dict(zip(Measures._fields, rows.T, strict=True))
    time = np.log((col["left"] + col["ahead"] + 2) / 40)
    late = np.maximum(0, 1 - col["left"] / FULL_WALL)
    threat = col["threat"] / (col["threat"] + 0.06)
    faced, riichi, quiet = np.minimum(col["riichis"], 1), col["riichi"], 1 - col["riichi"]
    is_open, wait = np.minimum(col["sets"], 1), np.log((col["wait"] + 0.5) / 10)
    speed, useful = col["speed"] / 4 + 2, np.log((col["useful"] + 2) / 20)
    steps, points, hurdle = np.minimum(col["shanten"], 5), col["points"], col["hurdle"]
    # Speed matters more as time runs out. It has a weight for each corner of the situation and lies
    # between them, so that it helps everywhere if it helps at all four.
    corners = {
        "early": (1 - late) * (1 - threat),
        "late": late * (1 - threat),
        "early_threat": (1 - late) * threat,
        "late_threat": late * threat,
    }
    return {
        **{f"speed_{corner}": speed * share for corner, share in corners.items()},
        # Near to ready the same gain counts for more, since fewer draws can make up for it.
        "speed_near": np.maximum(speed - 0.5, 0),
        "speed_middling": np.maximum(speed + 0.25, 0),
        "speed_far_threat": np.minimum(speed - 0.25, 0) * threat,
        "late_squared": late * late,
        "base": np.ones(len(rows)),
        "time": time,
        "late": late,
        "played": np.minimum(col["played"], 12) / 12,
        "last_turn": 1.0 * (col["turns"] == 0),
        "ahead": col["ahead"] / 3,
        "passing": 1.0 * (col["ahead"] > 0),
        "dealer": col["dealer"],
        "faces_riichi": faced,
        "faces_early_riichi": faced * (1 - late),
        "speed_riichi": speed * faced,
        "faces_two": 1.0 * (col["riichis"] > 1),
        "threat": threat,
        "threat_late": threat * late,
        "their_sets": col["their_sets"] / 3,
        "hurdle": hurdle,
        "hurdle_late": hurdle * late,
        "speed": np.maximum(speed, -3),
        "shapes": np.maximum(col["shapes"] / 4 + 2, -3),
        "useful": useful * (steps > 0),
        "steps": steps,
        "steps_threat": steps * threat,
        "shape_ready": 1.0 * (steps == 0),
        "open": is_open,
        "sets": col["sets"] / 2,
        # An open hand whose nearest shapes cannot win.
        "barren": is_open * np.minimum(col["shapes"] - col["speed"], 4) / 4,
        "calling": col["calling"] * (1 - is_open),
        "points": points,
        "closed_points": points * (1 - is_open),
        "points_threat": points * threat,
        "wait": wait,
        "self_draw": col["self_draw"],
        "quiet_points": quiet * points,
        "riichi": riichi,
        "riichi_late": riichi * late,
        "riichi_threat": riichi * threat,
        # The ways beyond the present wait. A hand that has none is no worse off for it.
        "quiet_speed": quiet * (1 - late) * np.maximum(col["speed"] - wait + 3, -0.5),
        "quiet_closed": quiet * (1 - is_open),
        "quiet_promise": quiet * (1 - late) * np.maximum(col["promised_points"] - points, 0),
        "exposure": quiet * np.log1p(col["exposure"] / 0.02),
        "spare": quiet * col["spare"] * late * (1 - faced),
    }


class ChanceModel:
    """The weights of the estimates as one matrix: [stage, estimate, term]."""

    def __init__(self, weights: Weights) -> None:
        terms = terms_of(np.zeros((1, len(Measures._fields))))
        self._matrix = np.array(
            [
                [
                    [weights[f"{name}_{stage}"].get(t, 0.0) for t in terms]
                    for name in Chances._fields
                ]
                for stage in ("building", "ready")
            ]
        )

    def chances_of(self, rows: Floats) -> Chances:
        """Each chance is estimated for the cases that those before it leave."""
        measured = dict(zip(Measures._fields, rows.T, strict=True))
        building, ready = self._matrix @ np.array(list(terms_of(rows).values()))
        sums, possible = np.where(measured["wait"] > 0, ready, building), possible_in(rows)
        win, deal_in, draw, shown, stick = 1 / (1 + np.exp(-sums[:5]))
        win *= possible.win
        deal_in *= (1 - win) * possible.deal_in
        settled = (measured["turns"] == 0) | (measured["riichi"] > 0)
        shown = np.where(settled, measured["shanten"] == 0, shown * possible.ready_in_draw)
        draw *= 1 - win - deal_in
        return Chances(win, deal_in, draw, shown, stick * possible.riichi, *np.exp(sums[5:]))


class Possible(NamedTuple):
    """What the hand and the tiles left still allow."""

    win: Floats
    deal_in: Floats
    ready_in_draw: Floats
    riichi: Floats


def possible_in(rows: Floats) -> Possible:
    measured = dict(zip(Measures._fields, rows.T, strict=True))
    turns, shanten, ready = measured["turns"], measured["shanten"], measured["wait"] > 0
    can_win = np.where(ready, measured["left"] > 0, np.maximum(shanten, 1) <= turns)
    may_riichi = (measured["sets"] + measured["riichi"] == 0) & (np.maximum(shanten, 1) <= turns)
    return Possible(1.0 * can_win, 1.0 * (turns > 0), 1.0 * (shanten <= turns), 1.0 * may_riichi)
