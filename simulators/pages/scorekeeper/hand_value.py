"""Scores a win that was entered tile by tile, with the winds of the game's standing."""

from simulators.engine.hands import RIICHI_FLAGS
from simulators.engine.standing import Standing
from simulators.engine.variant import Rules, Score, score, variant_of
from simulators.inputs.editor import Editor
from simulators.inputs.outcomes.game_fields import Answers
from simulators.inputs.outcomes.settling import outcome_fields
from simulators.inputs.reader import FieldReader
from simulators.inputs.win_fields import catching_score_refusals, read_flags, win_of


def value_from_tiles(
    reader: FieldReader, editor: Editor, outcome: Answers, before: Standing, rules: Rules
) -> tuple[Score | None, Answers]:
    """The first winner's score, and the outcome with that value in it if the hand wins."""
    flags = read_flags(reader, editor, variant_of(rules).flags)
    if "winners" not in outcome or not reader.is_valid:
        return None, outcome
    seat, declared = outcome["winners"][0], outcome.get("riichi", [])
    if flags & RIICHI_FLAGS:
        outcome = outcome | {"riichi": sorted({*declared, seat})}
    elif seat in declared:
        flags |= {"riichi"}
    self_draw = outcome["kind"][0] == outcome_fields(rules).wins[True]
    result = None
    with catching_score_refusals(reader):
        win = win_of(editor, self_draw, before.wind_of(int(seat)), before.round_wind, flags)
        result = score(win, rules) if win else None
    if not (result and result.wins):
        return result, outcome
    return result, outcome | outcome_fields(rules).value_fields(result, seat)
