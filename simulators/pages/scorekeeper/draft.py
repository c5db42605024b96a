"""The hand that is being entered or corrected."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.games import Rules, Score
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.standing import Standing
from simulators.inputs.editor import Editor
from simulators.inputs.outcome_entry import ENTRY_FIELDS, WINS, read_entry, settle_entry
from simulators.inputs.outcome_fields import Settlement
from simulators.inputs.reader import Fields, Form
from simulators.inputs.typed_fields import follow_link
from simulators.inputs.win_fields import (
    HAND_FIELDS,
    drop_foreign_flags,
    editor_for,
    flags_of,
    read_flags,
)

from .book import ADJUSTMENT, Adjustment, read_adjustment
from .hand_value import value_from_tiles
from .records import CHANGES, decode, encode

_ADJUSTING = (*CHANGES, "note")
DRAFT_FIELDS = (*ENTRY_FIELDS, *HAND_FIELDS, *_ADJUSTING, "mode", "undo", "shown_tiles")
_NOT_YET_CHOSEN = ("winners", "discarder", "seats")


@dataclass
class Draft:
    """With a `result`, `record` can be counted. Without one, `obstacle` says why not."""

    editor: Editor
    scored: Score | None = None
    result: Settlement | Adjustment | None = None
    record: str = ""
    obstacle: Markup | None = None


def fields_to_correct(record: str) -> Fields:
    fields = decode(record)
    implied = fields.get("riichi", ())
    fields["tenpai"] = [seat for seat in fields.get("tenpai", ()) if seat not in implied]
    return fields | {"by_tiles": [str(int("hand" in fields))]}


def read_draft(form: Form, before: Standing, rules: Rules, *, insist: bool) -> Draft:
    """Unless the reader insists on recording it, a question not yet answered is no mistake."""
    by_tiles = form.switch("by_tiles")
    draft = Draft(_editor(form, rules))
    outcome = read_entry(form, rules, [ADJUSTMENT])
    kind, adjustment = outcome["kind"][0], read_adjustment(form, before, rules)
    if kind == ADJUSTMENT:
        outcome |= {name: form.shown[name] for name in _ADJUSTING if form.value(name) != "0"}
        outcome["note"] = [adjustment.note]
    else:
        for name in _ADJUSTING:
            form.leave_out(name)
    by_tiles &= kind in WINS
    if by_tiles:
        draft.scored, outcome = value_from_tiles(draft.editor, outcome, before, rules)
        outcome |= {name: form.shown.get(name, []) for name in HAND_FIELDS}
    else:
        read_flags(form, draft.editor, flags_of(rules))
        for name in HAND_FIELDS:
            form.leave_out(name)
    draft.record = encode(outcome)
    result = adjustment if kind == ADJUSTMENT else settle_entry(form, outcome, before, rules)
    if not form.is_sound:
        draft.obstacle = next(message for name, message in form.errors.items() if name != "do")
    elif kind == ADJUSTMENT and adjustment.after == before:
        draft.obstacle = say(_("Enter the points that at least one player gains or loses."))
    elif by_tiles and not (draft.scored and draft.scored.wins):
        draft.obstacle = say(_("Finish entering a winning hand first, or enter its value instead."))
    else:
        draft.result = result
    for name in _NOT_YET_CHOSEN:
        if not (insist or form.raw(name)):
            form.errors.pop(name, None)
    return draft


def _editor(form: Form, rules: Rules) -> Editor:
    follow_link(form, HAND_FIELDS)
    editor = editor_for(form, rules)
    drop_foreign_flags(form, flags_of(rules))
    if editor.typed.self_draw is not None:
        ways = ("ron", "tsumo") if isinstance(rules, RiichiRules) else ("discard", "self_draw")
        form.overwrite({"kind": [ways[editor.typed.self_draw]]})
    return editor
