from django.utils.translation import gettext_lazy as _

from simulators.engine.comparison import FLAGS, compare
from simulators.engine.distance import outlook
from simulators.inputs.editor import EditorLayout
from simulators.inputs.editor_fields import edit_hand
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import hong_kong_rules, riichi_rules
from simulators.inputs.win_fields import bonus_area, catching_score_refusals, read_page_win

from .simulator import Context, Example, Simulator

NOTES = {
    "seven_pairs": _(
        "Seven pairs is a winning shape in riichi. In Hong Kong it wins only if the table agrees."
    ),
    "minimum": _("Hong Kong asks for a minimum of fan. Riichi asks for one yaku, however small."),
    "pinfu": _(
        "Any four chows earn a fan in Hong Kong. Pinfu also needs a closed hand, a two-sided "
        "wait and a pair without value."
    ),
    "open_self_draw": _(
        "Drawing the winning tile always earns a fan in Hong Kong. In riichi it is a yaku only "
        "for a closed hand."
    ),
    "concealed": _(
        "A concealed hand earns a fan in Hong Kong. In riichi it earns no han in itself, but it "
        "lets you declare riichi."
    ),
    "open_flush": _("A hand in one suit keeps its fan after a claim. In riichi it loses a han."),
    "bonus": _("Flowers and seasons, and the fan for having none, exist only in Hong Kong."),
    "dora": _("Dora and red fives exist only in riichi."),
    "yakuman": _("This is a yakuman in riichi, but not a limit hand in Hong Kong."),
    "fu": _("Riichi counts fu as well as han. Hong Kong counts only fan."),
    "dealer": _("In riichi the dealer wins more and pays more. In Hong Kong all seats are equal."),
}


def compute(reader: FieldReader) -> Context:
    hong_kong, riichi = hong_kong_rules(reader), riichi_rules(reader)
    areas = (*bonus_area(reader, hong_kong), "dora_indicators")
    editor = edit_hand(reader, EditorLayout(areas, riichi.red_fives))
    win = read_page_win(reader, editor, FLAGS)
    context: Context = {"rules": hong_kong, "more_rules": [riichi], "editor": editor, "both": None}
    if win:
        with catching_score_refusals(reader):
            both = compare(win, hong_kong, riichi)
            context |= {"win": win, "both": both, "notes": [NOTES[code] for code in both.notes]}
            if not both.riichi.reading:
                context["before"] = outlook(win.hand.minus(win.tile))
    return context | {"flags": FLAGS}


SIMULATOR = Simulator(
    "both-rules",
    _("One hand, both games"),
    _("What is the same hand worth in Hong Kong and in riichi?"),
    compute,
    {"hong-kong": "fan", "riichi": "yaku"},
    (
        Example(_("Mixed one suit"), "hand=12345678m33z9m&melds=555z"),
        Example(_("All simples"), "hand=234m45677p35s4s&melds=678s"),
        Example(_("Seven pairs"), "hand=2277m4499p1166s55z"),
        Example(_("Great three dragons"), "hand=234p88s777z&melds=555z+666z"),
    ),
)
