"""The coach's warnings: what an action would lose."""

from collections.abc import Iterator

from ..judgement.candidates import Candidate
from ..judgement.ranking import Judgement
from ..judgement.targets import tiles_in
from ..table import Move
from ..table.actions import CALLS, DISCARDS
from ..tiles import Tile
from ..variant import Score
from .advice import Note


def warnings(judgement: Judgement, option: Candidate, waits: dict[Tile, Score]) -> tuple[Note, ...]:
    """`waits` holds the score of each wait if the action leaves the hand ready."""
    return tuple(_warnings(judgement, option, waits))


def _warnings(judgement: Judgement, option: Candidate, waits: dict[Tile, Score]) -> Iterator[Note]:
    view, move, tactics = judgement.view, option.action.move, judgement.tactics
    minimum = tactics.stated_minimum()
    if view.legal[0].move is Move.WIN:
        yield Note("passes_win")
    if move not in DISCARDS and move not in CALLS:
        return
    if move in CALLS and judgement.loses_the_win(option) and not _keeps_plan(judgement, option):
        yield Note(tactics.lost_win_warning, count=minimum)
    if option.shanten:
        return
    pond = judgement.position.pond | (1 << option.discard.kind if option.discard else 0)
    if judgement.position.variant.has_furiten and option.helps & pond:
        yield Note("furiten", tiles_in(option.helps & pond))
    barren = tuple(tile for tile, score in waits.items() if not score.wins)
    if barren and move is not Move.RIICHI and not view.own.riichi:
        yield Note(tactics.barren_wait_warning, barren, minimum)


def _keeps_plan(judgement: Judgement, call: Candidate) -> bool:
    """Whether the call keeps the hand's best plan, with enough value and no further away."""
    before, after = judgement.analysis.best(None), call.prospect
    same = (before.route.key, before.route.tiles) == (after.route.key, after.route.tiles)
    return same and not after.route.short and after.missing <= before.missing
