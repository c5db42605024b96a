"""One row of the score sheet as a short text, so that a whole game fits in an address.

The text is a kind, then `field-value` parts, all joined by dots: `ron.w-2.d-0.h2-3`. A note
comes last, because it may hold anything.
"""

from string import digits

from simulators.engine.tiles import SEATS
from simulators.inputs.query import Query, Values

CHANGES = tuple(f"change{seat}" for seat in SEATS)
_LISTS = {"winners": "w", "tenpai": "t", "seats": "s", "riichi": "r", "dead": "x", "flags": "g"}
_PER_SEAT = {"han": "h", "fu": "u", "yakuman": "y", "liable": "l", "fed": "e", "change": "a"}
_SHORT = _LISTS | {"discarder": "d", "on_declaration": "o", "fan": "f", "liable": "l"}
_SHORT |= {f"{name}{seat}": f"{short}{seat}" for seat in SEATS for name, short in _PER_SEAT.items()}
_SHORT |= {"hand": "c", "melds": "m", "bonus": "b", "dora_indicators": "i", "ura_indicators": "j"}
_LONG = {short: name for name, short in _SHORT.items()}
_DEFAULTS = {"han": "1", "fu": "30", "yakuman": "0", "fed": "1", "on_declaration": "0"}
_NOTE = ".n-"


def encode(fields: Values) -> str:
    """
    >>> encode({"kind": ["ron"], "winners": ["2"], "discarder": ["0"], "han2": ["3"]})
    'ron.w-2.d-0.h2-3'
    """
    parts = [
        "-".join([short, *values])
        for name, short in _SHORT.items()
        if any(values := fields.get(name, ()))
        and list(values) != [_DEFAULTS.get(name.rstrip(digits))]
    ]
    note = "".join(fields.get("note", ()))
    return ".".join([*fields["kind"], *parts]) + (_NOTE + note if note else "")


def decode(text: str) -> Query:
    """An unreadable part is returned as the kind, so that the hand is refused and not misread."""
    text, _mark, note = text.partition(_NOTE)
    kind, *parts = text.split(".")
    fields = {"kind": [kind]} | ({"note": [note]} if note else {})
    for part in parts:
        short, _dash, value = part.partition("-")
        if short not in _LONG or not value:
            return Query(fields) | {"kind": [part or text]}
        fields[_LONG[short]] = value.split("-") if _LONG[short] in _LISTS else [value]
    return Query(fields)
