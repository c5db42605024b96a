from django.utils.translation import gettext_lazy as _

from simulators.engine.distance import discard_table, must_discard, outlook, ranked
from simulators.engine.games import RIICHI
from simulators.engine.variant import shapes_of, variant_of
from simulators.engine.waits import furiten_discards, wait_kinds
from simulators.inputs.editor import EditorLayout
from simulators.inputs.editor_fields import edit_hand
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules

from .simulator import Context, Example, Simulator


def compute(reader: FieldReader) -> Context:
    rules = game_rules(reader, RIICHI)
    variant = variant_of(rules)
    layout = EditorLayout(("discards", "seen"), variant.has_red_fives(rules), wins=False)
    editor = edit_hand(reader, layout)
    context: Context = {"rules": rules, "editor": editor, "outlook": None}
    hand, shapes, own = editor.hand, shapes_of(rules), editor.area("discards")
    if not (hand and reader.is_valid and len(hand.concealed) % 3):
        return context
    seen = own + editor.area("seen")
    context |= {"outlook": outlook(hand, shapes, seen), "table": None, "waits": {}}
    if must_discard(hand):
        table = context["table"] = ranked(discard_table(hand, shapes, seen))
        context["furiten"] = {
            tile
            for tile, view in table
            if variant.has_furiten and view.shanten == 0
            if any(one.plain in view.useful for one in (*own, tile))
        }
    else:
        context["furiten"] = furiten_discards(hand, own) if variant.has_furiten else ()
        if context["outlook"].shanten == 0:
            context["waits"] = {t: wait_kinds(hand, t, shapes) for t in context["outlook"].useful}
    return context


SIMULATOR = Simulator(
    "hand-analyser",
    _("Hand analyser"),
    _("How close is this hand to winning, and what should I discard?"),
    compute,
    {"riichi": "strategy", "hong-kong": "tips"},
    (
        Example(_("What to discard?"), "hand=34578m2468p11456s"),
        Example(_("Three waits"), "hand=23456m789p11s555z"),
        Example(_("A fresh deal"), "hand=1489m2257p369s157z"),
        Example(_("Nine gates"), "hand=1112345678999s"),
    ),
)
