"""Writes judgement/weights.py afresh from the recorded games; see docs/table.md."""

import gc
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from simulators.engine.judgement import weights
from simulators.engine.judgement.candidates import candidate_for
from simulators.engine.judgement.features import Features, call_features, discard_features
from simulators.engine.judgement.ranking import Judgement
from simulators.engine.judgement.safety import SafetyReader
from simulators.engine.table import Action, Move, Table, view_of
from simulators.engine.table.actions import DISCARDS
from tests.simulators.engine.table.recorded_games import hands_of, is_for_tuning, rules_of, steps
from tests.support.cases import read_cases

DECISIONS = 15_000
DISCARD_SHARE, CALL_SHARE = 0.22, 0.35
PENALTY = 0.5


Decision = tuple[Table, Action]
# The features of all the candidates, and the index of the one that was taken.
Sample = tuple[list[Features], int]


def sampled_decisions() -> tuple[list[Decision], list[Decision]]:
    """Tables and actions of players who are not in riichi and cannot win."""
    chance, discards, calls = Random(1), list[Decision](), list[Decision]()
    for game in filter(is_for_tuning, read_cases("riichi/games.jsonl.gz")):
        for events in hands_of(game):
            for table, action in steps(rules_of(game), events):
                if not action or table.players[action.seat].riichi:
                    continue
                if action.move in DISCARDS:
                    if chance.random() <= DISCARD_SHARE and not can_win(table, action.seat):
                        discards.append((table, action))
                elif (
                    table.offer and not can_win(table, action.seat) and chance.random() < CALL_SHARE
                ):
                    calls.append((table, action))
    return discards, calls


def can_win(table: Table, seat: int) -> bool:
    return view_of(table, seat).legal[0].move is Move.WIN


def deal_in_rates(discards: list[Decision]) -> dict[str, float]:
    held, waited_on = Counter[str](), Counter[str]()
    for table, action in discards:
        view = view_of(table, action.seat)
        for other in (one for one in view.seats if one.riichi):
            reader = SafetyReader(Judgement(view).position, other)
            for tile in set(view.hand.concealed):
                row = reader.row(tile)[2]
                held[row] += 1
                waited_on[row] += tile.plain in table.players[other.seat].waits
    # Ten imagined tiles at 2% steady the rare rows.
    rates = {row: round((waited_on[row] + 0.2) / (held[row] + 10), 3) for row in sorted(held)}
    return rates | {"none": 0.0}


def discard_choice(table: Table, action: Action) -> Sample:
    judgement = Judgement(view_of(table, action.seat))
    candidates = judgement.discard_candidates()
    features = list(discard_features(judgement.analysis, judgement.danger, candidates))
    return features, [one.discard for one in candidates].index(action.tiles[0])


def call_choice(table: Table, action: Action) -> Sample:
    judgement = Judgement(view := view_of(table, action.seat))
    passing = candidate_for(view.legal[-1], judgement.analysis, None)
    calls = map(judgement.call_candidate, view.legal[:-1])
    features = [call_features(judgement.position, judgement.danger, one, passing) for one in calls]
    return [*features, []], view.legal.index(action)


def softmax_fit(choices: list[Sample]) -> dict[str, float]:
    candidates = [candidate for features, _ in choices for candidate in features]
    names = sorted({name for candidate in candidates for name, amount in candidate if amount})
    column = {name: index for index, name in enumerate(names)}
    cells = [
        (float(amount), row, column[name])
        for row, candidate in enumerate(candidates)
        for name, amount in candidate
        if amount
    ]
    amounts, rows, columns = zip(*cells, strict=True)
    matrix = csr_matrix((amounts, (rows, columns)), shape=(len(candidates), len(names)))
    sizes = [len(features) for features, _ in choices]
    starts = np.cumsum([0, *sizes[:-1]])
    taken = starts + [index for _, index in choices]

    def loss_and_slope(values: Any) -> tuple[float, Any]:
        scores = matrix @ values
        totals = np.logaddexp.reduceat(scores, starts)
        surplus = np.exp(scores - np.repeat(totals, sizes))
        surplus[taken] -= 1
        loss = (totals - scores[taken]).sum() + PENALTY * values @ values
        return loss, matrix.T @ surplus + 2 * PENALTY * values

    found = minimize(loss_and_slope, np.zeros(len(names)), jac=True, method="L-BFGS-B").x.round(2)
    return {name: float(value) for name, value in zip(names, found, strict=True) if value}


def write(tables: dict[str, dict[str, float]]) -> None:
    path = Path(weights.__file__)
    text = path.read_text()
    for name, values in tables.items():
        before, opening, rest = text.partition(f"{name}: dict[str, float] = {{\n")
        lines = "".join(f'    "{key}": {value},\n' for key, value in values.items())
        text = before + opening + lines + rest[rest.index("}") :]
    path.write_text(text)


if __name__ == "__main__":
    gc.disable()
    discards, calls = sampled_decisions()
    weights.DEAL_IN.update(deal_in_rates(discards))  # the features read it
    write(
        {
            "DEAL_IN": weights.DEAL_IN,
            "DISCARD": softmax_fit([discard_choice(*one) for one in discards[:DECISIONS]]),
            "CALL": softmax_fit([call_choice(*one) for one in calls[:DECISIONS]]),
        }
    )
