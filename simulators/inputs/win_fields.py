"""The circumstances of a win as form fields, for either game."""

from collections.abc import Collection
from contextlib import AbstractContextManager

from simulators.engine.games import Rules, game_of
from simulators.engine.hands import Win
from simulators.engine.hong_kong import scoring as hong_kong
from simulators.engine.riichi import scoring as riichi
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.tiles import Wind

from .editor import Editor
from .reader import Form

MOST_COUNTERS = 99
# A winning hand's tiles and flags, whatever the seat and the way of winning.
HAND_FIELDS = ("hand", "melds", "win", "bonus", "dora_indicators", "ura_indicators", "flags")
# Turns after the winner.
NEIGHBOURS = {"left": 3, "across": 2, "right": 1}


def flags_of(rules: Rules) -> tuple[str, ...]:
    return tuple(riichi.FLAGS if isinstance(rules, RiichiRules) else hong_kong.FLAGS)


def editor_for(form: Form, rules: Rules, *more_places: str) -> Editor:
    if isinstance(rules, RiichiRules):
        places = ("dora_indicators", "ura_indicators", *more_places)
        return Editor(form, game_of(rules), places, red_fives=rules.red_fives)
    has_bonus = rules.flowers or form.raw("bonus")
    return Editor(form, game_of(rules), ("bonus", *more_places) if has_bonus else more_places)


def read_win(form: Form, editor: Editor, flags: Collection[str]) -> Win | None:
    """None while the hand is unfinished or anything in the form is wrong."""
    if editor.typed.self_draw is not None:
        form.overwrite({"self_draw": [str(int(editor.typed.self_draw))]})
    self_draw = form.switch("self_draw")
    seat_wind, round_wind = form.wind("seat_wind", Wind.SOUTH), form.wind("round_wind", Wind.EAST)
    chosen = read_flags(form, editor, flags)
    return win_of(editor, self_draw, seat_wind, round_wind, chosen) if form.is_sound else None


def read_flags(form: Form, editor: Editor, flags: Collection[str]) -> frozenset[str]:
    chosen = form.data.get("flags", [])
    if editor.typed.riichi and "riichi" in flags and "riichi" not in ",".join(chosen):
        form.overwrite({"flags": [*chosen, "riichi"]})
    return frozenset(form.several("flags", flags))


def win_of(
    editor: Editor, self_draw: bool, seat_wind: Wind, round_wind: Wind, flags: frozenset[str]
) -> Win | None:
    if not (editor.hand and editor.winning):
        return None
    places = map(editor.place, ("bonus", "dora_indicators", "ura_indicators"))
    return Win(editor.hand, editor.winning, self_draw, seat_wind, round_wind, flags, *places)


def drop_foreign_flags(form: Form, own: Collection[str]) -> None:
    """What a switch of game or a pasted link leaves of the other game's flags is no mistake."""
    given = [flag for text in form.data.get("flags", ()) for flag in text.split(",")]
    foreign = {*riichi.FLAGS, *hong_kong.FLAGS}.difference(own)
    form.set("flags", *(flag for flag in given if flag not in foreign))


def read_page_win(form: Form, editor: Editor, flags: Collection[str]) -> Win | None:
    drop_foreign_flags(form, flags)
    return read_win(form, editor, flags)


def scoring(form: Form) -> AbstractContextManager[None]:
    return form.blaming(
        "flags", bonus_without_flowers="bonus", too_many_indicators="dora_indicators"
    )


def neighbour(form: Form, name: str, winner: Wind, default: str = "") -> Wind | None:
    """Named from the winner's chair, so that no choice of seat can make the winner pay."""
    side = form.choice(name, NEIGHBOURS, default)
    return winner.after(NEIGHBOURS[side]) if side else None
