"""Undo takes back one change to the tiles, and whatever else that same tap changed.

A step is a query string: the tiles as they were, and the earlier values of those other fields.
"""

from collections.abc import Sequence

from simulators.web.addresses import fields_query

from .editor import AREAS
from .query import Query, Values
from .reader import WIND_LETTERS, FieldReader

MOST_STEPS = 20
MOST_CHARACTERS = 1000
_SEAT_FIELDS = [f"{name}_{wind}" for wind in WIND_LETTERS for name in ("hand", "melds", "bonus")]
_SIDE_FIELDS = [
    f"{name}_{side}" for side in ("right", "across", "left") for name in ("pond", "melds", "bonus")
]
TILE_FIELDS = ("hand", "melds", *AREAS, *_SEAT_FIELDS, *_SIDE_FIELDS)


def _tiles(fields: Values) -> str:
    present = {name: fields[name] for name in TILE_FIELDS if any(fields.get(name, ()))}
    return fields_query({"hand": []} | present)


def _has_changed(reader: FieldReader, name: str, before: Sequence[str]) -> bool:
    if not any(before):  # an empty field stands for its default
        return any(value for field, value in reader.page.address if field == name)
    return set(before) != set(reader.page.as_query().all(name))


def has_typed(query: Query) -> bool:
    """Whether the tile fields were edited since the page was drawn."""
    shown = query.last("shown_tiles")
    return bool(shown) and (shown != _tiles(query) or bool(query.last("win")))


def taken_back(query: Query) -> Query:
    if not (steps := query.all("undo")):
        return query
    return query.without(*TILE_FIELDS) | Query.parse(steps[-1]) | {"undo": steps[:-1]}


def note_change(reader: FieldReader, verb: str) -> None:
    """Call it when the page has read its fields."""
    fields = reader.page.as_query()
    if fields.keys().isdisjoint(TILE_FIELDS):
        return
    now, steps = _tiles(fields), reader.query.all("undo")
    earlier = reader.query | reader.replaced
    before = reader.query.last("shown_tiles") or (_tiles(earlier) if verb else now)
    others = {
        name: values
        for name, values in reader.replaced.items()
        if name not in (*TILE_FIELDS, "mode") and _has_changed(reader, name, values)
    }
    if verb != "undo" and (before != now or others):
        steps = (*steps, f"{before}&{fields_query(others)}".rstrip("&"))
    while len(steps) > MOST_STEPS or sum(map(len, steps)) > MOST_CHARACTERS:
        steps = steps[1:]
    reader.page.hide("undo", *steps)
    reader.page.hide("shown_tiles", now)
