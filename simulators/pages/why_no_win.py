from django.utils.translation import gettext_lazy as _
from markupsafe import Markup

from simulators.display.games import game_for
from simulators.display.sentences import say
from simulators.engine.diagnosis import Diagnosis, Fix, diagnose
from simulators.engine.games import RIICHI
from simulators.engine.variant import Rules, variant_of
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules
from simulators.inputs.win_fields import catching_score_refusals, edit_winning_hand, read_page_win

from .simulator import Context, Example, Simulator, only_if

CAUSES = {
    "incomplete": _("These tiles do not make four sets and a pair, or any other winning shape."),
    "no_yaku": _("The hand is complete, but it has no yaku. Every win needs at least one."),
    "dora_only": _("The hand has dora but no yaku. Dora add han only to a hand that already wins."),
    "some_waits": _("Only some of your waits give a yaku, and this tile is not one of them."),
    "furiten": _(
        "You are furiten: you discarded %(tiles)s, which you wait on. That bars ron on every wait."
    ),
    "passed": _(
        "You let a winning tile pass, so you must wait for your own turn before you win on a "
        "discard."
    ),
    "passed_in_riichi": _(
        "You let a winning tile pass after riichi, so you are furiten for the rest of the hand."
    ),
}
FIXES = {
    "self_draw": _("Draw the winning tile yourself, and the same hand wins."),
    "riichi": _("Your hand is closed, so you can declare riichi while you wait. Riichi is a yaku."),
    "wait_a_turn": _("Wait until you have had your next turn."),
    "change_wait": _("Change your hand until none of its waits is among your discards."),
    "scoring_triplet": _("Swap a set for a triplet of dragons, your seat wind or the round wind."),
    "other_wait": _("Win on %(tiles)s instead."),
    "swap": _("If you draw this tile, keep it, discard %(discard)s and wait on %(tiles)s."),
    "all_pungs": _("Collect only sets of equal tiles. Tiles to replace: %(missing)s."),
}
ONE_SUIT_FIXES = {
    "m": _("Collect only characters and honours. Tiles to replace: %(missing)s."),
    "p": _("Collect only dots and honours. Tiles to replace: %(missing)s."),
    "s": _("Collect only bamboo and honours. Tiles to replace: %(missing)s."),
}


def compute(reader: FieldReader) -> Context:
    rules = game_rules(reader, RIICHI)
    editor = edit_winning_hand(reader, rules, *["discards"] * variant_of(rules).has_furiten)
    win = read_page_win(reader, editor, variant_of(rules).flags)
    passed = reader.switch("passed")
    context: Context = {"rules": rules, "editor": editor, "found": None}
    if win and reader.is_valid:
        with catching_score_refusals(reader):
            found = diagnose(win, rules, editor.area("discards"), passed=passed)
            context |= {"win": win, "found": found, "fixes": [_fix(fix) for fix in found.fixes]}
            context["causes"] = [_cause(cause, found, rules) for cause in found.causes]
    return context


def _cause(cause: str, found: Diagnosis, rules: Rules) -> Markup:
    if cause not in CAUSES:
        return game_for(rules).sufficiency(found.result, rules)
    return say(CAUSES[cause], tiles=found.furiten)


def _fix(fix: Fix) -> Markup:
    text = ONE_SUIT_FIXES[fix.suit] if fix.code == "one_suit" else FIXES[fix.code]
    return say(text, tiles=fix.tiles, discard=fix.discard, missing=fix.missing)


SIMULATOR = Simulator(
    "why-no-win",
    _("Why is this no win?"),
    _("My hand looks finished. Why can I not win, and what would fix it?"),
    compute,
    {"riichi": "furiten-and-fouls", "hong-kong": "sets-and-winning"},
    (
        Example(_("Furiten"), "hand=234m567p55678s34s2s&discards=1z9m5s", "riichi"),
        Example(_("Dora only"), "hand=234m55p67889s7s&melds=123p&dora_indicators=4p", "riichi"),
        Example(
            _("The wrong wait"),
            "hand=456m88p345s23m1m&melds=666s",
            "riichi",
            only_if(lambda rules: rules.open_tanyao),
        ),
        Example(
            _("Too few fan"),
            "hand=234567s44z34p5p&melds=555z",
            "hong-kong",
            only_if(lambda rules: rules.minimum > 2),
        ),
        Example(_("Not complete"), "hand=891m234p55567s111z"),
    ),
)
