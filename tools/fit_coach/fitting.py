"""From the notes of many hands to a game's weights."""

from collections.abc import Iterator, Sequence

import numpy as np

from simulators.engine.judgement.chances import ChanceModel, Measures, possible_in, terms_of
from simulators.engine.judgement.forms import Floats
from simulators.engine.judgement.terms import Weights

from .estimates import MODELS, START
from .regression import Samples, fit, joined
from .selfplay import Ending, Notes

# A move is judged partly by how the hand ended, and partly by the estimates after the seat's later
# moves, which hold less luck. Each later move takes this share from the ending.
LOOK_AHEAD = 0.2
PASSES = 6
# For an estimate: what happened, in which of the cases it is asked for, and where it can happen.
Asked = dict[str, tuple[Floats, Floats, Floats | bool]]
_DEALT_IN = np.array([[0], [1], [0], [0], [0]])


def weights_from(notes: Sequence[Notes], before: Weights) -> Weights:
    weights = {name: dict(terms) for name, terms in before.items()}
    for name in {name for one in notes for name in one.samples}:
        parts = (one.samples[name] for one in notes if name in one.samples)
        weights[name] = fit(MODELS[name], joined(parts))
    for name in START["usual"]:
        total, cases = sum((one.usual[name] for one in notes if name in one.usual), np.zeros(2))
        weights["usual"][name] = round(float(total / max(cases, 1)), 3)
    rows = np.concatenate([one.measures for one in notes])
    endings = np.concatenate([one.endings for one in notes])
    weights |= {name: fit(MODELS[name], found) for name, found in _of_sticks(rows, endings)}
    for _ in range(PASSES):
        outcomes = _blended(endings, _estimated(rows, weights))
        weights |= {name: fit(MODELS[name], found) for name, found in _of_endings(rows, outcomes)}
    return weights


def _points(rows: Floats) -> Floats:
    return np.exp(rows[:, Measures._fields.index("points")])


def _estimated(rows: Floats, weights: Weights) -> Floats:
    """In the order of `Ending`."""
    win, deal_in, draw, ready, _, gain, _ = ChanceModel(weights).chances_of(rows)
    return np.array([win, deal_in, draw, draw * ready, win * gain * _points(rows)])


def _blended(endings: Floats, estimated: Floats) -> Floats:
    """What came of each move whose tile passed. Later discards count by their risk, not luck."""
    *ended, moves_left, risk, cut_short = endings.T
    blended = np.where(cut_short, estimated, ended)
    for left in range(1, int(moves_left.max()) + 1):
        after = np.flatnonzero(moves_left == left) + 1
        passed = LOOK_AHEAD * estimated[:, after] + (1 - LOOK_AHEAD) * blended[:, after]
        blended[:, after - 1] = (1 - risk[after]) * passed + risk[after] * _DEALT_IN
    return blended


def _of_endings(rows: Floats, outcomes: Floats) -> Iterator[tuple[str, Samples]]:
    measured = dict(zip(Measures._fields, rows.T, strict=True))
    won, dealt_in, drawn, ready, gain = outcomes
    possible = possible_in(rows)
    unsettled = (measured["turns"] > 0) * (1 - measured["riichi"])
    asked: Asked = {
        "win": (won, np.ones(len(rows)), possible.win),
        "deal_in": (dealt_in, 1 - won, possible.deal_in),
        "draw": (drawn, 1 - won - dealt_in, True),
        "ready_in_draw": (ready, drawn, possible.ready_in_draw * unsettled),
        "gain": (gain / _points(rows), won, True),
    }
    return _samples(rows, asked)


def _of_sticks(rows: Floats, endings: Floats) -> Iterator[tuple[str, Samples]]:
    """The riichis that were declared between a move and the seat's last."""
    ended = dict(zip(Ending._fields, endings.T, strict=True))
    last = np.arange(len(rows)) + ended["moves_left"].astype(int)
    since = dict(zip(Measures._fields, (rows[last] - rows).T, strict=True))
    won, lost = ended["won"], 1 - ended["won"]
    asked: Asked = {
        "lost_stick": (since["riichi"] * lost, lost, possible_in(rows).riichi),
        "new_sticks": (since["riichis"] * won, won, True),
    }
    return _samples(rows, asked)


def _samples(rows: Floats, asked: Asked) -> Iterator[tuple[str, Samples]]:
    terms, waits = terms_of(rows), rows[:, Measures._fields.index("wait")]
    for name, (happened, cases, can) in asked.items():
        for stage, is_ready in (("building", False), ("ready", True)):
            chosen = (cases * can > 1e-9) & ((waits > 0) == is_ready)
            model = f"{name}_{stage}"
            columns = {term: terms[term][chosen] for term in MODELS[model].terms or ()}
            yield model, Samples(columns, happened[chosen] / cases[chosen], cases[chosen])
