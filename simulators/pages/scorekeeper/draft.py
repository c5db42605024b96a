"""The hand that is being entered or corrected."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from simulators.display.sentences import Problem, problem
from simulators.engine.standing import Standing
from simulators.engine.variant import Rules, Score, Settlement, variant_of
from simulators.inputs.editor import Editor
from simulators.inputs.outcomes.entry import ENTRY_FIELDS, read_entry, settle_entry
from simulators.inputs.outcomes.settling import outcome_fields
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.inputs.typed_fields import following_link
from simulators.inputs.win_fields import (
    HAND_FIELDS,
    edit_winning_hand,
    read_flags,
    without_foreign_flags,
)

from .hand_value import value_from_tiles
from .row_text import CHANGES, decode, encode
from .sheet import ADJUSTMENT, Adjustment, read_adjustment

_ADJUSTING = (*CHANGES, "note")
DRAFT_FIELDS = (*ENTRY_FIELDS, *HAND_FIELDS, *_ADJUSTING, "mode", "undo", "shown_tiles")
_NOT_YET_CHOSEN = ("winners", "discarder", "seats")


@dataclass
class Draft:
    """With a `result`, `row_text` can be counted. Without one, `obstacle` says why not."""

    editor: Editor
    scored: Score | None = None
    result: Settlement | Adjustment | None = None
    row_text: str = ""
    obstacle: Problem | None = None


def fields_to_correct(row_text: str) -> Query:
    fields = decode(row_text)
    tenpai = [seat for seat in fields.all("tenpai") if seat not in fields.all("riichi")]
    return fields | {"tenpai": tenpai, "by_tiles": [str(int("hand" in fields))]}


def read_draft(reader: FieldReader, before: Standing, rules: Rules) -> Draft:
    """Until the reader tries to record it, a question not yet answered is no mistake."""
    by_tiles = reader.switch("by_tiles")
    reader = following_link(reader, HAND_FIELDS)
    draft, outcomes = Draft(edit_winning_hand(reader, rules)), outcome_fields(rules)
    reader = without_foreign_flags(reader, variant_of(rules).flags)
    if draft.editor.typed.self_draw is not None:
        reader = reader.replacing({"kind": [outcomes.wins[draft.editor.typed.self_draw]]})
    outcome = read_entry(reader, rules, [ADJUSTMENT])
    kind, adjustment = outcome["kind"][0], read_adjustment(reader, before, rules)
    if kind == ADJUSTMENT:
        changed = (name for name in CHANGES[: before.players] if reader.page.value(name) != "0")
        outcome |= {name: reader.page.shown[name] for name in changed}
        outcome["note"] = [adjustment.note]
    else:
        for name in _ADJUSTING:
            reader.disregard(name)
    by_tiles &= kind in outcomes.wins
    if by_tiles:
        draft.scored, outcome = value_from_tiles(reader, draft.editor, outcome, before, rules)
        outcome |= {name: reader.page.shown.get(name, []) for name in HAND_FIELDS}
    else:
        read_flags(reader, draft.editor, variant_of(rules).flags)
        for name in HAND_FIELDS:
            reader.disregard(name)
    draft.row_text = encode(outcome)
    result = adjustment if kind == ADJUSTMENT else settle_entry(reader, outcome, before, rules)
    if not reader.is_valid:
        draft.obstacle = next(message for name, message in reader.problems.items() if name != "do")
    elif kind == ADJUSTMENT and adjustment.after == before:
        draft.obstacle = problem(
            "no_change", _("Enter the points that at least one player gains or loses.")
        )
    elif by_tiles and not (draft.scored and draft.scored.wins):
        text = _("Finish entering a winning hand first, or enter its value instead.")
        draft.obstacle = problem("no_win", text)
    else:
        draft.result = result
    for name in _NOT_YET_CHOSEN:
        if not (reader.query.press.verb == "record" or reader.query.last(name)):
            reader.problems.pop(name, None)
    return draft
