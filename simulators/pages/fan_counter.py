from django.utils.translation import gettext_lazy as _

from simulators.engine.distance import outlook
from simulators.engine.hong_kong.payment import deltas
from simulators.engine.hong_kong.scoring import score
from simulators.engine.tiles import Wind
from simulators.engine.variant import variant_of
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import hong_kong_rules
from simulators.inputs.win_fields import (
    catching_score_refusals,
    edit_winning_hand,
    neighbour,
    read_page_win,
)

from .simulator import Context, Example, Simulator, only_if


def compute(reader: FieldReader) -> Context:
    rules = hong_kong_rules(reader)
    editor = edit_winning_hand(reader, rules)
    win = read_page_win(reader, editor, variant_of(rules).flags)
    winner = reader.wind("seat_wind", Wind.SOUTH)
    discarder, liable = (
        neighbour(reader, "from", winner, "left"),
        neighbour(reader, "liable", winner),
    )
    context: Context = {"rules": rules, "editor": editor, "result": None}
    if win and reader.is_valid:
        with catching_score_refusals(reader):
            result = score(win, rules)
            payer = None if win.self_draw else discarder
            context |= {"win": win, "result": result, "discarder": payer}
            context["deltas"] = deltas(result.fan, rules, winner, payer, liable)
            if not result.reading:
                context["before"] = outlook(win.hand.minus(win.tile), rules.shapes)
    return context


SIMULATOR = Simulator(
    "fan-counter",
    _("Fan counter"),
    _("How many fan is this hand worth, and who pays what?"),
    compute,
    {"hong-kong": "fan"},
    (
        Example(_("Mixed one suit"), "hand=23456799p11z9p&melds=666z"),
        Example(_("All pungs"), "hand=222m55s777z&melds=888p+4444s&self_draw=1"),
        Example(
            _("With flowers"),
            "hand=123456m345p67899s&bonus=23f2g",
            adapt=only_if(lambda rules: rules.flowers),
        ),
        Example(
            _("Too few fan"),
            "hand=234m567p99s345s&melds=888m",
            adapt=only_if(lambda rules: rules.minimum > 1),
        ),
        Example(_("Thirteen orphans"), "hand=19m19p19s12345677z"),
    ),
)
