from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from simulators.engine.distance import outlook
from simulators.engine.hands import Win
from simulators.engine.riichi.outcomes import Outcome, Winner
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.scoring import score
from simulators.engine.riichi.transfers import deltas, transfers
from simulators.engine.standing import Standing
from simulators.engine.tiles import Wind
from simulators.engine.variant import variant_of
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import riichi_rules
from simulators.inputs.win_fields import (
    MOST_COUNTERS,
    catching_score_refusals,
    edit_winning_hand,
    neighbour,
    read_page_win,
)

from .simulator import Context, Example, Simulator


def compute(reader: FieldReader) -> Context:
    rules = riichi_rules(reader)
    editor = edit_winning_hand(reader, rules)
    win = read_page_win(reader, editor, variant_of(rules).flags)
    winner = reader.wind("seat_wind", Wind.SOUTH)
    discarder = neighbour(reader, "from", winner, "left")
    honba, sticks = (reader.number(name, 0, MOST_COUNTERS) for name in ("honba", "sticks"))
    context: Context = {"rules": rules, "editor": editor, "result": None, "received": None}
    if win and reader.is_valid:
        with catching_score_refusals(reader):
            result = score(win, rules)
            payer = None if win.self_draw else discarder
            context |= {"win": win, "result": result, "discarder": payer, "honba": honba}
            context |= {"sticks": sticks, "remarks": _not_counted(win, rules)}
            if result.wins:
                outcome = Outcome(
                    "tsumo" if win.self_draw else "ron", (Winner(winner, result.worth),), payer
                )
                table = Standing((), honba=honba, sticks=sticks)
                context["deltas"] = deltas(transfers(table, outcome, rules))
                context["received"] = context["deltas"][winner]
            elif not result.reading:
                context["before"] = outlook(win.hand.minus(win.tile))
    return context


def _not_counted(win: Win, rules: RiichiRules) -> list[str]:
    remarks = []
    if win.ura_indicators and not win.in_riichi:
        remarks.append(_("Ura dora count only for a player in riichi."))
    if not rules.red_fives and any(tile.red for tile in win.hand.tiles):
        remarks.append(_("These rules have no red fives, so a red five counts as a plain one."))
    if "renhou" in win.flags and not rules.renhou:
        remarks.append(_("These rules do not reward blessing of man (renhou)."))
    return remarks


SIMULATOR = Simulator(
    "riichi-score",
    gettext_lazy("Riichi score"),
    gettext_lazy("Which yaku, how many fu, and how many points?"),
    compute,
    {"riichi": "scoring"},
    (
        Example(gettext_lazy("Riichi"), "hand=345m11188p23467s5s&flags=riichi&dora_indicators=7p"),
        Example(gettext_lazy("Pinfu"), "hand=234567m45688p34s2s&self_draw=1&dora_indicators=1z"),
        Example(gettext_lazy("Open hand"), "hand=12378s33z9s&melds=777z+456s&honba=2&sticks=1"),
        Example(gettext_lazy("Seven pairs"), "hand=2277m4499p1166s55z&seat_wind=E"),
        Example(gettext_lazy("Nine gates"), "hand=1112345678999p5p"),
    ),
)
