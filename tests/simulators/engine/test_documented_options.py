import re
from pathlib import Path

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import PRESETS, UNCONFIRMED, RiichiRules

DOCS = (Path(__file__).parents[3] / "docs" / "rules.md").read_text()


def written(value):
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def test_the_docs_list_every_option_as_the_engine_has_it():
    rows = re.findall(r"^\| `(\w+)` \|[^|]*\| (.*) \|$", DOCS, re.MULTILINE)
    hong_kong = {
        name: f"{', '.join(map(written, values))} | {written(getattr(HongKongRules(), name))}"
        for name, values in choices_of(HongKongRules).items()
    }
    riichi = {
        name: " | ".join(
            written(getattr(rules, name)) + " ?" * (name in UNCONFIRMED[preset])
            for preset, rules in PRESETS.items()
        )
        for name in choices_of(RiichiRules)
    }
    assert dict(rows) == hong_kong | riichi
