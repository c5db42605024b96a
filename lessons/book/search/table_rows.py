"""A table's rows as lines of text, so that search can find and quote them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from markupsafe import Markup


class Row(NamedTuple):
    """`head` is the first cell, and `text` every cell behind the name of its column."""

    head: str
    text: str


def row(columns: Sequence[str], cells: Sequence[str]) -> Row:
    named = (f"{column}: {cell}" for column, cell in zip(columns, cells, strict=True))
    return Row(cells[0], " · ".join(named))


def rows_of(table: Markup) -> Iterator[Row]:
    """A row that links to a pattern is left out, since the pattern's entry stands for it."""
    root = fromstring(f"<div>{table}</div>")
    columns = [_text(cell) for cell in root.iterfind(".//thead//th")]
    for line in root.iterfind(".//tr/th[@scope='row']/.."):
        if line.find(".//a") is None:
            yield row(columns, [_text(cell) for cell in line])


def _text(cell: Element) -> str:
    """The small figures under a payment for ron are those for tsumo."""
    shares = [share.text or "" for share in cell.iterfind("small/span")]
    if shares:
        return f"{cell.findtext('b')} ({' / '.join(shares)})"
    return " ".join("".join(cell.itertext()).split())
