"""From a query string to a simulator's state: examples, undo, house rules and the address."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from .addresses import query, rule_pairs, url
from .engine.games import GAMES, Rules, game_of
from .form import Form
from .house_rules import HouseRules
from .pages.simulator import Context, Simulator
from .rule_fields import RULE_FIELDS, carry_rules

UNDO_STEPS = 10
UNDO_LENGTH = 1500
MOST_DIFFERENCES = 6
# What neither an example nor undo touches.
_LASTING = RULE_FIELDS | {"game", "shown_preset", "shown_game", "h"}
_PASSING = {"do", "undo", "mode"}


class OwnRules(NamedTuple):
    """The page under the reader's house rules, and the options that differ here if they are few."""

    link: str
    differences: list[tuple[str, object]]


def run(simulator: Simulator, text: str, house: HouseRules, game: str | None = None) -> Context:
    form = Form.of(text)
    named = set(form.data)
    if game and "game" not in form.data:
        form.set("game", game)
    game = form.raw("game") if form.raw("game") in GAMES else next(iter(simulator.chapters))
    carry_rules(form, house.hong_kong)
    carry_rules(form, house.riichi)
    examples = dict(simulator.examples_for(game))
    if examples and form.data.keys().isdisjoint(simulator.keys):
        form.data = Form.of(next(iter(examples.values())).query).data | form.data
    _obey(form, {str(number): example.query for number, example in examples.items()})
    context = simulator.compute(form)
    state = query(form.state)
    if examples and not any(map(form.value, simulator.keys)):
        state += f"&{simulator.keys[0]}="  # an empty state must not reopen on the example
    elif examples and dict(form.state).keys().isdisjoint(simulator.keys):
        state += f"&{simulator.keys[0]}={form.value(simulator.keys[0])}"
    return context | {
        "simulator": simulator,
        "form": form,
        "game": game_of(context["rules"]),
        "state": state,
        "link": f"{url('simulator', simulator.slug)}?{state}",
        "rules_unnamed": house != HouseRules() and _adds_rules(form, named, house),
        "with_own_rules": _with_own_rules(simulator, context["rules"], house, state),
    }


def _adds_rules(form: Form, named: set[str], house: HouseRules) -> bool:
    """Whether the state names rules that the address did not."""
    markers = {rule_pairs(rules)[0][0] for rules in house}
    return any(name in markers and name not in named for name, _value in form.state)


def _with_own_rules(
    simulator: Simulator, rules: Rules, house: HouseRules, state: str
) -> OwnRules | None:
    """None unless the reader has set house rules and these differ."""
    game = game_of(rules)
    if house.of(game) in (rules, HouseRules().of(game)):
        return None
    pairs = [pair for pair in parse_qsl(state, True) if pair[0] not in RULE_FIELDS]
    differences = [*rules.differences(house.of(game)).items()]
    link = f"{url('simulator', simulator.slug)}?{urlencode(pairs)}"
    return OwnRules(link, differences if len(differences) <= MOST_DIFFERENCES else [])


def _obey(form: Form, examples: dict[str, str]) -> None:
    """The buttons that every simulator has. The others are left for the simulator itself."""
    undo = form.undo[-UNDO_STEPS:]
    left: list[str] = []
    for verb, argument in form.actions:
        if verb == "undo":
            if left:
                left.pop()
            elif undo:
                _replace(form, undo.pop())
        elif verb == "set":
            form.data |= Form.of(argument).data
        elif verb == "example" and argument in examples:
            undo.append(_snapshot(form))
            _replace(form, examples[argument])
            left = []
        else:
            left.append(f"{verb}:{argument}")
    if left and "hand" in {name[:4] for name in form.data}:
        undo.append(_snapshot(form))
    while len(undo) > UNDO_STEPS or sum(map(len, undo)) > UNDO_LENGTH:
        undo.pop(0)
    form.set("do", *left)
    form.set("undo", *undo)


def _snapshot(form: Form) -> str:
    names = [name for name in form.data if name not in _LASTING and name not in _PASSING]
    return urlencode([(name, v) for name in names for v in form.data[name] if v]) or "hand="


def _replace(form: Form, text: str) -> None:
    lasting = {name: values for name, values in form.data.items() if name in _LASTING}
    form.data = lasting | Form.of(text).data
