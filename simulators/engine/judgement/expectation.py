"""The one measure: the points that a move can be expected to bring by the end of the hand."""

from typing import NamedTuple

import numpy as np

from ..tiles import SEAT_COUNT, Tile
from .candidates import Candidate, Estimate
from .danger import Danger
from .fitted import Fitted
from .measuring import Measurer, is_kong
from .odds import PER_HAN
from .position import Position
from .ready import Finish
from .stakes import Stakes

# An opponent who shows no threat may still win later: they count like one with this much.
LEAST_THREAT = 0.025
# A new indicator hits one of fourteen tiles 0.4 times, and in riichi so does the one beneath it.
NEW_DORA = 0.4
_BY_DORA = PER_HAN ** np.arange(3)


class _Losses(NamedTuple):
    """The worth of each ending without a win. The lists are by the discard's dora, then winner."""

    dealing_in: float
    other_win: float
    not_ready: float
    ready: float
    at_once: list[list[float]]
    paid: list[list[float]]


class Expectation:
    """Without opponents in `danger`, no tile is a risk and their wins are ordinary ones."""

    def __init__(self, position: Position, danger: Danger, fitted: Fitted) -> None:
        self.position, self._danger, self._model = position, danger, fitted.model
        self.stakes, self.measurer = Stakes(position, fitted.weights), Measurer(position, danger)
        self._seat = position.view.seat
        self._losses: dict[tuple[bool, bool], _Losses] = {}

    def of(self, candidates: list[Candidate]) -> list[Candidate]:
        """The candidates with their estimates. After each of them the hand goes on."""
        stakes, seat = self.stakes, self._seat
        finishes = [self.measurer.finishes(one) for one in candidates]
        measured = list(map(self.measurer.measures, candidates, finishes))
        chances = self._model.chances_of(np.array(measured, dtype=float))
        kongs = [self._by_kong(one, one.analysis.holding.is_closed) for one in candidates]
        factors = chances.gain * kongs
        gains = factors * stakes.unit * np.exp([one.points for one in measured])
        wins = stakes.of_likely_wins(gains[:, None])[:, seat] @ stakes.sources[seat]
        rated = []
        for row, candidate in enumerate(candidates):
            if finishes[row]:
                wins[row] = self._of_ready_win(candidate, finishes[row], factors[row])
            own = [column.item(row) for column in chances]
            estimate = self._estimate(candidate, own, gains.item(row), wins.item(row))
            rated.append(candidate._replace(estimate=estimate, measures=measured[row]))
        return rated

    def _estimate(
        self, candidate: Candidate, chances: list[float], gain: float, of_win: float
    ) -> Estimate:
        """The chances are those of `Chances`, and hold once the move's tile has passed."""
        win, deal_in, draw, ready_in_draw, lost_stick, _, new_sticks = chances
        losses = self._losses_after(candidate)
        later_loss = deal_in * (losses.other_win - losses.dealing_in)
        in_draw = draw * ready_in_draw * (losses.ready - losses.not_ready)
        sticks = (win * new_sticks - (1 - win) * lost_stick) * self.stakes.of_stick
        endings = win * of_win + draw * losses.not_ready + (1 - win - draw) * losses.other_win
        risk, paid, of_deal_in = self._of_discard(candidate.discard, losses)
        passes, loss = 1 - risk, paid / risk if risk else 0.0
        points = passes * (endings - later_loss + in_draw + sticks) + of_deal_in
        return Estimate(
            passes * win, gain, risk, loss, passes * deal_in, points, later_loss, in_draw
        )

    def _by_kong(self, candidate: Candidate, may_riichi: bool) -> float:
        """What the move's new dora indicator multiplies a hand by."""
        turns_one = self.position.variant.has_dora and is_kong(candidate)
        return float(PER_HAN ** (NEW_DORA * (1 + may_riichi))) if turns_one else 1.0

    def _of_ready_win(self, candidate: Candidate, finishes: list[Finish], factor: float) -> float:
        rates, points, drawn = np.array(finishes, dtype=float).T
        paid = points[:, None] * factor
        worths = self.stakes.of_wins(paid, staked=candidate.declares)[:, self._seat]
        own = worths[:, self._seat]
        worth = np.where(drawn, own, (worths.sum(axis=1) - own) / (SEAT_COUNT - 1))
        return float(worth @ rates / rates.sum())

    def _losses_after(self, candidate: Candidate) -> _Losses:
        staked = candidate.declares
        key, stakes, seat = (staked, is_kong(candidate)), self.stakes, self._seat
        if key not in self._losses:
            is_other = np.arange(SEAT_COUNT) != seat
            points, shares = is_other * stakes.unit, is_other * LEAST_THREAT
            for one in self._danger.opponents:
                points[one.other.seat] = one.points * self._by_kong(candidate, one.state != "open")
                shares[one.other.seat] += one.threat
            shares /= shares.sum()
            by_dora = np.multiply.outer(_BY_DORA, points)
            worths = stakes.of_likely_wins(by_dora, staked=staked)
            sources = stakes.sources * is_other
            # A riichi whose own tile is won on pays no stick.
            at_once = stakes.of_likely_wins(by_dora) if staked else worths
            not_ready, ready = stakes.of_draw(staked=staked).tolist()
            self._losses[key] = _Losses(
                float(shares @ worths[0, :, seat]),
                float(shares @ ((worths[0] * sources).sum(axis=1) / sources.sum(axis=1))),
                not_ready,
                ready,
                at_once[:, :, seat].tolist(),
                (by_dora * -stakes.paying[:, seat, seat]).tolist(),
            )
        return self._losses[key]

    def _of_discard(self, tile: Tile | None, losses: _Losses) -> tuple[float, float, float]:
        """The chance that the tile deals in, and that chance times the payment and its worth."""
        risk = paid = worth = 0.0
        if tile is not None:
            dora = min(self.position.dora_in(tile), len(_BY_DORA) - 1)
            for one in self._danger.opponents:
                chance, winner = one.chance(tile), one.other.seat
                risk += chance
                paid += chance * losses.paid[dora][winner]
                worth += chance * losses.at_once[dora][winner]
        return min(risk, 1.0), paid, worth
