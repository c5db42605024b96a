"""Finds the decision in a position that could make a puzzle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from simulators.engine.coach import Advice, RatedMove
from simulators.engine.distance import FREE, discard_table
from simulators.engine.hong_kong.plans import PLANS, SETS_ONLY, misfits
from simulators.engine.table import Move, View
from simulators.engine.table.actions import CALLS, DISCARDS
from simulators.engine.variant import variant_of

# Losses are in ordinary wins. The site accepts a move up to 0.08, so none may lie near that.
SURELY_RIGHT, SURELY_WRONG = 0.05, 0.09
MOST_RIGHT = 2
# The chance of dealing in from which a tile is dangerous, and up to which it is safe.
DANGEROUS, SAFE = 0.05, 0.012
LEAST_TILES_LEFT = 10
QUICK = "quick"
_USUAL = {*DISCARDS, Move.CHI, Move.PON, Move.PASS}


class Fork(NamedTuple):
    """`moves` is empty where any discard may be chosen. `gap` is what the rival loses."""

    theme: str
    moves: Sequence[RatedMove]
    plans: Sequence[str]
    answer: RatedMove
    rival: RatedMove
    surprising: bool
    gap: float


def _speed(move: RatedMove) -> tuple[int, int]:
    return move.shanten, -move.left


class Spotter:
    def __init__(self, view: View, advice: Advice) -> None:
        self.view, self.advice = view, advice
        self.ranked = sorted(advice.choices, key=lambda one: -one.points)
        by_tile: dict[object, RatedMove] = {}
        for one in self.ranked:
            by_tile.setdefault(one.action.tiles, one)
        self.by_tile = list(by_tile.values())

    def loss(self, move: RatedMove) -> float:
        return (self.ranked[0].points - move.points) / self.advice.ordinary_win

    def forks(self) -> Iterator[Fork]:
        view = self.view
        is_usual = all(one.move in _USUAL for one in view.legal) and not view.own.riichi
        if not is_usual or view.left < LEAST_TILES_LEFT:
            return
        if view.offer:
            yield from self._call()
        elif min(self.ranked, key=_speed).risk >= DANGEROUS or self.advice.threats:
            yield from self._defence()
        else:
            yield from self._riichi()
            yield from self._plan() if variant_of(view.rules).has_bonus_tiles(view.rules) else ()
            yield from self._discard()

    def _fork(
        self,
        theme: str,
        moves: Sequence[RatedMove],
        obvious: RatedMove,
        plans: Sequence[str] = (),
    ) -> Iterator[Fork]:
        """Nothing unless every move on offer is plainly right or plainly wrong."""
        offered = sorted(moves or self.by_tile, key=self.loss)
        right = [one for one in offered if self.loss(one) < SURELY_RIGHT]
        wrong = [one for one in offered if self.loss(one) >= SURELY_WRONG]
        is_clear = wrong and 0 < len(right) <= MOST_RIGHT and right + wrong == offered
        if is_clear and right[0].action == self.advice.choices[0].action:
            rival = obvious if obvious in wrong else wrong[0]
            yield Fork(theme, moves, plans, right[0], rival, obvious in wrong, self.loss(rival))

    def _call(self) -> Iterator[Fork]:
        passing = next(one for one in self.ranked if one.action.move is Move.PASS)
        calls = [one for one in self.ranked if one.action.move in CALLS]
        if calls[0].shanten < passing.shanten and not self.advice.threats:
            yield from self._fork("calls", [calls[0], passing], calls[0])

    def _defence(self) -> Iterator[Fork]:
        nearest = min(one.shanten for one in self.ranked)
        pushing = next(one for one in self.ranked if one.shanten == nearest)
        folding = next((one for one in self.ranked if one.risk <= SAFE), None)
        if folding and folding.shanten > nearest and pushing.risk >= DANGEROUS and nearest <= 1:
            yield from self._fork("push-or-fold", [pushing, folding], pushing)
        elif self.ranked[0].risk <= SAFE * 2:
            yield from self._fork("defence", (), min(self.by_tile, key=_speed))

    def _riichi(self) -> Iterator[Fork]:
        both = [one for one in self.ranked if one.action.tiles == self.ranked[0].action.tiles]
        if len(both) == 2:
            both.sort(key=lambda one: one.action.move is not Move.RIICHI)
            yield from self._fork("riichi", both, both[0])

    def _discard(self) -> Iterator[Fork]:
        best, fastest = self.ranked[0], min(self.by_tile, key=_speed)
        as_near = [one for one in self.by_tile if one.shanten == best.shanten]
        if _speed(best) > _speed(fastest):
            yield from self._fork("value", (), fastest)
        elif len(as_near) > 1 and not any(note.code == "isolated" for note in best.reasons):
            yield from self._fork("shape" if best.shanten else "waits", (), best)

    def _plan(self) -> Iterator[Fork]:
        """The hand is about as near to two plans, and each has its own best discard."""
        hand = self.view.hand
        plans = {key: limits for key, limits in PLANS.items() if not misfits(key, hand.melds)}
        steps, moves = {}, {}
        for key, limits in (plans | {QUICK: FREE}).items():
            table = discard_table(hand, SETS_ONLY, limits=limits)
            steps[key] = min(one.shanten for one in table.values())
            serving = (m for m in self.ranked if table[m.action.tiles[0]].shanten == steps[key])
            moves[key] = next(serving)
        nearest = min((steps[key] for key in plans), default=0)
        near = [key for key in plans if steps[key] <= min(nearest + 1, steps[QUICK] + 2)]
        near += [QUICK] * (steps[QUICK] < nearest)
        if len({moves[key].action for key in near}) == len(near) > 1:
            obvious = moves[min(near, key=steps.__getitem__)]
            yield from self._fork("plan", [moves[key] for key in near], obvious, near)
