"""Between a position and the fields of its address. docs/positions.md lists them."""

from typing import NamedTuple

from lessons.learn.sketches import YOU
from simulators.engine.games import HONG_KONG
from simulators.engine.hands import HAND_SIZE, SETS
from simulators.engine.notation import write
from simulators.engine.standing import Standing
from simulators.engine.table import SeatView, View, start
from simulators.engine.table.arranging import Spread
from simulators.engine.tiles import SEAT_COUNT, SEATS, Tile, Wind, without
from simulators.engine.variant import Rules, variant_of
from simulators.inputs.editor import AREAS, Editor, EditorLayout
from simulators.inputs.editor_fields import edit_hand
from simulators.inputs.links import rule_pairs
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules
from simulators.inputs.typed_fields import melds_text
from simulators.inputs.win_fields import (
    MOST_COUNTERS,
    bonus_area,
    read_flags,
    without_foreign_flags,
)
from simulators.web.addresses import Pairs, query_string, url

from .position import SIDES, SetPosition, seat_on, suffix_of

MOST_POINTS = 999_999


class Workbench(NamedTuple):
    """`editors` are by side. There is no `position` while a field is wrong."""

    rules: Rules
    editors: list[Editor]
    editing: int
    wind: Wind
    position: SetPosition | None


def _layout(reader: FieldReader, rules: Rules, side: int) -> EditorLayout:
    variant, suffix = variant_of(rules), suffix_of(side)
    areas, reds = (*bonus_area(reader, rules, suffix), "pond"), variant.has_red_fives(rules)
    if side == YOU:
        return EditorLayout(areas + ("dora_indicators",) * variant.has_dora, reds, just_came=True)
    return EditorLayout(areas, reds, wins=False, suffix=suffix, most=3 * SETS, resting="pond")


def _spread(reader: FieldReader, editor: Editor, rules: Rules) -> Spread:
    """A field counts the discard that declared riichi from 1. The own riichi is a flag."""
    suffix = editor.layout.suffix
    may_declare = suffix and variant_of(rules).has_riichi
    declared = reader.number(f"riichi{suffix}", 0, AREAS["pond"][1]) if may_declare else 0
    riichi = declared - 1 if declared else None
    return Spread(editor.area("pond"), tuple(editor.melds), riichi, editor.area("bonus"))


def _standing(reader: FieldReader, rules: Rules) -> tuple[Standing, int]:
    """Also the reader's seat."""
    wind, round_wind = reader.wind("seat_wind", Wind.SOUTH), reader.wind("round_wind", Wind.EAST)
    dealer, usual = reader.number("deal", 1, SEAT_COUNT, 1) - 1, start(rules).scores[0]
    seat = (dealer + wind) % SEAT_COUNT
    scores = [reader.number(f"score_{side}", -MOST_POINTS, MOST_POINTS, usual) for side in SIDES]
    # An untouched score stays empty, so that it follows a change of game or rules.
    for side, score in zip(SIDES, scores, strict=True):
        if score == usual and f"score_{side}" not in reader.problems:
            reader.page.show(f"score_{side}")
    counters = ("honba", "sticks") if variant_of(rules).has_riichi else ()
    by_seat = tuple(scores[number - seat] for number in SEATS)
    counted = (reader.number(name, 0, MOST_COUNTERS) for name in counters)
    return Standing(by_seat, round_wind, dealer, *counted), seat


def read_workbench(reader: FieldReader) -> Workbench:
    rules = game_rules(reader, HONG_KONG)
    editing = SIDES.index(reader.choice("editing", SIDES, SIDES[YOU]))
    editors = [
        edit_hand(reader, _layout(reader, rules, side), active=side == editing) for side in SEATS
    ]
    others = (one for one in editors if one is not editors[editing])
    editors[editing].elsewhere = tuple(tile for one in others for tile in one.tiles)
    spreads = [_spread(reader, editor, rules) for editor in editors]
    standing, seat = _standing(reader, rules)
    source = seat_on(SIDES.index(reader.choice("from", SIDES, SIDES[YOU])), seat)
    own, offered = editors[YOU], variant_of(rules).flags
    flags = read_flags(without_foreign_flags(reader, offered), own, offered)
    if not (own.hand and reader.is_valid):
        return Workbench(rules, editors, editing, standing.wind_of(seat), None)
    by_seat = tuple(spreads[number - seat] for number in SEATS)
    shown = by_seat, own.area("dora_indicators"), flags
    position = SetPosition(rules, standing, seat, own.hand, own.winning, source, *shown)
    return Workbench(rules, editors, editing, standing.wind_of(seat), position)


def filled_fields(position: SetPosition, newest: Tile) -> dict[str, list[str]]:
    """The fields that change when the missing discards are made up."""
    earlier, indicators = position.made_up(newest)
    fields = {"dora_indicators": [write(indicators)]}
    for side in SEATS:
        seat = seat_on(side, position.seat)
        spread = position.spreads[seat]
        fields[f"pond{suffix_of(side)}"] = [write(earlier[seat] + spread.pond)]
        if spread.riichi is not None:
            fields[f"riichi{suffix_of(side)}"] = [str(len(earlier[seat]) + spread.riichi + 1)]
    return fields


def _side_pairs(view: View, side: int, one: SeatView) -> Pairs:
    """A called tile has left its pond, and so has the one on offer, which ends the hand."""
    suffix, is_offering = suffix_of(side), view.offer and view.offer.seat == one.seat
    lying = [discard for discard in one.pond if not discard.called]
    pond = lying[:-1] if is_offering else lying
    pairs = [
        (f"melds{suffix}", melds_text(one.melds)),
        (f"pond{suffix}", write(discard.tile for discard in pond)),
        (f"bonus{suffix}", write(one.bonus)),
        (f"score_{SIDES[side]}", str(view.standing.scores[one.seat])),
    ]
    if one.riichi and side == YOU:
        pairs.append(("flags", "riichi"))
    elif one.riichi:
        declared = next(index for index, discard in enumerate(one.pond) if discard.riichi)
        before = sum(not discard.called for discard in one.pond[:declared])
        pairs.append((f"riichi{suffix}", str(min(before + 1, len(lying)))))
    return pairs


def editor_link(view: View) -> str:
    """Opens the editor on what a seat sees. Empty unless it has just drawn or may call."""
    newest, standing = view.offer.tile if view.offer else view.drawn, view.standing
    if newest is None or (view.offer and view.offer.kan):
        return ""
    held = view.hand.concealed
    held = held if view.hand.size == HAND_SIZE else without(held, newest)
    pairs = [
        ("game", variant_of(view.rules).slug),
        *rule_pairs(view.rules),
        ("ask", "value" if view.own.riichi else "move"),
        ("hand", write((*held, newest))),
        ("from", SIDES[view.offer.seat - view.seat] if view.offer else ""),
        ("dora_indicators", write(view.indicators)),
        ("seat_wind", view.own.wind.letter),
        ("round_wind", standing.round_wind.letter),
        *{"deal": standing.hand, "honba": standing.honba, "sticks": standing.sticks}.items(),
    ]
    for side in SEATS:
        pairs += _side_pairs(view, side, view.seats[seat_on(side, view.seat)])
    return f"{url('positions:editor')}?{query_string(pairs)}"
