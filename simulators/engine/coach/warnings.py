"""What an action would throw away."""

from collections.abc import Iterator

from ..games import Score
from ..hong_kong.rules import HongKongRules
from ..judgement.forms import tiles_in
from ..judgement.options import Option
from ..judgement.ranking import Judgement
from ..table import Move
from ..table.actions import CALLS, DISCARDS
from ..tiles import Tile
from .advice import Note


def warnings(judgement: Judgement, option: Option, waits: dict[Tile, Score]) -> tuple[Note, ...]:
    """`waits` holds the score of each wait if the action leaves the hand ready."""
    return tuple(_warnings(judgement, option, waits))


def _warnings(judgement: Judgement, option: Option, waits: dict[Tile, Score]) -> Iterator[Note]:
    view, move, rules = judgement.view, option.action.move, judgement.view.rules
    minimum = rules.fan_to_win if isinstance(rules, HongKongRules) else 0
    is_riichi = judgement.position.is_riichi
    if view.legal[0].move is Move.WIN:
        yield Note("passes_win")
    if move not in DISCARDS and move not in CALLS:
        return
    if move in CALLS and judgement.loses_the_win(option) and not _keeps_plan(judgement, option):
        yield Note("loses_yaku" if is_riichi else "loses_minimum", count=minimum)
    if option.shanten:
        return
    pond = judgement.position.pond | (1 << option.discard.kind if option.discard else 0)
    if is_riichi and option.helps & pond:
        yield Note("furiten", tiles_in(option.helps & pond))
    barren = tuple(tile for tile, score in waits.items() if not score.wins)
    if barren and move is not Move.RIICHI and not view.own.riichi:
        yield Note("ready_without_yaku" if is_riichi else "ready_below_minimum", barren, minimum)


def _keeps_plan(judgement: Judgement, call: Option) -> bool:
    """A call within the plan that the hand already follows may be idle, but throws nothing away."""
    before, after = judgement.study.best(None), call.prospect
    same = (before.route.key, before.route.tiles) == (after.route.key, after.route.tiles)
    return same and not after.route.short and after.missing <= before.missing
