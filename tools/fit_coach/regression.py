"""Samples of named terms, and the weights that explain them best."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import lsq_linear

from simulators.engine.judgement.forms import Floats
from simulators.engine.judgement.terms import Terms

from .estimates import ANY, Model

# Each weight is pulled towards 0 like this many clear samples, which tames the rare terms.
RIDGE = 1.0
STEPS = 25


class Samples(NamedTuple):
    """One row of `columns` stands for `counts` cases, with the outcome in `outcomes`."""

    columns: dict[str, Floats]
    outcomes: Floats
    counts: Floats


def samples_of(rows: Sequence[tuple[Terms, float, float]]) -> Samples:
    columns: dict[str, Floats] = {}
    for row, (terms, _, _) in enumerate(rows):
        for name, amount in terms:
            if name not in columns:
                columns[name] = np.zeros(len(rows))
            columns[name][row] = amount
    return Samples(columns, np.array([row[1] for row in rows]), np.array([row[2] for row in rows]))


def joined(parts: Iterable[Samples]) -> Samples:
    parts = list(parts)
    columns = {
        name: np.concatenate([one.columns.get(name, np.zeros(len(one.counts))) for one in parts])
        for name in sorted({name for one in parts for name in one.columns})
    }
    outcomes, counts = zip(*((one.outcomes, one.counts) for one in parts), strict=True)
    return Samples(columns, np.concatenate(outcomes), np.concatenate(counts))


def fit(model: Model, samples: Samples) -> dict[str, float]:
    """Logistic regression for a chance and Poisson regression for a factor, by Newton's method."""
    names = [name for name in model.terms or samples.columns if samples.columns[name].any()]
    if not names:
        return {}
    terms = np.column_stack([samples.columns[name] for name in names])
    bounds = tuple(np.array([model.bounds.get(name, ANY) for name in names]).T)
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        sums = terms @ weights
        expected = 1 / (1 + np.exp(-sums)) if model.is_chance else np.exp(sums)
        slopes = samples.counts * expected * (1 - expected if model.is_chance else 1)
        curvature = terms.T @ (terms * slopes[:, None]) + RIDGE * np.eye(len(names))
        gradient = terms.T @ (samples.counts * (samples.outcomes - expected)) - RIDGE * weights
        root = np.linalg.cholesky(curvature).T
        goal = root @ weights + np.linalg.solve(root.T, gradient)
        weights, before = lsq_linear(root, goal, bounds, method="bvls").x, weights
        if np.allclose(weights, before, atol=1e-4):
            break
    return {
        name: round(float(weight), 3) + 0.0 for name, weight in zip(names, weights, strict=True)
    }
