"""A game's records, settled one after another."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.games import Rules, Score
from simulators.engine.riichi import settlement as riichi
from simulators.engine.riichi.results import Result, final_results
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEATS
from simulators.inputs.outcome_fields import PLAYERS, Settlement, read_points, read_settlement
from simulators.inputs.reader import Form
from simulators.inputs.win_fields import editor_for
from simulators.web.language import current_language

from .hand_value import value_from_tiles
from .records import CHANGES, decode

ADJUSTMENT = "adjustment"
NOTE_LENGTH = 60


class Adjustment(NamedTuple):
    """Points given or taken by hand. They need not add up to nothing."""

    after: Standing
    note: str
    game_over: bool = False


@dataclass(frozen=True)
class Row:
    before: Standing
    entry: Form
    result: Settlement | Adjustment
    scored: Score | None = None


@dataclass
class Book:
    """`fault` says why the record after the last row cannot be counted."""

    start: Standing
    rows: list[Row] = field(default_factory=list)
    fault: Markup | None = None

    @property
    def standing(self) -> Standing:
        return self.before(len(self.rows))

    def before(self, index: int) -> Standing:
        return self.rows[index - 1].result.after if index else self.start

    @property
    def is_over(self) -> bool:
        return any(row.result.game_over for row in self.rows)

    @property
    def last_hand(self) -> Settlement | None:
        results = (row.result for row in reversed(self.rows))
        return next((one for one in results if not isinstance(one, Adjustment)), None)

    def results(self, rules: RiichiRules) -> tuple[Result, ...]:
        settled = (row.result for row in self.rows)
        outcomes = [one.outcome for one in settled if isinstance(one, riichi.Settlement)]
        won = {winner.seat for outcome in outcomes for winner in outcome.winners}
        fouls = [seat for outcome in outcomes if outcome.kind == "chonbo" for seat in outcome.seats]
        return final_results(self.standing, rules, winless=set(SEATS) - won, chonbo=fouls)


def read_adjustment(form: Form, before: Standing, rules: Rules) -> Adjustment:
    changes = tuple(read_points(form, name, 0, rules) for name in CHANGES)
    return Adjustment(before.adjusted(changes), form.text("note", length=NOTE_LENGTH))


def read_book(records: list[str], start: Standing, rules: Rules) -> Book:
    book, is_over = Book(start), False
    for record in records:
        if is_over and not record.startswith(ADJUSTMENT):
            book.fault = say(_("Under these rules the game was already over."))
            break
        row = _row(current_language(), record, book.standing, rules)
        if not isinstance(row, Row):
            book.fault = row
            break
        book.rows.append(row)
        is_over |= row.result.game_over
    return book


def _row(language: str, record: str, before: Standing, rules: Rules) -> Row | Markup:
    """Every tap sends the whole game again, and all but its last hand have been settled before."""
    entry, scored = Form(decode(record)), None
    result: Settlement | Adjustment | None
    if entry.raw("kind") == ADJUSTMENT:
        result = read_adjustment(entry, before, rules)
    else:
        if entry.raw("hand") and set(entry.data.get("winners", ())) <= set(PLAYERS):
            editor = editor_for(entry, rules)
            scored, entry.data = value_from_tiles(editor, entry.data, before, rules)
            if entry.is_sound and not (scored and scored.wins):
                return say(_("With these winds and rules, its tiles do not win."))
        result = read_settlement(entry, before, rules)
    if result is None or entry.errors:
        return next(iter(entry.errors.values()))
    return Row(before, entry, result, scored)
