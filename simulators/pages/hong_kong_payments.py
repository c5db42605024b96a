from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from simulators.engine.hong_kong.payment import deltas, points, shares
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.options import choices_of
from simulators.engine.tiles import Wind
from simulators.inputs.outcomes.game_fields import MOST_VALUE
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import hong_kong_rules
from simulators.inputs.win_fields import neighbour

from .simulator import Context, Simulator

USUAL_FAN = 5


def compute(reader: FieldReader) -> Context:
    rules = hong_kong_rules(reader)
    fan = min(reader.number("fan", 0, MOST_VALUE, USUAL_FAN), rules.limit)
    if "fan" not in reader.problems:
        reader.page.show("fan", str(fan), in_address=fan != USUAL_FAN)
    self_draw, winner = reader.switch("self_draw"), reader.wind("seat_wind", Wind.SOUTH)
    discarder, liable = (
        neighbour(reader, "from", winner, "left"),
        neighbour(reader, "liable", winner),
    )
    payer = None if self_draw else discarder
    return {
        "rules": rules,
        "fan": fan,
        "self_draw": self_draw,
        "winner": winner,
        "discarder": payer,
        "liable": liable if rules.liability and self_draw else None,
        "deltas": deltas(fan, rules, winner, payer, liable),
        "scale": [points(step, rules) for step in range(rules.limit + 1)],
        "schemes": {
            scheme: shares(fan, replace(rules, payment=str(scheme)), self_draw=self_draw)
            for scheme in choices_of(HongKongRules)["payment"]
        },
    }


SIMULATOR = Simulator(
    "hong-kong-payments",
    _("Hong Kong payments"),
    _("I know the fan. How much does each player pay?"),
    compute,
    {"hong-kong": "payment"},
)
