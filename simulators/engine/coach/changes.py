"""Whether the coach has changed its plan since the seat's last discard, and why."""

from dataclasses import dataclass

from ..table import Table, View, replay, view_of
from ..table.actions import DISCARDS
from ..tiles import Tiles
from .advice import Advice, Note, RatedMove
from .advising import advise
from .differences import CLEARLY_SAFER

# A hand with less of a chance has no plan worth announcing.
HOPELESS = 0.03


@dataclass(frozen=True, slots=True)
class Change:
    """`kind` is `defends`, `attacks` or `plan`. A plan of None is any quick hand."""

    kind: str
    cause: str
    tiles: Tiles = ()
    before: Note | None = None
    after: Note | None = None


def plan_change(table: Table, view: View, advice: Advice) -> Change | None:
    """`advice` is for `view`, the seat's latest. Only the seat's earlier view is read."""
    if not advice.best or len(view.legal) < 2 or advice.best.action.move not in DISCARDS:
        return None
    own = (
        n for n, one in enumerate(table.actions) if one.seat == view.seat and one.move in DISCARDS
    )
    if (index := max(own, default=None)) is None:
        return None
    then = replay(table.rules, table.standing, table.wall, table.actions[:index])
    earlier = view_of(then, view.seat)
    told = advise(earlier)
    return _of_stance(told, view, advice) or _of_plan(
        earlier, told, told.choice_for(table.actions[index]), view, advice
    )


def _gives_up(advice: Advice) -> bool:
    """Whether the coach's discard sets the hand back for the sake of safety."""
    best = advice.choices[0]
    discards = (one for one in advice.choices if one.action.move in DISCARDS)
    fastest = min(discards, key=lambda one: (one.shanten, -one.left))
    return best.shanten > fastest.shanten and fastest.risk - best.risk >= CLEARLY_SAFER


def _of_stance(told: Advice, view: View, advice: Advice) -> Change | None:
    best, gave_up = advice.choices[0], _gives_up(told)
    if _gives_up(advice) and not gave_up:
        declared = len(advice.threats) > len(told.threats)
        return Change("defends", "new_riichi" if declared else "too_risky")
    risks = best.risk - min(one.risk for one in advice.choices) >= CLEARLY_SAFER
    if gave_up and risks and view.drawn and best.shanten < told.choices[0].shanten:
        return Change("attacks", "draw", (view.drawn,))
    return None


def _of_plan(
    earlier: View, told: Advice, taken: RatedMove, view: View, advice: Advice
) -> Change | None:
    before, best = told.choices[0].plan, advice.choices[0]
    if before == best.plan or best.estimate.win < HOPELESS or _gives_up(advice) or _gives_up(told):
        return None
    cause: tuple[str, Tiles] = "time", ()
    wanted = next((one.useful for one in told.plans if before and one.key == before.key), {})
    gone = (one.tile for one in view.news if one.kind in DISCARDS and one.tile)
    if taken.plan != before:
        cause = "own_discard", taken.action.tiles
    elif len(view.hand.melds) > len(earlier.hand.melds):
        cause = "call", view.hand.melds[-1].tiles
    elif view.drawn and best.action.tiles != (view.drawn,):
        cause = "draw", (view.drawn,)
    elif lost := tuple(dict.fromkeys(tile.plain for tile in gone if tile.plain in wanted)):
        cause = "tiles_gone", lost
    elif view.drawn and not before:
        return None
    return Change("plan", *cause, before, best.plan)
