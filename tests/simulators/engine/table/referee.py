"""Tries forbidden moves on the table, since a replay shows only that allowed ones are accepted.

The referee judges by the rules, the wall and the events, never by what the engine derives.
"""

from collections import Counter

from simulators.engine.refusals import Illegal
from simulators.engine.table import Action, Move, apply, legal

from . import forbidden
from .notebook import Notebook

EITHER_GAME = {
    "call_not_held",
    "call_on_last_discard",
    "chi_not_from_left",
    "discard_not_held",
    "out_of_turn",
    "win_incomplete",
}
HONG_KONG = EITHER_GAME | {"passed_win", "riichi_in_hong_kong"}
RIICHI = EITHER_GAME | {
    "call_in_riichi",
    "discard_in_riichi",
    "furiten_by_discard",
    "furiten_in_riichi",
    "furiten_this_turn",
    "riichi_not_ready",
    "riichi_open",
    "riichi_too_late",
    "riichi_twice",
    "swap_other_end",
    "swap_same_tile",
}


class Referee:
    """Follows one hand. `met` counts by reason the moves that were forbidden for it alone."""

    def __init__(self, rules, standing, wall):
        self.notebook = Notebook(rules, standing.dealer, wall)
        self.events_read = 0
        self.met = Counter()

    def check(self, table):
        """Takes the table after the deal, and then after each action."""
        faults = list(self.faults(table))
        assert not faults, f"allowed after {len(table.actions)} actions: {faults}"

    def faults(self, table):
        """The forbidden moves that the table offers or accepts, as (reasons, text)."""
        offered = {action for seat in range(4) for action in legal(table, seat)}
        for reasons, action in self._moves_to_try(table):
            if len(reasons) == 1:
                self.met[reasons[0]] += 1
            if reasons and (action in offered or is_accepted(table, action)):
                yield reasons, str(action)

    def _moves_to_try(self, table):
        notebook, claims = self.notebook, []
        # A table that lets nobody claim a tile goes straight on, so the claims are named here.
        for event in table.events[self.events_read :]:
            notebook.follow(event)
            if notebook.offer is event:
                claims = list(forbidden.claims(notebook))
        self.events_read = len(table.events)
        if table.result:
            return claims
        if notebook.offer:
            return [*(claims or forbidden.claims(notebook)), *forbidden.out_of_turn(notebook)]
        # For the seat that has drawn since, a win now means a self-draw.
        claims = [claim for claim in claims if claim[1] != Action(notebook.turn, Move.WIN)]
        return [*claims, *forbidden.out_of_turn(notebook), *forbidden.on_turn(notebook)]


def is_accepted(table, action):
    try:
        apply(table, action)
    except Illegal:
        return False
    return True
