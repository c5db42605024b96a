from django.utils.translation import gettext_lazy as _

from .. import explain
from ..engine.games import RIICHI, game_of
from ..engine.riichi.points import STICK
from ..engine.riichi.results import final_results
from ..engine.riichi.rules import ABORTIVE_DRAWS, PRESETS, RiichiRules
from ..engine.tiles import SEATS
from ..form import Form
from ..outcome_fields import follow_game, players, read_settlement, read_standing, start_of
from ..rule_fields import game_rules
from .simulator import Context, Example, Simulator


def compute(form: Form) -> Context:
    rules = game_rules(form, RIICHI)
    follow_game(form, rules)
    if form.raw("shown_game") not in ("", game_of(rules)):  # the two games' points do not compare
        for seat in SEATS:
            form.set(f"score{seat}")
    before = read_standing(form, rules)
    result = read_settlement(form, before, rules)
    total = sum(before.scores) + STICK * before.sticks
    context: Context = {
        "rules": rules,
        "before": before,
        "result": result,
        "names": [explain.player_name(seat) for seat in SEATS],
        "unbalanced": total if total != sum(start_of(rules).scores) else None,
        "results": None,
        "presets": None,
    }
    if isinstance(rules, RiichiRules):
        kind = form.value("kind")
        winless = players(form, "winless") if rules.yakitori else ()
        if kind in (*ABORTIVE_DRAWS, "nagashi_mangan"):
            context["presets"] = {name: getattr(one, kind) for name, one in PRESETS.items()}
        if result and result.game_over:
            context["results"] = final_results(result.after, rules, winless=winless)
    return context


_SOUTH_4 = "preset=tenhou&round_wind=S&dealer=3&"
_SOUTH_4 += "score0=31200&score1=18400&score2=27900&score3=22500"
SIMULATOR = Simulator(
    "after-the-hand",
    _("After the hand"),
    _("Who pays, who deals next, and is the game over?"),
    compute,
    {"riichi": "end-of-game", "hong-kong": "rounds"},
    (
        Example(
            _("Ron with honba"),
            "kind=ron&winners=2&discarder=0&han2=3&fu2=40&riichi=2&honba=1",
            "riichi",
        ),
        Example(_("The last hand"), f"{_SOUTH_4}&kind=tsumo&winners=2&han2=3", "riichi"),
        Example(
            _("Two winners"),
            "kind=ron&winners=1,3&discarder=2&han1=2&han3=5&honba=1&riichi=1",
            "riichi",
        ),
        Example(_("An abortive draw"), "preset=tenhou&kind=four_winds", "riichi"),
        Example(_("The round changes"), "kind=self_draw&winners=1&fan=5&dealer=3", "hong-kong"),
        Example(_("Nobody wins"), "kind=draw", "hong-kong"),
    ),
    ("kind", "winners"),
)
