"""The grid as CSV for a spreadsheet."""

import csv
from io import StringIO

from django.utils.translation import gettext as _

from .grid import Grid
from .homework import title_of

SEPARATORS = {"comma": ",", "semicolon": ";"}
# Excel splits at the list separator of its own language.
_WITH_COMMA = ("en",)
_TRUTH_VALUES = ("true", "false", "wahr", "falsch", "verdadero", "falso")


def usual_separator(language: str) -> str:
    return "comma" if language in _WITH_COMMA else "semicolon"


def _never_a_formula(text: str) -> str:
    return text if text[0].isalpha() else f"'{text}"


def _as_text(name: str) -> str:
    """A spreadsheet would also take "Jan 2" for a date, and "True" for a value."""
    is_value = any(map(str.isdigit, name)) or name.casefold() in _TRUTH_VALUES
    return f"'{name}" if is_value else _never_a_formula(name)


def as_csv(grid: Grid, game: str, separator: str) -> bytes:
    """Counts stand alone in their cells, since "3/5" would become a date. `grid` is by task."""
    titles = [
        *(f"{title_of(one.homework, game)} · {one.title}" for one in grid.columns),
        _("All homework"),
    ]
    sizes = [one.tasks[0].size for one in grid.columns]
    heads = [_("Learner")]
    # Translators: the heading of a column that lists the tasks in which a learner is stuck.
    heads.append(_("Stuck in"))
    for title, size in zip(titles, [*sizes, sum(sizes)], strict=True):
        done, right = _("Questions done, of %(total)s") % {"total": size}, _("Right at first try")
        heads += [f"{title} · {done}", f"{title} · {right}"]
    text = StringIO()
    writer = csv.writer(text, delimiter=SEPARATORS[separator], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_never_a_formula, heads))
    for row in grid.rows:
        stuck = " | ".join(
            str(one.title)
            for one, cell in zip(grid.columns, row.cells, strict=True)
            if cell.is_stuck
        )
        figures = [figure for cell in row.cells for figure in (cell.done, cell.right)]
        totals = sum(figures[::2]), sum(figures[1::2])
        writer.writerow([_as_text(row.member.name), stuck, *figures, *totals])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8
