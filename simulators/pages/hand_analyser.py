from django.utils.translation import gettext_lazy as _

from simulators.engine.distance import discard_table, must_discard, outlook, ranked
from simulators.engine.games import RIICHI, game_of, shapes_of
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.waits import furiten_discards, wait_kinds
from simulators.inputs.editor import Editor
from simulators.inputs.reader import Form
from simulators.inputs.rule_fields import game_rules

from .simulator import Context, Example, Simulator


def compute(form: Form) -> Context:
    rules = game_rules(form, RIICHI)
    is_riichi = isinstance(rules, RiichiRules)
    red_fives = isinstance(rules, RiichiRules) and rules.red_fives
    editor = Editor(form, game_of(rules), ("discards", "seen"), red_fives=red_fives, wins=False)
    context: Context = {"rules": rules, "editor": editor, "outlook": None}
    hand, shapes, own = editor.hand, shapes_of(rules), editor.place("discards")
    if not (hand and form.is_sound and len(hand.concealed) % 3):
        return context
    seen = own + editor.place("seen")
    context |= {"outlook": outlook(hand, shapes, seen), "table": None, "waits": {}}
    if must_discard(hand):
        table = context["table"] = ranked(discard_table(hand, shapes, seen))
        context["furiten"] = {
            tile
            for tile, view in table
            if is_riichi and view.shanten == 0
            if any(one.plain in view.useful for one in (*own, tile))
        }
    else:
        context["furiten"] = furiten_discards(hand, own) if is_riichi else ()
        if context["outlook"].shanten == 0:
            context["waits"] = {t: wait_kinds(hand, t, shapes) for t in context["outlook"].useful}
    return context


SIMULATOR = Simulator(
    "hand-analyser",
    _("Hand analyser"),
    _("How far is this hand from ready, and what should I discard?"),
    compute,
    {"riichi": "strategy", "hong-kong": "tips"},
    (
        Example(_("What to discard?"), "hand=34578m2468p11456s"),
        Example(_("Three waits"), "hand=23456m789p11s555z"),
        Example(_("A fresh deal"), "hand=1489m2257p369s157z"),
        Example(_("Nine gates"), "hand=1112345678999s"),
    ),
)
