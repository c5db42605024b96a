"""Three levels of bot. Each sees only its seat's view and takes every win."""

from collections.abc import Mapping
from random import Random

from .judgement.ranking import Judgement
from .refusals import Illegal
from .table import Action, Move, Table, View, apply, view_of
from .table.actions import DISCARDS

GENTLE, MIDDLE, TOP = LEVELS = ("gentle", "middle", "top")
# How often the gentle bot ignores a draw or call, and a bot picks a discard by its steps alone.
DAWDLES, SLIPS = 0.55, 0.2


def choose(view: View, level: str, rng: Random) -> Action:
    """Only the top level reads its opponents and defends, and it alone plays without chance."""
    if level not in LEVELS:
        raise ValueError(level)
    if not view.legal:
        raise Illegal("not_your_turn")
    if len(view.legal) == 1 or view.legal[0].move is Move.WIN:
        return view.legal[0]
    if level != TOP and view.legal[0].move is Move.TENPAI:
        return view.legal[0]
    if level == GENTLE and rng.random() < DAWDLES and (idle := _idle(view)):
        return idle
    best, *others = Judgement(view, defend=level == TOP).ranked()
    if level != TOP and best.action.move in DISCARDS and rng.random() < SLIPS:
        as_near = (one.action for one in others if one.shanten == best.shanten > 0)
        return rng.choice([one for one in as_near if one.move in DISCARDS] or [best.action])
    return best.action


def _idle(view: View) -> Action | None:
    """The action that leaves the hand as it was."""
    if view.offer:
        return Action(view.seat, Move.PASS)
    return Action(view.seat, Move.DISCARD, (view.drawn,)) if view.drawn else None


def play_on(table: Table, levels: Mapping[int, str], rng: Random) -> Table:
    """Plays the bots' seats until the hand is over or waits only for other seats."""
    while seats := [seat for seat in table.waiting if seat in levels]:
        table = apply(table, choose(view_of(table, seats[0]), levels[seats[0]], rng))
    return table
