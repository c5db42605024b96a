import numpy as np
import pytest

from simulators.engine.judgement.fitted import FITTED, Fitted
from tools.fit_coach.estimates import HURTS, MODELS, START, Model
from tools.fit_coach.fitting import weights_from
from tools.fit_coach.regression import Samples, fit
from tools.fit_coach.selfplay import RULES, play_hands

# One case in five without the term, and one in two with it: log-odds of -ln 4, and ln 4 more.
SAMPLES = Samples(
    {"base": np.ones(2), "term": np.array([0.0, 1.0])}, np.array([0.2, 0.5]), np.full(2, 1e6)
)


def test_the_fit_finds_a_known_chance_and_a_known_factor():
    found = fit(Model(True, None, {}), SAMPLES)
    assert found == pytest.approx({"base": -np.log(4), "term": np.log(4)}, abs=1e-3)
    assert fit(Model(False, None, {}), SAMPLES)["term"] == pytest.approx(np.log(2.5), abs=1e-3)


def test_a_term_cannot_take_the_wrong_direction():
    found = fit(Model(True, None, {"term": HURTS}), SAMPLES)
    assert found == pytest.approx({"base": np.log(0.35 / 0.65), "term": 0}, abs=1e-3)


@pytest.mark.parametrize("game", RULES)
def test_a_few_hands_give_weights_that_the_bots_can_load(game):
    weights = weights_from([play_hands(game, START, "a seed", 4)], START)
    assert Fitted(weights).weights.keys() == FITTED[game].weights.keys()
    assert weights["win_building"] != START["win_building"]


@pytest.mark.parametrize("game", RULES)
def test_the_shipped_weights_have_the_terms_and_directions_of_the_script(game):
    for name, model in MODELS.items():
        for term, weight in FITTED[game].weights[name].items():
            low, high = model.bounds.get(term, (-np.inf, np.inf))
            assert model.terms is None or term in model.terms
            assert low <= weight <= high
