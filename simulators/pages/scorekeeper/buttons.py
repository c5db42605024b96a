"""The buttons that change the list of hands. Each turns one query into another.

One that has done its work leaves `do=done:<verb>`, so that the page can say so.
"""

from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.web.addresses import fields_query

from .draft import DRAFT_FIELDS, fields_to_correct
from .edits import RowTexts
from .kept_game import read_kept_game

_PARKED_FIELDS = (*DRAFT_FIELDS, "by_tiles")


def press_button(query: Query) -> Query:
    verb, argument = query.press
    row_texts = RowTexts.of(query)
    index = row_texts.find(argument)
    if verb == "correct" and index is not None:
        return _done(verb, _opened_to_correct(query, row_texts, index))
    if verb == "take_back" and row_texts.hands:
        index, query = len(row_texts.hands) - 1, query.without("finished")
    open_at = row_texts.find(query.last("correcting"))
    if verb in ("remove", "take_back") and index is not None:
        row_texts.change(index)
    elif verb == "revert" and row_texts.steps:
        row_texts.revert()
    elif verb != "cancel":
        is_gone = query.last("correcting") and open_at is None
        return _without_draft(query) if is_gone else _recorded(query, row_texts)
    is_gone = row_texts.find(query.last("correcting")) is None or index == open_at
    if query.last("correcting") and (verb == "cancel" or is_gone):
        query = _without_draft(query)
    return _done(verb, row_texts.stored_in(query))


def _recorded(query: Query, row_texts: RowTexts) -> Query:
    """Unchanged if the draft cannot be counted, which the page then explains.

    A reader who went on to the next hand before that refusal arrived must lose neither of them.
    The refused one goes into the list, which shows it as a hand to correct.
    """
    verb = query.press.verb
    if verb != "record" and not (verb == "next_hand" and query.last("refused")):
        return query
    kept = read_kept_game(FieldReader(query))
    if kept.is_full or (verb == "record" and kept.draft.obstacle):
        return query
    index = kept.correcting
    row_texts.change(len(row_texts.hands) if index is None else index, kept.draft.row_text)
    return _done(
        "record" if index is None else "corrected", _without_draft(row_texts.stored_in(query))
    )


def _opened_to_correct(query: Query, row_texts: RowTexts, index: int) -> Query:
    """Opens a row for correction, and saves the hand that was being entered in `parked`."""
    parked = query.last("parked")
    if row_texts.find(query.last("correcting")) is None:
        entered = [name for name in _PARKED_FIELDS if query.last(name) and name != "undo"]
        parked = fields_query({name: query[name] for name in entered})
    opened = {"correcting": [query.press.argument], "parked": [parked]}
    return _with_draft(query, fields_to_correct(row_texts.hands[index]) | opened)


def _without_draft(query: Query) -> Query:
    """After a correction, the hand that was being entered comes back."""
    return _with_draft(query, Query.parse(query.last("parked")).only(*_PARKED_FIELDS))


def _with_draft(query: Query, draft: Query) -> Query:
    return query.without(*DRAFT_FIELDS, "correcting", "parked", "do") | draft


def _done(verb: str, query: Query) -> Query:
    return query | {"do": [f"done:{verb}"]}
