"""From a query string to a simulator's state: commands, examples, house rules and the address.

A request is the fields of a page and any number of commands, `do=verb:argument`. Each command
works on the fields that the one before it left, so it makes no difference whether they arrive in
one request or in many.
"""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.games import HONG_KONG, RIICHI, Rules, game_of
from simulators.inputs import undo
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.links import rule_pairs
from simulators.inputs.reader import COMMAND_ERRORS, Form
from simulators.inputs.rule_fields import RULE_FIELDS, carry_rules, contradictions, game_rules
from simulators.inputs.typed_fields import pasted_link
from simulators.web.addresses import fields_query, query, url

from .simulator import Context, Simulator

MOST_COMMANDS = 150
MOST_DIFFERENCES = 6
_BOOKKEEPING = {"do", "undo", "shown_tiles", "shown_game"}
# What an example leaves alone.
_LASTING = RULE_FIELDS | _BOOKKEEPING | {"game", "shown_preset", "shown_rules", "editing"}


class OwnRules(NamedTuple):
    """The page under the reader's house rules, and the options that differ here if they are few."""

    link: str
    differences: list[tuple[str, object]]


def run(simulator: Simulator, text: str, house: HouseRules, game: str | None = None) -> Context:
    form = Form.of(text)
    named = set(form.data)
    if game and "game" not in form.data:
        form.set("game", game)
    form, context = _carry_out(simulator, form, house)
    rules = context["rules"]
    state, page = _state(simulator, form), url("simulator", simulator.slug)
    without_rules = urlencode([p for p in parse_qsl(state, True) if p[0] not in RULE_FIELDS])
    has_default_rules = rules == HouseRules().of(game_of(rules))
    return context | {
        "simulator": simulator,
        "form": form,
        "game": game_of(rules),
        "examples": simulator.examples_under(rules),
        "state": state,
        "fields": fields_query(form.fields),
        "link": f"{page}?{state}",
        # From a chapter, rules that nobody chose give way to the reader's house rules.
        "own_page": f"{page}?{without_rules if has_default_rules else state}",
        "rules_unnamed": house != HouseRules() and _adds_rules(form, named, house),
        "with_own_rules": _with_own_rules(rules, house, f"{page}?{without_rules}"),
        "warnings": [
            warning
            for one in filter(None, (rules, context.get("riichi")))
            for warning in contradictions(one).values()
        ],
    }


def _carry_out(simulator: Simulator, form: Form, house: HouseRules) -> tuple[Form, Context]:
    commands = form.data.pop("do", [])
    refused: dict[str, Markup] = {}
    if len(commands) > MOST_COMMANDS:
        refused["do"] = say(_("That was too many taps at once. The last ones were not counted."))
    if not commands or undo.has_typed(form):  # typing is a step of its own, for Undo
        commands = ["", *commands]
    context: Context = {}
    for command in commands[:MOST_COMMANDS]:
        form = Form(form.fields) if context else form
        context = _step(simulator, form, command, house)
        refused |= form.errors_in(COMMAND_ERRORS)
    form.errors |= refused  # or a tap that did nothing would go unnoticed among the others
    return form, context


def _step(simulator: Simulator, form: Form, command: str, house: HouseRules) -> Context:
    verb, _colon, argument = command.partition(":")
    _edit_fields(form, verb, argument)
    if simulator.examples and "hand" in simulator.keys:
        _open_pasted_link(form)
    carry_rules(form, house.hong_kong)
    carry_rules(form, house.riichi)
    if simulator.examples and form.data.keys().isdisjoint(simulator.keys):
        form.data = Form.of(next(iter(_examples(simulator, form).values()))).data | form.data
    if verb == "example" and (example := _examples(simulator, form).get(argument)):
        form.overwrite({name: [] for name in form.data.keys() - _LASTING} | Form.of(example).data)
    form.set("do", command)
    context = simulator.compute(form)
    undo.note_change(form, verb)
    return context


def _edit_fields(form: Form, verb: str, argument: str) -> None:
    """What a script sends for a changed control. Without one, the whole form is sent."""
    if verb == "undo":
        undo.take_back(form)
    elif verb == "set":
        form.data |= Form.of(argument).data
    elif verb in ("tick", "untick"):
        for name, values in Form.of(argument).data.items():
            others = [value for value in form.data.get(name, ()) if value not in values]
            form.set(name, *others, *(values if verb == "tick" else ()))


def _open_pasted_link(form: Form) -> None:
    if fields := pasted_link(form):
        game = form.raw("game")
        game = RIICHI if "preset" in fields else HONG_KONG if "minimum" in fields else game
        kept = _BOOKKEEPING if RULE_FIELDS & fields.keys() else _LASTING
        cleared: dict[str, list[str]] = {name: [] for name in form.data.keys() - kept}
        brought = {name: values for name, values in fields.items() if name not in _BOOKKEEPING}
        form.overwrite(cleared | {"game": [game]} | brought)


def _examples(simulator: Simulator, form: Form) -> dict[str, str]:
    """The queries of those that suit the rules in this form, by their numbers."""
    scratch = Form(form.data)
    if scratch.raw("game") not in simulator.chapters:
        scratch.set("game")
    rules = game_rules(scratch, next(iter(simulator.chapters)))
    return {str(number): one.query for number, one in simulator.examples_under(rules)}


def _state(simulator: Simulator, form: Form) -> str:
    state, key = query(form.state), simulator.keys[0]
    if simulator.examples and not any(
        value for name, value in form.state if name in simulator.keys
    ):
        state += f"&{key}={form.value(key)}"  # or it would reopen on the first example
    return state


def _adds_rules(form: Form, named: set[str], house: HouseRules) -> bool:
    """Whether the state names rules that the address did not."""
    markers = {rule_pairs(rules)[0][0] for rules in house}
    return any(name in markers and name not in named for name, _value in form.state)


def _with_own_rules(rules: Rules, house: HouseRules, link: str) -> OwnRules | None:
    """None unless the reader has set house rules and these differ."""
    game = game_of(rules)
    if house.of(game) in (rules, HouseRules().of(game)):
        return None
    differences = [*rules.differences(house.of(game)).items()]
    return OwnRules(link, differences if len(differences) <= MOST_DIFFERENCES else [])
