"""A finished hand, move by move, from one seat."""

from bisect import bisect_left
from hashlib import sha256
from typing import NamedTuple

from simulators.engine import coach
from simulators.engine.table import Action, Move, Table, View, replay, view_of

from . import stored
from .game_record import GameRecord

SOURCE = "play"  # under which mistakes are stored in a learner's review queue


class Moment(NamedTuple):
    """The table before `action`, which is None at the end. `advice` is for the seat that acts."""

    position: Table
    action: Action | None
    view: View
    actor_view: View
    advice: coach.Advice | None

    @property
    def cost(self) -> coach.Cost | None:
        """None unless the action was a choice, and the advice may be shown."""
        if self.advice and self.action and len(self.advice.choices) > 1:
            return coach.cost(self.advice, self.action)
        return None


class HandReview:
    """Steps are counted from 1."""

    def __init__(self, record: GameRecord, number: int, seat: int) -> None:
        self.table, self.seat = record.table(number), seat
        self.stood_in: list[int] = record.hand(number)["stood_in"]
        self._indexes = self._indexes_for(seat)
        self.steps = len(self._indexes) + 1
        actions = self.table.actions
        self.own_steps = [n for n, i in enumerate(self._indexes, 1) if actions[i].seat == seat]

    def _indexes_for(self, seat: int) -> list[int]:
        """For each step but the last, its action's index. The other seats' passes are skipped."""
        actions = enumerate(self.table.actions)
        return [index for index, one in actions if one.move is not Move.PASS or one.seat == seat]

    def position(self, step: int) -> Table:
        table = self.table
        if step == self.steps:
            return table
        made = table.actions[: self._indexes[step - 1]]
        return replay(table.rules, table.standing, table.wall, made)

    def step_for(self, seat: int, step: int) -> int:
        """The step at which another seat's review has come as far as this one at `step`."""
        made = self._indexes[step - 1] if step < self.steps else len(self.table.actions)
        return bisect_left(self._indexes_for(seat), made) + 1

    def at(self, step: int, *, advise_all: bool = False) -> Moment:
        """Advice tells of a hand, so other seats get it only with `advise_all`."""
        position = self.position(step)
        action = None if position.result else self.table.actions[len(position.actions)]
        view = view_of(position, self.seat)
        actor_view = view_of(position, action.seat) if action else view
        is_advised = action and (advise_all or action.seat == self.seat)
        advice = coach.advise(actor_view) if is_advised else None
        return Moment(position, action, view, actor_view, advice)

    def assessment(self) -> coach.Assessment:
        """Without the decisions that a bot made for the person."""
        return coach.assess(self.table, self.seat, skip=self.stood_in)

    def step_of(self, decision: coach.Decision) -> int:
        return self._indexes.index(decision.index) + 1


def question_for_queue(table: Table, decision: coach.Decision) -> tuple[str, stored.Json]:
    """A key and a payload for the review queue. It holds the whole position."""
    hand = stored.hand_json(table._replace(actions=table.actions[: decision.index + 1]), [])
    key = sha256(f"{hand['wall']} {hand['actions']}".encode()).hexdigest()[:32]
    return key, {"rules": stored.rules_json(table.rules), "hand": hand}
