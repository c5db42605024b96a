"""A real table's game as a list of short records, which fit in an address.

A record is its kind, then `field-value` parts, all joined by dots: `ron.w-2.d-0.h2-3`.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from markupsafe import Markup

from .display import say
from .engine.games import Rules
from .engine.riichi import settlement as riichi
from .engine.riichi.results import Result, final_results
from .engine.riichi.rules import RiichiRules
from .engine.standing import Standing
from .engine.tiles import SEATS
from .form import Form
from .outcome_fields import Settlement, read_settlement

MOST_HANDS = 120
_PER_WINNER = {"han": "h", "fu": "u", "yakuman": "y", "liable": "l", "fed": "e"}
_SHORT = {"winners": "w", "discarder": "d", "tenpai": "t", "seats": "s", "riichi": "r"}
_SHORT |= {"fan": "f", "liable": "l"}
_SHORT |= {
    f"{name}{seat}": f"{short}{seat}" for name, short in _PER_WINNER.items() for seat in SEATS
}
_LONG = {short: name for name, short in _SHORT.items()}
ENTRY_FIELDS = ("kind", *_SHORT)


def encode(form: Form) -> str:
    """The outcome that `read_settlement` has just read from this form."""
    kept = {name for name, _value in form.state} | {"fan"}  # the default fan depends on the rules
    parts = [
        "-".join([short, *form.shown[name]])
        for name, short in _SHORT.items()
        if name in kept and form.value(name)
    ]
    return ".".join([form.value("kind"), *parts])


def decode(record: str) -> Form:
    kind, *parts = record.split(".")
    split = (part.split("-") for part in parts)
    return Form(
        {"kind": [kind]} | {_LONG.get(name, "kind"): values or [name] for name, *values in split}
    )


@dataclass(frozen=True)
class Row:
    before: Standing
    entry: Form
    result: Settlement


@dataclass
class Book:
    """`fault` says why the record after the last row cannot be counted."""

    start: Standing
    rows: list[Row] = field(default_factory=list)
    fault: Markup | None = None

    @property
    def standing(self) -> Standing:
        return self.rows[-1].result.after if self.rows else self.start

    @property
    def is_over(self) -> bool:
        return bool(self.rows) and self.rows[-1].result.game_over

    def results(self, rules: RiichiRules) -> tuple[Result, ...]:
        settled = (row.result for row in self.rows)
        outcomes = [one.outcome for one in settled if isinstance(one, riichi.Settlement)]
        won = {winner.seat for outcome in outcomes for winner in outcome.winners}
        fouls = [seat for outcome in outcomes if outcome.kind == "chonbo" for seat in outcome.seats]
        return final_results(self.standing, rules, winless=set(SEATS) - won, chonbo=fouls)


def read_book(records: list[str], start: Standing, rules: Rules) -> Book:
    book = Book(start)
    for record in records:
        if book.is_over:
            book.fault = say(_("Under these rules the game was already over."))
            break
        row = _row(get_language(), record, book.standing, rules)
        if not isinstance(row, Row):
            book.fault = row
            break
        book.rows.append(row)
    return book


@lru_cache(512)
def _row(language: str, record: str, before: Standing, rules: Rules) -> Row | Markup:
    """Every tap sends the whole game again, and all but its last hand have been settled before."""
    entry = decode(record)
    result = read_settlement(entry, before, rules)
    return Row(before, entry, result) if result else next(iter(entry.errors.values()))
