"""Whether what the coach says is what happens, in games among top bots that no fit has seen."""

from bisect import bisect
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.judgement.ranking import Judgement
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import Move
from simulators.engine.table.actions import DISCARDS
from tests.support.selfplay import play_game, ratio_and_margin

RULES = {"riichi": replace(TENHOU, length="east"), "hong-kong": HongKongRules(rounds=1)}
GAMES = 200
# The bounds between the rows of each table.
BANDS = {
    "wins": (0.05, 0.15, 0.25, 0.35, 0.5, 0.65),
    "deals in with this tile": (0.005, 0.02, 0.06, 0.1),
    "deals in by the end of the hand": (0.06, 0.1, 0.14, 0.2),
    "points of a win, in ordinary wins": (0.7, 1.3, 2),
}


def outcomes(rules, seed):
    """For each hand, (measure, said, happened) for every discard that was a choice."""
    said, hands = [], []

    def policy(view, _):
        if len(view.legal) == 1 or view.legal[0].move is Move.WIN:
            return view.legal[0]
        judgement = Judgement(view)
        best = judgement.ranked()[0]
        if best.action.move in DISCARDS:
            said.append((view, best.estimate, judgement.tactics.ordinary_win))
        return best.action

    for table in play_game(rules, [policy] * 4, f"calibration {seed}"):
        result, rows = table.result, []
        points = {one.seat: getattr(one.score, "points", None) for one in result.winners}
        for view, estimate, unit in said:
            dealt_in = bool(points) and result.discarder == view.seat
            was_last = len(table.players[view.seat].pond) == len(view.own.pond) + 1
            happened = (view.seat in points, dealt_in and was_last, dealt_in)
            chances = (estimate.win, estimate.risk, estimate.risk + estimate.later_risk)
            rows += zip(BANDS, chances, happened, strict=False)
            if view.seat in points:
                paid = points[view.seat] or result.settlement.deltas[view.seat]
                rows.append((list(BANDS)[-1], estimate.gain / unit, paid / unit))
        hands.append(rows)
        said.clear()
    return hands


def bands(hands):
    """(measure, said, happened, margin, cases) for each band. Each hand is one sample."""
    sums = defaultdict(lambda: [[0, 0, 0] for _ in hands])
    for number, rows in enumerate(hands):
        for name, said, happened in rows:
            cell = sums[list(BANDS).index(name), bisect(BANDS[name], said)][number]
            cell[:] = cell[0] + said, cell[1] + happened, cell[2] + 1
    for (measure, _), cells in sorted(sums.items()):
        cases = sum(cell[2] for cell in cells)
        happened, margin = ratio_and_margin([cell[1:] for cell in cells])
        yield list(BANDS)[measure], sum(cell[0] for cell in cells) / cases, happened, margin, cases


def run(games=GAMES) -> None:
    for game, rules in RULES.items():
        with ProcessPoolExecutor() as pool:
            hands = [x for one in pool.map(partial(outcomes, rules), range(games)) for x in one]
        won = sum(any(row[0] == "wins" and row[2] for row in rows) for rows in hands)
        print(
            f"{game}: {len(hands)} hands among four top bots, {won / len(hands):.0%} won (± is 95%)"
        )
        for name, said, happened, margin, cases in bands(hands):
            print(f"  {name}: said {said:.3f}, happened {happened:.3f} ± {margin:.3f} (n={cases})")
