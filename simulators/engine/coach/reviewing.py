"""What each decision of a hand cost against the coach's choice, and which are worth showing."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from ..judgement.plainness import CLOSE
from ..table import Action, Move, Table, View, history, view_of
from .advice import Advice
from .advising import advise
from .differences import THEMES, difference
from .grades import BLUNDER, GOOD, MISTAKE, grade_of

REVIEWED = 3
# A seat that makes one of these again in a hand is still following the same idea.
_STANCES = ("riskier", "timid", "riichi_missed", "call_missed")


@dataclass(frozen=True, slots=True)
class Cost:
    """What was lost, never negative. `points` are expected points, and decide the `grade`.

    `weight` is 0 for a good move, and else the points as a multiple of the least that counts.
    `steps`, `useful` and `value` are 0 unless the move lowers what a win can be expected to bring.
    """

    steps: int
    useful: int
    value: int
    risk: float
    weight: float
    points: float = 0.0
    grade: str = GOOD
    difference: str = ""

    @property
    def is_mistake(self) -> bool:
        return self.grade in (MISTAKE, BLUNDER)


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    view: View
    advice: Advice
    action: Action
    cost: Cost


@dataclass(frozen=True, slots=True)
class Summary:
    """The decisions by grade, what those that were not good lost, and the mistakes' by theme."""

    grades: dict[str, int] = field(default_factory=dict)
    points: float = 0.0
    themes: dict[str, float] = field(default_factory=dict)

    @property
    def theme(self) -> str | None:
        """The one to practise."""
        return max(self.themes, key=self.themes.__getitem__, default=None)

    def __add__(self, other: "Summary") -> "Summary":
        themes = {key: self.themes.get(key, 0) + lost for key, lost in other.themes.items()}
        grades = dict(Counter(self.grades) + Counter(other.grades))
        return Summary(grades, self.points + other.points, self.themes | themes)


@dataclass(frozen=True, slots=True)
class Assessment:
    """`mistakes` include the blunders, and the costliest is first."""

    mistakes: tuple[Decision, ...]
    summary: Summary


def cost(advice: Advice, action: Action) -> Cost:
    taken, best = advice.choice_for(action), advice.choices[0]
    points, least = max(0.0, best.points - taken.points), CLOSE * advice.ordinary_win
    grade = grade_of(points, advice.ordinary_win)
    hopes = [one.estimate.win * one.estimate.gain for one in (best, taken)]
    steps = useful = value = 0
    if best.action.move is not Move.WIN and hopes[0] - hopes[1] >= least:
        steps = max(0, taken.shanten - best.shanten)
        useful = max(0, best.left - taken.left) if taken.shanten == best.shanten else 0
        value = max(0, best.value - taken.value)
    risk = max(0.0, round(taken.risk - best.risk, 3))
    if grade == GOOD:
        return Cost(steps, useful, value, risk, 0.0, points)
    return Cost(steps, useful, value, risk, points / least, points, grade, difference(taken, best))


def assess(table: Table, seat: int, *, skip: Collection[int] = ()) -> Assessment:
    """Each decision is judged by what the seat could see. `skip` holds indexes of actions."""
    decisions = list(_decisions(table, seat, skip))
    losses = sorted(_once_each(decisions), key=lambda one: -one.cost.points)
    summary = Summary({GOOD: decisions.count(None)})
    for lost in (one.cost for one in losses):
        themes = {THEMES[lost.difference]: lost.points} if lost.is_mistake else {}
        summary += Summary({lost.grade: 1}, lost.points, themes)
    return Assessment(tuple(one for one in losses if one.cost.is_mistake), summary)


def review(table: Table, seat: int) -> tuple[Decision, ...]:
    """The costliest mistakes and blunders."""
    return assess(table, seat).mistakes[:REVIEWED]


def _decisions(table: Table, seat: int, skip: Collection[int]) -> Iterator[Decision | None]:
    """None for a good one."""
    for index, (action, before) in enumerate(zip(table.actions, history(table), strict=False)):
        if action.seat != seat or index in skip or len((view := view_of(before, seat)).legal) < 2:
            continue
        advice = advise(view)
        lost = cost(advice, action)
        yield None if lost.grade == GOOD else Decision(index, view, advice, action, lost)


def _once_each(decisions: Iterable[Decision | None]) -> list[Decision]:
    """Of the losses that come from one difference of plan, the costliest stands for all."""
    groups: list[list[Decision]] = []
    previous = None
    for one in decisions:
        if one:
            same = (g for g in groups if any(_repeats(one, x, x is previous) for x in g))
            if (group := next(same, None)) is None:
                groups.append([one])
            else:
                group.append(one)
        previous = one
    return [max(group, key=lambda one: one.cost.points) for group in groups]


def _repeats(later: Decision, earlier: Decision, is_next: bool) -> bool:
    kind, wanted = later.cost.difference, later.advice.choices[0]
    earlier_kind, wanted_earlier = earlier.cost.difference, earlier.advice.choices[0]
    if "passes_win" in (kind, earlier_kind):
        return False
    if kind == earlier_kind and kind in _STANCES:
        return True
    keeps_again = wanted.action == wanted_earlier.action and wanted.action.move is not Move.PASS
    if keeps_again and not later.cost.steps:
        return True
    if not {THEMES[kind], THEMES[earlier_kind]} <= {"speed", "value"}:
        return False
    plan, earlier_plan = (one.advice.choice_for(one.action).plan for one in (later, earlier))
    suits = {one.action.tiles[0].suit for one in (later, earlier) if one.action.tiles}
    return (plan is not None and plan == earlier_plan) or (is_next and len(suits) == 1)
