"""Three levels of bot. Each sees only its seat's view and takes every win."""

from collections.abc import Mapping
from random import Random

from .judgement.ranking import Judgement
from .refusals import Illegal
from .table import Action, Move, Table, View, apply, view_of

GENTLE, MIDDLE, TOP = LEVELS = ("gentle", "middle", "top")
# How often a bot throws its draw without a look. The gentle one overlooks calls as often.
OVERLOOKS = {GENTLE: 0.55, MIDDLE: 0.15, TOP: 0.0}


def choose(view: View, level: str, rng: Random) -> Action:
    """Only the top level defends, and it alone plays without chance."""
    if level not in LEVELS:
        raise ValueError(level)
    if not view.legal:
        raise Illegal("not_your_turn")
    if len(view.legal) == 1 or view.legal[0].move in (Move.WIN, Move.TENPAI):
        return view.legal[0]
    if view.drawn and not view.offer and rng.random() < OVERLOOKS[level]:
        return Action(view.seat, Move.DISCARD, (view.drawn,))
    if view.offer and level == GENTLE and rng.random() < OVERLOOKS[level]:
        return Action(view.seat, Move.PASS)
    return Judgement(view, defend=level == TOP).ranked()[0].action


def play_on(table: Table, levels: Mapping[int, str], rng: Random) -> Table:
    """Plays the bots' seats until the hand is over or waits only for other seats."""
    while seats := [seat for seat in table.waiting if seat in levels]:
        table = apply(table, choose(view_of(table, seats[0]), levels[seats[0]], rng))
    return table
