"""Describes the hand after a move in the numbers that `chances.py` weighs."""

from math import log

from ..table import Move
from ..table.actions import OWN_KANS
from ..tiles import SEAT_COUNT
from .candidates import Candidate
from .chances import Measures
from .danger import Danger
from .position import Position
from .ready import Finish, finishes

# A player who folds must usually find about so many safe discards before the hand is over.
DISCARDS_AHEAD = 3


def is_kong(candidate: Candidate) -> bool:
    return candidate.action.move is Move.KAN or candidate.action.move in OWN_KANS


class Measurer:
    def __init__(self, position: Position, danger: Danger) -> None:
        self.position, view = position, position.view
        self._shared = {
            "left": view.left,
            "played": len(view.own.pond),
            "dealer": view.seat == view.standing.dealer,
            "riichis": len(danger.riichi),
            "threat": sum([one.threat for one in danger.opponents]),
            "their_sets": sum([len(one.melds) for one in position.others]),
            "hurdle": position.tactics.hurdle(),
        }
        self._risks = {tile.kind: danger.risk(tile) for tile in position.view.hand.concealed}
        self._by_risk = sorted(self._risks, key=self._risks.__getitem__)
        self._spare = [k for k in self._risks if k >= 27 and position.unseen[k] <= 2]

    def _ahead(self, candidate: Candidate) -> int:
        """How many of the others have had their turn before the seat draws again."""
        if is_kong(candidate):
            return SEAT_COUNT - 1
        return self.position.ahead if candidate.discard is None else 0

    def _turns(self, candidate: Candidate) -> int:
        return (self.position.view.left + self._ahead(candidate)) // SEAT_COUNT

    def _in_riichi(self, candidate: Candidate) -> bool:
        return self.position.view.own.riichi or candidate.declares

    def finishes(self, candidate: Candidate) -> list[Finish]:
        """How the hand can win as it is. Empty unless it is ready."""
        if not candidate.waits:
            return []
        position, view, tile = self.position, self.position.view, candidate.discard
        pond = position.pond | (1 << tile.kind if tile is not None else 0)
        missed = view.own.riichi and bool(view.furiten or view.legal[0].move is Move.WIN)
        furiten = position.variant.has_furiten and bool(candidate.helps & pond or missed)
        on_discard = {} if furiten else candidate.waits
        drawn = candidate.drawn_waits if self._turns(candidate) else {}
        return finishes(position, on_discard, drawn, riichi=self._in_riichi(candidate))

    def measures(self, candidate: Candidate, ways: list[Finish]) -> Measures:
        position, analysis = self.position, candidate.analysis
        promise, row = analysis.promise, analysis.discards.index(candidate.discard)
        unit, turns = position.tactics.ordinary_win, self._turns(candidate)
        rate = sum([one.rate for one in ways])
        promised = promise.points[row]
        points = sum([one.rate * one.points for one in ways]) / rate if ways else promised
        counts = analysis.holding.counts.copy()
        if candidate.discard is not None:
            counts[candidate.discard.kind] -= 1
        return Measures(
            shanten=candidate.shanten,
            useful=candidate.left,
            speed=log(promise.speed[row]),
            shapes=log(promise.shapes[row]),
            calling=promise.calling[row],
            points=log(points / unit),
            promised_points=log(promised / unit),
            wait=rate,
            self_draw=bool(ways) and all(one.self_draw for one in ways),
            riichi=self._in_riichi(candidate),
            sets=sum([meld.is_open for meld in analysis.holding.melds]),
            exposure=self._exposure(candidate, counts, min(turns, DISCARDS_AHEAD)),
            spare=min(2, sum([counts[kind] for kind in self._spare])),
            turns=turns,
            ahead=self._ahead(candidate),
            **self._shared,
        )

    def _exposure(self, candidate: Candidate, counts: list[int], discards: int) -> float:
        """Once a tile has passed, its other copies are safe for a while."""
        total = 0.0
        if candidate.discard is not None:
            discards -= counts[candidate.discard.kind]
        for kind in self._by_risk:
            if discards <= 0:
                break
            if counts[kind] and (candidate.discard is None or kind != candidate.discard.kind):
                total, discards = total + self._risks[kind], discards - counts[kind]
        return total
