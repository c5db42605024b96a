"""The numbers that `python -m tools.fit_coach` makes from the bots' own games."""

import json
from pathlib import Path

from .chances import ChanceModel
from .terms import Weights

FOLDER = Path(__file__).parent / "weights"


class Fitted:
    def __init__(self, weights: Weights) -> None:
        self.weights, self.model = weights, ChanceModel(weights)


FITTED = {path.stem: Fitted(json.loads(path.read_text("utf-8"))) for path in FOLDER.glob("*.json")}
