"""A game's rows, settled one after another."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from simulators.display.sentences import Problem, problem
from simulators.display.words.refusals import refusal
from simulators.engine.cache import cached
from simulators.engine.refusals import Impossible
from simulators.engine.standing import Standing
from simulators.engine.variant import Rules, Score, Settlement, variant_of
from simulators.inputs.outcomes.game_fields import PLAYERS
from simulators.inputs.outcomes.settling import read_points, read_settlement
from simulators.inputs.page_fields import PageFields
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.inputs.win_fields import edit_winning_hand
from simulators.web.language import current_language

from .hand_value import value_from_tiles
from .row_text import CHANGES, decode

ADJUSTMENT = "adjustment"
NOTE_LENGTH = 60


class Adjustment(NamedTuple):
    """Points given or taken by hand. They need not add up to nothing."""

    after: Standing
    note: str
    game_over: bool = False


@dataclass(frozen=True, eq=False)
class SheetRow:
    before: Standing
    entry: PageFields
    result: Settlement | Adjustment
    scored: Score | None = None

    @property
    def is_adjustment(self) -> bool:
        return isinstance(self.result, Adjustment)


@dataclass
class ScoreSheet:
    """`fault` says why the row that would follow `rows` cannot be counted."""

    start: Standing
    rows: list[SheetRow] = field(default_factory=list)
    fault: Problem | None = None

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

    def results(self, rules: Rules) -> Sequence[Any] | None:
        settled = (row.result for row in self.rows if not isinstance(row.result, Adjustment))
        return variant_of(rules).final_results(self.standing, rules, settled)


def read_adjustment(reader: FieldReader, before: Standing, rules: Rules) -> Adjustment:
    changes = tuple(read_points(reader, name, 0, rules) for name in CHANGES[: before.players])
    for name in CHANGES[before.players :]:
        if reader.query.last(name):
            reader.problems.add("note", refusal(Impossible("empty_seat")))
    return Adjustment(before.adjusted(changes), reader.text("note", length=NOTE_LENGTH))


def read_sheet(row_texts: list[str], start: Standing, rules: Rules) -> ScoreSheet:
    sheet, is_over = ScoreSheet(start), False
    for row_text in row_texts:
        if is_over and not row_text.startswith(ADJUSTMENT):
            sheet.fault = problem("game_over", _("Under these rules the game was already over."))
            break
        row = _row(current_language(), row_text, sheet.standing, rules)
        if not isinstance(row, SheetRow):
            sheet.fault = row
            break
        sheet.rows.append(row)
        is_over |= row.result.game_over
    return sheet


@cached(512)
def _row(language: str, row_text: str, before: Standing, rules: Rules) -> SheetRow | Problem:
    """Cached, since every tap sends the whole game again."""
    entry, scored = FieldReader(decode(row_text)), None
    result: Settlement | Adjustment | None
    if entry.query.last("kind") == ADJUSTMENT:
        result = read_adjustment(entry, before, rules)
    else:
        if entry.query.last("hand") and set(entry.query.all("winners")) <= set(PLAYERS):
            editor = edit_winning_hand(entry, rules)
            scored, outcome = value_from_tiles(entry, editor, dict(entry.query), before, rules)
            entry = entry.over(Query(outcome))
            if entry.is_valid and not (scored and scored.wins):
                return problem(
                    "no_win", _("With these winds and rules, the tiles of this hand do not win.")
                )
        result = read_settlement(entry, before, rules)
    if result is None or entry.problems:
        return next(iter(entry.problems.values()))
    return SheetRow(before, entry.page, result, scored)
