"""Hands among four top bots, with what each seat saw and what came of it."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from simulators.engine.coach import ordinary_win
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.judgement.candidates import Candidate
from simulators.engine.judgement.chances import Measures
from simulators.engine.judgement.fitted import Fitted
from simulators.engine.judgement.forms import Floats
from simulators.engine.judgement.ranking import Judgement
from simulators.engine.judgement.terms import Terms, Weights
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import Move, Table, Victory, apply, deal, shuffled, start, view_of
from simulators.engine.table.actions import CALLS
from simulators.engine.table.state import Offer
from simulators.engine.table.winning import try_win
from simulators.engine.tiles import SEAT_COUNT, SEATS
from simulators.engine.variant import Rules

from .regression import Samples, samples_of

# The rules that hands are played by, the usual ones most often.
RULES: dict[str, list[Rules]] = {
    "riichi": [*[TENHOU] * 4, replace(TENHOU, red_fives=False)],
    "hong-kong": [
        *[HongKongRules()] * 6,
        HongKongRules(flowers=False),
        HongKongRules(minimum=0, flowers=False),
        HongKongRules(minimum=1, seven_pairs=True),
        HongKongRules(minimum=2, payment="traditional", scale="banded"),
        HongKongRules(minimum=5),
    ],
}
# Tiles that do not deal in are many and alike, so only this share of them is noted.
NOTED = {"riichi": 0.1, "open": 0.04, "quiet": 0.015}


class Whims(NamedTuple):
    """A seat's leanings for one hand, so that the games also show what the bots would avoid.

    `riichi` and `calls` are in ordinary wins, and `caution` is a share of the expected loss.
    """

    riichi: float
    calls: float
    caution: float

    def liking(self, move: Candidate, unit: float) -> float:
        kind, estimate = move.action.move, move.estimate
        leaning = self.riichi * (kind is Move.RIICHI) + self.calls * (kind in CALLS)
        return estimate.points + leaning * unit - self.caution * estimate.risk * estimate.loss


class Seen(NamedTuple):
    seat: int
    measures: Measures
    risk: float
    cut_short: bool


class Ending(NamedTuple):
    """For a seat. `gain` is its winning hand's points, in ordinary wins.

    `moves_left` is how many of its later moves in the hand are noted. `risk` was estimated for
    this move's tile, and `cut_short` says that somebody won on it.
    """

    won: bool
    dealt_in: bool
    drawn: bool
    ready: bool
    gain: float
    moves_left: int
    risk: float
    cut_short: bool


class Notes(NamedTuple):
    """Each row of `measures` led to that row of `endings`. `usual` holds [sum, cases]."""

    measures: Floats
    endings: Floats
    samples: dict[str, Samples]
    usual: dict[str, Floats]


class Recorder:
    def __init__(self, weights: Weights, rng: Random) -> None:
        self.fitted, self.rng = Fitted(weights), rng
        self.measures: list[Measures] = []
        self.endings: list[Ending] = []
        self.rows: dict[str, list[tuple[Terms, float, float]]] = defaultdict(list)
        self.usual: dict[str, Floats] = defaultdict(lambda: np.zeros(2))

    def play(self, rules: Rules) -> None:
        rng, unit = self.rng, ordinary_win(rules)
        standing = replace(start(rules), dealer=rng.randrange(SEAT_COUNT))
        table = deal(rules, standing, shuffled(rules, rng))
        whims = [Whims(rng.gauss(0, 0.25), rng.gauss(0, 0.03), rng.gauss(0, 0.2)) for _ in SEATS]
        seen: list[Seen] = []
        values: list[tuple[int, Terms, float]] = []
        while table.waiting:
            view = view_of(table, table.waiting[0])
            if view.legal[0].move is Move.WIN or (len(view.legal) == 1 and rng.random() < 0.6):
                table = apply(table, view.legal[0])
                continue
            judgement = Judgement(view, fitted=self.fitted)
            move = max(judgement.ranked(), key=lambda one: whims[view.seat].liking(one, unit))
            # A chow or pung is noted with the discard that follows it.
            if move.measures and move.action.move not in (Move.CHI, Move.PON):
                cut_short = move.discard is not None and self._deals_in(table, view.seat, move)
                seen.append(Seen(view.seat, move.measures, move.risk, cut_short))
            if not view.offer:
                self._note_dangers(table, judgement)
                one = rng.choice(judgement.danger.opponents)
                values.append((one.other.seat, one.value_terms(), one.shown_points))
            table = apply(table, move.action)
        self._note_ending(table, unit, seen, values)

    def _deals_in(self, table: Table, seat: int, move: Candidate) -> bool:
        assert move.discard is not None
        offered = table._replace(offer=Offer(seat, move.discard))
        return any(isinstance(try_win(offered, other), Victory) for other in SEATS if other != seat)

    def _note_dangers(self, table: Table, judgement: Judgement) -> None:
        """Tries every tile of the hand on every opponent."""
        view = judgement.view
        for one in judgement.danger.opponents:
            seat, noted, readiness = one.other.seat, NOTED[one.state], one.readiness_terms()
            for tile in dict.fromkeys(tile.plain for tile in view.hand.concealed):
                wins = tile in table.players[seat].waits and isinstance(
                    try_win(table._replace(offer=Offer(view.seat, tile)), seat), Victory
                )
                if (wins or self.rng.random() < noted) and not one.reader.barred >> tile.kind & 1:
                    row = readiness + one.tile_terms(tile), wins, 1 if wins else 1 / noted
                    self.rows[f"deal_in_{one.state}"].append(row)

    def _note_ending(
        self,
        table: Table,
        unit: float,
        seen: list[Seen],
        values: list[tuple[int, Terms, float]],
    ) -> None:
        result, standing = table.result, table.standing
        assert result
        after, drawn = result.settlement.after, result.kind == "exhaustive_draw"
        sticks = table.variant.stake * sum(one.paid_stick for one in table.players)
        winners = [one.seat for one in result.winners]
        points = {s: result.settlement.deltas[s] - sticks * (s == winners[0]) for s in winners}
        for seat in SEATS:
            dealt_in, gain = bool(winners) and result.discarder == seat, points.get(seat, 0) / unit
            ending = seat in points, dealt_in, drawn, drawn and seat in result.tenpai, gain
            own = [one for one in seen if one.seat == seat]
            for done, one in enumerate(own, 1):
                self.measures.append(one.measures)
                self.endings.append(Ending(*ending, len(own) - done, one.risk, one.cut_short))
        if result.discarder is not None:
            self.rows["their_win"] += [
                (terms, points[seat] / shown, 1) for seat, terms, shown in values if seat in points
            ]
        if winners:
            self.usual["self_draw"] += (result.discarder is None, 1)
        # What a dealer gains until the deal passes on.
        gained = after.scores[standing.dealer] - standing.scores[standing.dealer]
        self.usual["dealer_gain"] += (gained / unit, after.dealer != standing.dealer)
        for seat, player in enumerate(table.players):
            if drawn and not player.riichi:
                self.usual[f"ready_with_{min(len(player.melds), 2)}"] += (seat in result.tenpai, 1)


def play_hands(game: str, weights: Weights, seed: str, hands: int) -> Notes:
    recorder = Recorder(weights, Random(seed))
    for _ in range(hands):
        recorder.play(recorder.rng.choice(RULES[game]))
    return Notes(
        np.array(recorder.measures, dtype=float),
        np.array(recorder.endings, dtype=float),
        {name: samples_of(rows) for name, rows in recorder.rows.items()},
        dict(recorder.usual),
    )
