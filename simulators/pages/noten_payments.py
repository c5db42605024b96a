from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.riichi.outcomes import Outcome
from simulators.engine.riichi.settlement import Settlement, settle, start
from simulators.engine.riichi.transfers import NOTEN_TOTAL
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import riichi_rules
from simulators.inputs.win_fields import MOST_COUNTERS

from .simulator import Context, Example, Simulator


def compute(reader: FieldReader) -> Context:
    rules = riichi_rules(reader)
    tenpai, nagashi = reader.seats("tenpai"), reader.seat("nagashi")
    before = replace(start(rules), honba=reader.number("honba", 0, MOST_COUNTERS))
    result = settle(before, Outcome("exhaustive_draw", tenpai=tenpai), rules)
    if nagashi is not None:
        with reader.problems.catching("nagashi"):
            outcome = Outcome("nagashi_mangan", tenpai=tenpai, seats=frozenset({nagashi}))
            result = settle(before, outcome, rules)
    return {"rules": rules, "tenpai": tenpai, "result": result, "sentence": _sentence(result)}


def _sentence(result: Settlement) -> Markup:
    if result.outcome.kind == "nagashi_mangan":
        return say(
            _("Nagashi mangan is paid like a mangan by tsumo, and replaces the noten payments.")
        )
    sentences = (
        _("Nobody is tenpai, so nobody pays."),
        _("One player is tenpai and gets all %(total)s: each of the other three pays %(paid)s."),
        _(
            "Two players are tenpai and share %(total)s: each gets %(got)s, and each of the "
            "other two pays %(paid)s."
        ),
        _("Three players are tenpai and get %(got)s each: the fourth pays all %(total)s."),
        _("Everybody is tenpai, so nobody pays."),
    )
    sentence = sentences[len(result.outcome.tenpai)]
    return say(sentence, total=NOTEN_TOTAL, got=max(result.deltas), paid=-min(result.deltas))


SIMULATOR = Simulator(
    "noten-payments",
    gettext_lazy("Noten payments"),
    gettext_lazy("The wall has run out. Who pays whom, and who deals next?"),
    compute,
    {"riichi": "tenpai-and-noten"},
    (Example("", "tenpai=E"),),
    ("tenpai",),
)
