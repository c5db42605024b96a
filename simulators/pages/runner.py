"""From a query string to a simulator's page: buttons, examples, house rules and the address.

A request is the fields of a page and any number of button presses. Each press works on the fields
that the one before it left, so it makes no difference whether they arrive in one request or many.
"""

from functools import reduce
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _

from simulators.display.games import GAMES, game_for
from simulators.display.sentences import problem
from simulators.engine.variant import Rules, variant_of
from simulators.inputs import undo
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.page_fields import PageFields, ShownFields
from simulators.inputs.problems import BUTTON_FIELDS, Problems
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import RULE_FIELDS, game_rules, with_rules
from simulators.inputs.typed_fields import pasted_link
from simulators.web.addresses import fields_query, query_string

from .simulator import Context, Simulator

MOST_PRESSES = 150
MOST_DIFFERENCES = 6
_BOOKKEEPING = {"do", "undo", "shown_tiles", "shown_game"}
# The fields that opening an example does not reset.
_LASTING = RULE_FIELDS | _BOOKKEEPING | {"game", "shown_preset", "shown_rules", "editing"}
_DEFAULTS = HouseRules()


class OwnRules(NamedTuple):
    """A link to this page under the reader's house rules, and the differing options if few."""

    link: str
    differences: list[tuple[str, object]]


def run(simulator: Simulator, text: str, house: HouseRules, game: str | None = None) -> Context:
    sent = Query.parse(text)
    query = Query({"game": [game]}) | sent if game else sent
    reader, context = _press_all(simulator, query, house)
    rules, page = context["rules"], reader.page
    state, address = _state(simulator, page), simulator.address
    without_rules = urlencode([p for p in parse_qsl(state, True) if p[0] not in RULE_FIELDS])
    has_default_rules = rules == variant_of(rules).default_rules
    return context | {
        "simulator": simulator,
        "fields": ShownFields(page, reader.problems),
        "press": reader.query.press,
        "game": game_for(rules),
        "examples": simulator.examples_under(rules),
        "state": state,
        "untouched_query": fields_query(page.as_query()),
        "link": f"{address}?{state}",
        # A chapter's link to this page omits default rules, so that house rules apply there.
        "own_page": f"{address}?{without_rules if has_default_rules else state}",
        "rules_unnamed": house != _DEFAULTS and _adds_rules(page, sent),
        "with_own_rules": _with_own_rules(rules, house, f"{address}?{without_rules}"),
        "warnings": [
            warning
            for one in (rules, *context.get("more_rules", ()))
            for warning in game_for(one).contradictions(one).values()
        ],
    }


def _press_all(
    simulator: Simulator, query: Query, house: HouseRules
) -> tuple[FieldReader, Context]:
    presses, refused = query.all("do"), Problems()
    if len(presses) > MOST_PRESSES:
        text = _("That was too many taps at once. The last ones were not counted.")
        refused["do"] = problem("too_many_taps", text)
    if not presses or undo.has_typed(query):  # typing is a step of its own, for Undo
        presses = ("", *presses)
    for press in presses[:MOST_PRESSES]:
        reader, context = _press(simulator, query | {"do": [press]}, house)
        refused.update(reader.problems.among(BUTTON_FIELDS))
        query = reader.page.as_query()
    reader.problems.update(refused)  # also report the presses that failed before the last
    return reader, context


def _press(simulator: Simulator, query: Query, house: HouseRules) -> tuple[FieldReader, Context]:
    reader = FieldReader(_with_changed_control(query))
    if simulator.examples and "hand" in simulator.keys:
        reader = _with_pasted_link(reader)
    reader = reader.over(simulator.press_button(reduce(with_rules, house, reader.query)))
    if simulator.examples:
        reader = _with_example(simulator, reader)
    context = simulator.compute(reader)
    undo.note_change(reader, query.press.verb)
    return reader, context


def _with_changed_control(query: Query) -> Query:
    """Applies an `undo`, `set`, `tick` or `untick` press to the query's fields."""
    verb, argument = query.press
    if verb == "undo":
        return undo.taken_back(query) | query.only("do")
    if verb == "set":
        return query | Query.parse(argument).without("do")
    if verb in ("tick", "untick"):
        for name, values in Query.parse(argument).without("do").items():
            others = [value for value in query.all(name) if value not in values]
            query |= {name: [*others, *(values if verb == "tick" else ())]}
    return query


def _with_pasted_link(reader: FieldReader) -> FieldReader:
    query = reader.query
    if not (fields := pasted_link(query)):
        return reader
    named = [slug for slug, game in GAMES.items() if game.rules_marker in fields]
    kept = _BOOKKEEPING if RULE_FIELDS & fields.keys() else _LASTING
    brought = Query(fields).without(*_BOOKKEEPING)
    cleared = Query(dict.fromkeys(query.without(*kept), ()))
    return reader.replacing(cleared | {"game": named[-1:] or [query.last("game")]} | brought)


def _with_example(simulator: Simulator, reader: FieldReader) -> FieldReader:
    """Loads the example that was pressed, or the first one if nothing has been entered."""
    query, (verb, argument) = reader.query, reader.query.press
    if not query.only(*simulator.keys):
        query = next(iter(_examples(simulator, query).values())) | query
        reader = reader.over(query)
    if verb == "example" and (example := _examples(simulator, query).get(argument)):
        return reader.replacing(Query(dict.fromkeys(query.without(*_LASTING), ())) | example)
    return reader


def _examples(simulator: Simulator, query: Query) -> dict[str, Query]:
    """Those that suit the rules in this query, by their numbers."""
    if query.last("game") not in simulator.chapters:
        query = query.without("game")
    rules = game_rules(FieldReader(query), next(iter(simulator.chapters)))
    return {str(number): Query.parse(one.query) for number, one in simulator.examples_under(rules)}


def _state(simulator: Simulator, page: PageFields) -> str:
    state, key = query_string(page.address), simulator.keys[0]
    is_empty = not any(value for name, value in page.address if name in simulator.keys)
    if simulator.examples and is_empty:
        state += f"&{key}={page.value(key)}"  # or it would reopen on the first example
    return state


def _adds_rules(page: PageFields, sent: Query) -> bool:
    """Whether the page's address names rules that the one sent did not."""
    markers = {game.rules_marker for game in GAMES.values()}
    return any(name in markers and name not in sent for name, _value in page.address)


def _with_own_rules(rules: Rules, house: HouseRules, link: str) -> OwnRules | None:
    """None unless the reader has set house rules and these differ."""
    variant = variant_of(rules)
    own = house.of(variant.slug)
    if own in (rules, variant.default_rules):
        return None
    differences = [*rules.differences(own).items()]
    return OwnRules(link, differences if len(differences) <= MOST_DIFFERENCES else [])
