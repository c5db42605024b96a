"""What a decision cost against the coach's choice, and a hand's costliest decisions."""

from dataclasses import dataclass

from ..table import Action, Move, Table, View, history, view_of
from .advice import Advice
from .advising import advise

REVIEWED = 3
# Weights, in steps from ready, of losing one fan or han, of a sure deal-in and of passing a win.
_PER_VALUE, _PER_RISK, _PASSED_WIN = 0.4, 12.0, 5.0
_LOST_WIN = {"loses_yaku", "loses_minimum", "furiten"}


@dataclass(frozen=True, slots=True)
class Cost:
    """What was lost, never negative. `weight` puts it on one scale, about steps from ready."""

    steps: int
    useful: int
    value: int
    risk: float
    weight: float


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    view: View
    advice: Advice
    action: Action
    cost: Cost


def cost(advice: Advice, action: Action) -> Cost:
    taken, best = advice.choice_for(action), advice.choices[0]
    steps = max(0, taken.shanten - best.shanten)
    useful = max(0, best.left - taken.left) if taken.shanten == best.shanten else 0
    value = max(0, best.value - taken.value)
    risk = max(0.0, round(taken.risk - best.risk, 3))
    weight = steps + useful / (best.left or 1) + _PER_VALUE * value + _PER_RISK * risk
    if weight and action != best.action:
        warned = {note.code for note in taken.warnings} - {note.code for note in best.warnings}
        weight += len(warned & _LOST_WIN) + _PASSED_WIN * (best.action.move is Move.WIN)
    return Cost(steps, useful, value, risk, weight)


def review(table: Table, seat: int) -> tuple[Decision, ...]:
    """Each decision is judged by what the seat could see when it made it."""
    decisions = []
    for index, (action, before) in enumerate(zip(table.actions, history(table), strict=False)):
        if action.seat == seat and len((view := view_of(before, seat)).legal) > 1:
            advice = advise(view)
            decisions.append(Decision(index, view, advice, action, cost(advice, action)))
    costly = [one for one in decisions if one.cost.weight]
    return tuple(sorted(costly, key=lambda one: -one.cost.weight)[:REVIEWED])
