"""The circumstances of a win as form fields, for either game."""

from collections.abc import Collection
from contextlib import AbstractContextManager

from .editor import Editor
from .engine.games import Rules, game_of
from .engine.hands import Win
from .engine.hong_kong import scoring as hong_kong
from .engine.riichi import scoring as riichi
from .engine.riichi.rules import RiichiRules
from .engine.tiles import Wind
from .form import Form

MOST_COUNTERS = 99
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
    self_draw = form.switch("self_draw")
    seat_wind, round_wind = form.wind("seat_wind", Wind.SOUTH), form.wind("round_wind", Wind.EAST)
    chosen = frozenset(form.several("flags", flags))
    if not (form.is_sound and editor.hand and editor.winning):
        return None
    places = map(editor.place, ("bonus", "dora_indicators", "ura_indicators"))
    return Win(editor.hand, editor.winning, self_draw, seat_wind, round_wind, chosen, *places)


def scoring(form: Form) -> AbstractContextManager[None]:
    return form.blaming(
        "flags", bonus_without_flowers="bonus", too_many_indicators="dora_indicators"
    )


def neighbour(form: Form, name: str, winner: Wind, default: str = "") -> Wind | None:
    """Named from the winner's chair, so that no choice of seat can make the winner pay."""
    side = form.choice(name, NEIGHBOURS, default)
    return winner.after(NEIGHBOURS[side]) if side else None
