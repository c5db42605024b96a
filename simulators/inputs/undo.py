"""Undo takes back one change to the tiles, and whatever else that same tap changed.

A step is a query string: the tiles as they were, and the earlier values of those other fields.
"""

from simulators.web.addresses import fields_query

from .editor import PLACES
from .reader import WIND_LETTERS, Fields, Form

MOST_STEPS = 20
MOST_CHARACTERS = 1000
_SEAT_FIELDS = [f"{name}_{wind}" for wind in WIND_LETTERS for name in ("hand", "melds", "bonus")]
TILE_FIELDS = ("hand", "melds", *PLACES, *_SEAT_FIELDS)


def _tiles(fields: Fields) -> str:
    present = {name: fields[name] for name in TILE_FIELDS if any(fields.get(name, ()))}
    return fields_query({"hand": []} | present)


def _has_changed(form: Form, name: str, before: list[str]) -> bool:
    if not any(before):  # an empty field stands for its default
        return any(value for field, value in form.state if field == name)
    return set(before) != set(form.fields.get(name, ()))


def has_typed(form: Form) -> bool:
    """Whether the tile fields were edited since the page was drawn."""
    shown = form.raw("shown_tiles")
    return bool(shown) and (shown != _tiles(form.data) or bool(form.raw("win")))


def take_back(form: Form) -> None:
    if steps := form.data.get("undo"):
        others = {name: values for name, values in form.data.items() if name not in TILE_FIELDS}
        form.data = others | Form.of(steps[-1]).data | {"undo": steps[:-1]}


def note_change(form: Form, verb: str) -> None:
    """Call it when the page has read the form."""
    fields = form.fields
    if fields.keys().isdisjoint(TILE_FIELDS):
        return
    now, steps = _tiles(fields), form.data.get("undo", [])
    earlier = form.data | form.overwritten
    before = form.raw("shown_tiles") or (_tiles(earlier) if verb else now)
    others = {
        name: values
        for name, values in form.overwritten.items()
        if name not in (*TILE_FIELDS, "mode") and _has_changed(form, name, values)
    }
    if verb != "undo" and (before != now or others):
        steps = [*steps, f"{before}&{fields_query(others)}".rstrip("&")]
    while len(steps) > MOST_STEPS or sum(map(len, steps)) > MOST_CHARACTERS:
        steps = steps[1:]
    form.carry("undo", *steps)
    form.carry("shown_tiles", now)
