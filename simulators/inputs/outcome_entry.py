"""The questions that a page asks about the end of a hand.

All of them are always on the page, and CSS shows those of the chosen kind. So a tap changes the
page at once, and an answer survives a change of mind. They differ from an outcome's own fields
in one way: the first winner's value does not name a seat, so that it can be chosen in any order.
"""

from collections.abc import Collection
from itertools import product

from simulators.display.words import refusal
from simulators.engine.games import Rules
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.refusals import Impossible
from simulators.engine.riichi.outcomes import KINDS, has_outcome
from simulators.engine.riichi.points import FU_VALUES, MANGAN, Worth, exists
from simulators.engine.standing import Standing

from .outcome_fields import (
    HONG_KONG_KINDS,
    MOST_HAN,
    MOST_YAKUMAN,
    PLAYERS,
    Settlement,
    read_settlement,
    usual_fan,
)
from .reader import Fields, Form, whole_number

VALUE = ("han", "fu", "liable", "fed")
WINS = ("ron", "tsumo", "discard", "self_draw")
# The fields that count for each kind. The abortive draws ask only who declared riichi.
ASKED = {
    "ron": ("winners", "also", "discarder", "riichi", "on_declaration", *VALUE),
    "tsumo": ("winners", "riichi", *VALUE),
    "exhaustive_draw": ("riichi", "tenpai", "dead"),
    "nagashi_mangan": ("seats", "riichi", "tenpai", "dead"),
    "chonbo": ("seats", "riichi"),
    "discard": ("winners", "discarder", "fan"),
    "self_draw": ("winners", "fan", "liable"),
    "draw": (),
    "false_win": ("seats",),
    "adjustment": (),
}
_QUESTIONS = tuple(dict.fromkeys(name for names in ASKED.values() for name in names))
ENTRY_FIELDS = (
    "kind",
    *_QUESTIONS,
    *(name + seat for name in (*VALUE, "yakuman") for seat in PLAYERS),
)
YAKUMAN = tuple(f"y{count}" for count in range(1, MOST_YAKUMAN + 1))
USUAL_FU = tuple(fu for fu in FU_VALUES if fu <= 130)  # more is always a mangan too
IMPOSSIBLE_VALUES = " ".join(
    f"{kind}:{han}:{fu}"
    for kind, han, fu in product(("ron", "tsumo"), range(1, MANGAN.han), USUAL_FU)
    if not exists(Worth(han, fu), self_draw=kind == "tsumo")
)
_OTHER_GAME = {"ron": "discard", "tsumo": "self_draw", "exhaustive_draw": "draw"}


def kinds_under(rules: Rules, chosen: str = "") -> list[str]:
    """A kind that the rules have just lost stays in sight, beside its message."""
    if isinstance(rules, HongKongRules):
        return list(HONG_KONG_KINDS)
    return [kind for kind in KINDS if has_outcome(rules, kind) or kind == chosen]


def kinds_asking(name: str, kinds: Collection[str]) -> list[str]:
    return [kind for kind in kinds if name in ASKED.get(kind, ("riichi",))]


def follow_game(form: Form, rules: Rules) -> None:
    """Switching games keeps the outcome, under the name that the other game has for it."""
    if isinstance(rules, HongKongRules):
        names = dict.fromkeys(KINDS, "draw") | _OTHER_GAME
    else:
        names = {new: old for old, new in _OTHER_GAME.items()} | {"false_win": "exhaustive_draw"}
    if form.raw("kind") in names:
        form.set("kind", names[form.raw("kind")])


def read_entry(form: Form, rules: Rules, more_kinds: Collection[str] = ()) -> Fields:
    """The outcome's own fields, as `read_settlement` takes them."""
    if not isinstance(rules, HongKongRules):
        _accept_outcome_fields(form)
    every = HONG_KONG_KINDS if isinstance(rules, HongKongRules) else KINDS
    kind = form.choice("kind", (*every, *more_kinds), every[0])
    first = form.choice("winners", PLAYERS, "")
    form.choice("discarder", PLAYERS, "")
    form.several("seats", PLAYERS)
    if isinstance(rules, HongKongRules):
        if form.raw("fan") == form.raw("shown_usual_fan"):  # it follows a new minimum
            form.set("fan")
        form.number("fan", 0, MOST_HAN, usual_fan(rules))
        form.carry("shown_usual_fan", str(usual_fan(rules)))
        form.keep("seats", *form.shown["seats"][:1])
        if rules.liability:
            form.choice("liable", PLAYERS, "")
        others = []
    else:
        for name in ("riichi", "tenpai", "dead"):
            form.several(name, PLAYERS)
        form.switch("on_declaration")
        others = [seat for seat in form.several("also", PLAYERS) if seat != first]
        form.keep("also", *others)
        for suffix in ("", *others):
            _read_value(form, suffix)
    asked = {name for name in _QUESTIONS if kinds_asking(name, [kind])}
    if form.value("discarder") not in form.shown.get("riichi", ()):
        asked.discard("on_declaration")
    if "also" in asked:
        asked |= {name + seat for name in VALUE for seat in others}
    for name in set(ENTRY_FIELDS) - asked - {"kind"}:
        form.leave_out(name)
    answers = {name: values for name, values in form.shown.items() if name in asked and any(values)}
    return {"kind": [kind]} | (answers if isinstance(rules, HongKongRules) else _by_seat(answers))


def _accept_outcome_fields(form: Form) -> None:
    """Addresses and recorded hands list every winner, and give each value with its seat."""
    first, *others = ",".join(form.data.get("winners", ())).split(",")
    if others:
        form.set("winners", first)
        if form.raw("kind") == "tsumo" and set(others) - {first, ""}:
            form.refuse("winners", refusal(Impossible("too_many_winners")))
        form.set("also", *form.data.get("also", ()), *others)
    for seat in PLAYERS:
        if count := whole_number(form.raw(f"yakuman{seat}")):
            form.set(f"han{seat}", f"y{count}")
    for name in VALUE:
        if first and name not in form.data and name + first in form.data:
            form.set(name, form.raw(name + first))


def _read_value(form: Form, suffix: str) -> None:
    if form.raw(f"han{suffix}") in YAKUMAN:
        form.text(f"han{suffix}")
    else:
        form.number(f"han{suffix}", 1, MOST_HAN, 1)
    form.number(f"fu{suffix}", 0, max(FU_VALUES), 30)
    form.choice(f"liable{suffix}", PLAYERS, "")
    form.number(f"fed{suffix}", 1, 2, 1)


def _by_seat(answers: Fields) -> Fields:
    value = {name: answers.pop(name) for name in VALUE if name in answers}
    others = answers.pop("also", [])
    if "winners" not in answers:
        return answers
    answers |= {name + answers["winners"][0]: values for name, values in value.items()}
    answers["winners"] = answers["winners"] + others
    for seat in answers["winners"]:
        if answers.get(f"han{seat}", [""])[0] in YAKUMAN:
            answers[f"yakuman{seat}"] = [answers.pop(f"han{seat}")[0].removeprefix("y")]
    return answers


def settle_entry(form: Form, outcome: Fields, before: Standing, rules: Rules) -> Settlement | None:
    """What is wrong goes to the question on the page that it belongs to."""
    if not form.is_sound:
        return None
    checked = Form(outcome)
    result = read_settlement(checked, before, rules)
    for name, message in checked.errors.items():
        form.refuse(name.removesuffix(form.value("winners")), message)
    return result
