"""The questions that a page asks about the end of a hand.

All of them are always on the page, and CSS shows those of the chosen kind. So a tap changes the
page at once, and an answer survives a change of mind. They differ from an outcome's own fields
in one way: the first winner's value does not name a seat, so that it can be chosen in any order.
"""

from collections.abc import Collection

from simulators.engine.standing import Standing
from simulators.engine.variant import Rules, Settlement

from ..query import Query
from ..reader import FieldReader
from .game_fields import PLAYERS, Answers
from .riichi import FIELDS_BY_SEAT
from .settling import OUTCOME_FIELDS, outcome_fields, read_settlement

_QUESTIONS = dict.fromkeys(
    name for game in OUTCOME_FIELDS.values() for names in game.questions.values() for name in names
)
ENTRY_FIELDS = ("kind", *_QUESTIONS, *FIELDS_BY_SEAT)


def following_game(reader: FieldReader, rules: Rules) -> FieldReader:
    """Switching games keeps the outcome, under the name that the new game has for it."""
    own, kind = outcome_fields(rules), reader.query.last("kind")
    for other in OUTCOME_FIELDS.values():
        if kind in other.questions and kind not in own.questions:
            renamed = dict(zip(other.wins, own.wins, strict=True)).get(kind, own.draw)
            return reader.over(reader.query | {"kind": [renamed]})
    return reader


def read_entry(reader: FieldReader, rules: Rules, more_kinds: Collection[str] = ()) -> Answers:
    """The outcome's own fields, as `read_settlement` takes them."""
    game = outcome_fields(rules)
    reader = game.as_questions(reader)
    kind = reader.choice("kind", (*game.questions, *more_kinds), next(iter(game.questions)))
    reader.choice("winners", PLAYERS, "")
    reader.choice("discarder", PLAYERS, "")
    reader.several("seats", PLAYERS)
    game.read_answers(reader, rules)
    counted = game.counted_questions(reader.page, kind)
    for name in set(ENTRY_FIELDS) - counted - {"kind"}:
        reader.disregard(name)
    shown = reader.page.shown.items()
    answers: Answers = {name: values for name, values in shown if name in counted and any(values)}
    return {"kind": [kind], **game.as_own_fields(answers)}


def settle_entry(
    reader: FieldReader, outcome: Answers, before: Standing, rules: Rules
) -> Settlement | None:
    """What is wrong goes to the question on the page that it belongs to."""
    if not reader.is_valid:
        return None
    checker = FieldReader(Query(outcome))
    result = read_settlement(checker, before, rules)
    for name, found in checker.problems.items():
        reader.problems.add(name.removesuffix(reader.page.value("winners")), found)
    return result
