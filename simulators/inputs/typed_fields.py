"""The editor's two text fields, into which people type and paste all kinds of things."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from django.conf import settings
from django.utils import translation

from simulators.display.tile_names import wind_letters
from simulators.engine.hands import HAND_SIZE, Meld
from simulators.engine.notation import link_fields, write
from simulators.engine.refusals import Ambiguous
from simulators.engine.typed_hands import TypedHand, read_hand, read_melds
from simulators.web.addresses import fields_query

from .query import Query
from .reader import FIELD_LENGTH, FieldReader

LINK_LENGTH = 1000
_LANGUAGE_IN_LINK = re.compile(r"/([\w-]+)/(?:simulators|rules)/")
_TILE_FIELDS = {"hand", "melds", "win", "dora_indicators", "ura_indicators", "discards", "seen"}


def melds_text(melds: Iterable[Meld]) -> str:
    return " ".join(map(str, melds))


def pasted_link(query: Query, name: str = "hand") -> dict[str, list[str]]:
    """The fields of a link to one of our own hands, if that is what was typed."""
    text = query.last(name)
    fields = link_fields(text) if len(text) <= LINK_LENGTH else None
    if not (fields and "hand" in fields):
        return {}
    language = _LANGUAGE_IN_LINK.search(text)
    if language and language[1] in dict(settings.LANGUAGES):
        with translation.override(language[1]):
            for field in fields.keys() & _TILE_FIELDS:
                fields[field] = list(map(_with_plain_winds, fields[field]))
    return fields


def _with_plain_winds(text: str) -> str:
    """Older links hold wind letters as they were typed, in the language of their page."""
    own = {letter: code for letter, code in wind_letters().items() if letter not in "eswn"}
    return "".join(own.get(char.lower(), char) for char in text)


def following_link(reader: FieldReader, names: Collection[str]) -> FieldReader:
    """A pasted link replaces these fields, also those that it leaves at their defaults."""
    if fields := pasted_link(reader.query):
        return reader.replacing({name: fields.get(name, []) for name in names})
    return reader


def read_typed(
    reader: FieldReader, hand_field: str, melds_field: str, most: int
) -> tuple[TypedHand, tuple[TypedHand, ...]]:
    """What the two fields hold together or, if that is ambiguous, the readings to choose from."""
    if not (reader.query.last(hand_field) or reader.query.last(melds_field)):
        return TypedHand(), ()
    if fields := pasted_link(reader.query, hand_field):
        reader = reader.replacing(
            {hand_field: fields["hand"], melds_field: fields.get("melds", [])}
        )
    longest = (
        FIELD_LENGTH
        if link_fields(reader.query.last(hand_field)[:LINK_LENGTH]) is None
        else LINK_LENGTH
    )
    text, declared = reader.text(hand_field, length=longest), tuple[Meld, ...]()
    with reader.problems.catching(melds_field):
        declared = read_melds(reader.text(melds_field), wind_letters())
    shown = Query.parse(reader.query.last("shown_tiles"))
    has_old_sets = melds_text(declared) == shown.last(melds_field)
    is_over_old_sets = has_old_sets and text != shown.last(hand_field)

    def joined(typed: TypedHand) -> TypedHand:
        """A whole hand typed over another one does not inherit its sets."""
        if is_over_old_sets and typed.size >= HAND_SIZE:
            return typed
        return replace(typed, melds=declared + typed.melds)

    readings: tuple[TypedHand, ...] = ()
    with reader.problems.catching(hand_field):
        try:
            room = most if is_over_old_sets else most - 3 * len(declared)
            return joined(read_hand(text, wind_letters(), room)), ()
        except Ambiguous as doubt:
            readings = tuple(map(joined, doubt.readings))
            raise
    return TypedHand(melds=declared), readings


def press_to_choose(reading: TypedHand, hand_field: str, melds_field: str) -> str:
    """The button press that types this reading without any ambiguity."""
    words = {None: "", False: " ron", True: " tsumo"}[reading.self_draw] + " *" * reading.riichi
    hand, melds = write(reading.concealed) + words, melds_text(reading.melds)
    return "set:" + fields_query({hand_field: [hand], melds_field: [melds]})
