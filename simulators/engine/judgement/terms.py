"""Estimates are weighted sums of named terms."""

from collections.abc import Mapping

# For each thing that is estimated, the weight of each of its terms.
Weights = Mapping[str, Mapping[str, float]]
Terms = list[tuple[str, float]]


def weighed(terms: Terms, weights: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in terms])
