"""What an action would throw away."""

from collections.abc import Iterator

from ..games import Score
from ..hong_kong.rules import HongKongRules
from ..judgement.candidates import Candidate
from ..judgement.ranking import Judgement
from ..judgement.targets import tiles_in
from ..table import Move
from ..table.actions import CALLS, DISCARDS
from ..tiles import Tile
from .advice import Note


def warnings(
    judgement: Judgement, candidate: Candidate, waits: dict[Tile, Score]
) -> tuple[Note, ...]:
    """`waits` holds the score of each wait if the action leaves the hand ready."""
    return tuple(_warnings(judgement, candidate, waits))


def _warnings(
    judgement: Judgement, candidate: Candidate, waits: dict[Tile, Score]
) -> Iterator[Note]:
    view, move, rules = judgement.view, candidate.action.move, judgement.view.rules
    minimum = rules.fan_to_win if isinstance(rules, HongKongRules) else 0
    is_riichi = judgement.position.is_riichi
    if view.legal[0].move is Move.WIN:
        yield Note("passes_win")
    if move not in DISCARDS and move not in CALLS:
        return
    if (
        move in CALLS
        and judgement.loses_the_win(candidate)
        and not _keeps_plan(judgement, candidate)
    ):
        yield Note("loses_yaku" if is_riichi else "loses_minimum", count=minimum)
    if candidate.shanten:
        return
    pond = judgement.position.pond | (1 << candidate.discard.kind if candidate.discard else 0)
    if is_riichi and candidate.helps & pond:
        yield Note("furiten", tiles_in(candidate.helps & pond))
    barren = tuple(tile for tile, score in waits.items() if not score.wins)
    if barren and move is not Move.RIICHI and not view.own.riichi:
        yield Note("ready_without_yaku" if is_riichi else "ready_below_minimum", barren, minimum)


def _keeps_plan(judgement: Judgement, call: Candidate) -> bool:
    """A call within the plan that the hand already follows may be idle, but throws nothing away."""
    before, after = judgement.analysis.best(None), call.prospect
    same = (before.route.key, before.route.tiles) == (after.route.key, after.route.tiles)
    return same and not after.route.short and after.missing <= before.missing
