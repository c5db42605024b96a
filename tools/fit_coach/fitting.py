"""From the notes of many hands to a game's weights."""

from collections.abc import Iterator, Sequence

import numpy as np

from simulators.engine.judgement.chances import ChanceModel, Measures, limits_of, terms_of
from simulators.engine.judgement.forms import Floats
from simulators.engine.judgement.terms import Weights

from .estimates import MODELS, START
from .regression import Samples, fit, joined
from .selfplay import Notes

# A move is judged partly by how the hand ended, and partly by the estimates after the seat's later
# moves, which hold less luck. Each later move takes this share from the ending.
LOOK_AHEAD = 0.2
PASSES = 6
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
    for _ in range(PASSES):
        outcomes = _blended(endings, _estimated(rows, weights))
        weights |= {name: fit(MODELS[name], found) for name, found in _samples(rows, outcomes)}
    return weights


def _points(rows: Floats) -> Floats:
    return np.exp(rows[:, Measures._fields.index("points")])


def _estimated(rows: Floats, weights: Weights) -> Floats:
    """In the order of `Ending`."""
    win, deal_in, draw, ready, gain = ChanceModel(weights).chances_of(rows)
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


def _samples(rows: Floats, outcomes: Floats) -> Iterator[tuple[str, Samples]]:
    measured = dict(zip(Measures._fields, rows.T, strict=True))
    won, dealt_in, drawn, ready, gain = outcomes
    terms, possible = terms_of(rows), limits_of(rows)
    unsettled = (measured["turns"] > 0) * (1 - measured["riichi"])
    # What happened, out of the cases that the estimates above it leave, and where it can happen.
    asked = {
        "win": (won, np.ones(len(rows)), possible.win),
        "deal_in": (dealt_in, 1 - won, possible.deal_in),
        "draw": (drawn, 1 - won - dealt_in, True),
        "ready_in_draw": (ready, drawn, possible.ready_in_draw * unsettled),
        "gain": (gain / _points(rows), won, True),
    }
    for name, (happened, cases, can) in asked.items():
        for stage, is_ready in (("building", False), ("ready", True)):
            chosen = (cases * can > 1e-9) & ((measured["wait"] > 0) == is_ready)
            model = f"{name}_{stage}"
            columns = {term: terms[term][chosen] for term in MODELS[model].terms or ()}
            yield model, Samples(columns, happened[chosen] / cases[chosen], cases[chosen])
