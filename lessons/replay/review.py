"""A finished hand, move by move, from one seat."""

from hashlib import sha256
from typing import NamedTuple

from simulators.engine import coach
from simulators.engine.table import Action, Move, Table, View, replay, view_of

from . import stored
from .game_record import GameRecord

SOURCE = "play"  # under which costly decisions are stored in a learner's review queue


class Moment(NamedTuple):
    """The table before `action`, which is None at the end. Steps are counted from 1."""

    step: int
    position: Table
    action: Action | None
    view: View
    advice: coach.Advice | None


class HandReview:
    def __init__(self, record: GameRecord, number: int, seat: int) -> None:
        self.table, self.seat = record.table(number), seat
        self.stood_in: list[int] = record.hand(number)["stood_in"]
        actions = self.table.actions
        # For each step but the last, the index of its action. The other seats' passes are skipped.
        self._indexes = [
            index
            for index, one in enumerate(actions)
            if one.move is not Move.PASS or one.seat == seat
        ]
        self.steps = len(self._indexes) + 1
        self.own_steps = [n for n, i in enumerate(self._indexes, 1) if actions[i].seat == seat]

    def at(self, step: int) -> Moment:
        table, action = self.table, None
        if step < self.steps:
            index = self._indexes[step - 1]
            action = table.actions[index]
            table = replay(table.rules, table.standing, table.wall, table.actions[:index])
        view = view_of(table, self.seat)
        return Moment(
            step, table, action, view, coach.advise(view) if step in self.own_steps else None
        )

    def decisions(self) -> list[tuple[int, coach.Decision]]:
        """The costliest ones, each with its step."""
        found = costliest(self.table, self.seat, self.stood_in)
        return [(self._indexes.index(one.index) + 1, one) for one in found]


def costliest(table: Table, seat: int, stood_in: list[int]) -> list[coach.Decision]:
    """The seat's costliest decisions, without those that a bot made for the person."""
    return [one for one in coach.review(table, seat) if one.index not in stood_in]


def question_for_queue(table: Table, decision: coach.Decision) -> tuple[str, stored.Json]:
    """A key and a payload for the review queue. It holds the whole position."""
    hand = stored.hand_json(table._replace(actions=table.actions[: decision.index + 1]), [])
    key = sha256(f"{hand['wall']} {hand['actions']}".encode()).hexdigest()[:32]
    return key, {"rules": stored.rules_json(table.rules), "hand": hand}
