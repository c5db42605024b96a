"""The circumstances of a win as fields, for any game."""

from collections.abc import Collection
from contextlib import AbstractContextManager

from simulators.display.games import GAMES
from simulators.engine.hands import Win
from simulators.engine.tiles import Wind, after
from simulators.engine.variant import Rules, variant_of

from .editor import Editor, EditorLayout
from .editor_fields import edit_hand
from .reader import FieldReader

MOST_COUNTERS = 99
# The fields for a winning hand's tiles and flags, without its winds and `self_draw`.
HAND_FIELDS = ("hand", "melds", "win", "bonus", "dora_indicators", "ura_indicators", "flags")
# How many turns after the winner each neighbour plays.
NEIGHBOURS = dict(zip(("right", "across", "left"), after(0), strict=True))


def edit_winning_hand(reader: FieldReader, rules: Rules, *more_areas: str) -> Editor:
    variant = variant_of(rules)
    areas = bonus_area(reader, rules) + ("dora_indicators", "ura_indicators") * variant.has_dora
    return edit_hand(reader, EditorLayout(areas + more_areas, variant.has_red_fives(rules)))


def bonus_area(reader: FieldReader, rules: Rules, suffix: str = "") -> tuple[str, ...]:
    """The bonus row, if the rules use it or it still holds tiles that the reader must remove."""
    variant = variant_of(rules)
    entered = reader.query.last(f"bonus{suffix}") and variant.has_bonus_tiles(variant.default_rules)
    return ("bonus",) if variant.has_bonus_tiles(rules) or entered else ()


def read_win(reader: FieldReader, editor: Editor, flags: Collection[str]) -> Win | None:
    """None while the hand is unfinished or any field is wrong."""
    if editor.typed.self_draw is not None:
        reader = reader.replacing({"self_draw": [str(int(editor.typed.self_draw))]})
    self_draw = reader.switch("self_draw")
    seat_wind, round_wind = (
        reader.wind("seat_wind", Wind.SOUTH),
        reader.wind("round_wind", Wind.EAST),
    )
    chosen = read_flags(reader, editor, flags)
    return win_of(editor, self_draw, seat_wind, round_wind, chosen) if reader.is_valid else None


def read_flags(reader: FieldReader, editor: Editor, flags: Collection[str]) -> frozenset[str]:
    if editor.was_cleared:
        reader = reader.replacing({"flags": []})
    chosen = reader.query.all("flags")
    if editor.typed.riichi and "riichi" in flags and "riichi" not in ",".join(chosen):
        reader = reader.replacing({"flags": [*chosen, "riichi"]})
    return frozenset(reader.several("flags", flags))


def win_of(
    editor: Editor, self_draw: bool, seat_wind: Wind, round_wind: Wind, flags: frozenset[str]
) -> Win | None:
    if not (editor.hand and editor.winning):
        return None
    areas = map(editor.area, ("bonus", "dora_indicators", "ura_indicators"))
    return Win(editor.hand, editor.winning, self_draw, seat_wind, round_wind, flags, *areas)


def without_foreign_flags(reader: FieldReader, own: Collection[str]) -> FieldReader:
    """Silently drops other games' flags, which a switch of game or a pasted link leaves behind."""
    given = [flag for text in reader.query.all("flags") for flag in text.split(",")]
    foreign = {flag for game in GAMES.values() for flag in game.variant.flags}.difference(own)
    return reader.over(reader.query | {"flags": [flag for flag in given if flag not in foreign]})


def read_page_win(reader: FieldReader, editor: Editor, flags: Collection[str]) -> Win | None:
    return read_win(without_foreign_flags(reader, flags), editor, flags)


def catching_score_refusals(reader: FieldReader) -> AbstractContextManager[None]:
    return reader.problems.catching(
        "flags", bonus_without_flowers="bonus", too_many_indicators="dora_indicators"
    )


def neighbour(reader: FieldReader, name: str, winner: Wind, default: str = "") -> Wind | None:
    """Given as left, across or right of the winner, so that it can never be the winner."""
    side = reader.choice(name, NEIGHBOURS, default)
    return winner.after(NEIGHBOURS[side]) if side else None
