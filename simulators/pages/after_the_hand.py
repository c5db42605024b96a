from django.utils.translation import gettext_lazy as _

from simulators.display import explain
from simulators.engine.games import RIICHI, Rules, game_of
from simulators.engine.riichi.points import STICK
from simulators.engine.riichi.results import final_results
from simulators.engine.riichi.rules import ABORTIVE_DRAWS, PRESETS, RiichiRules
from simulators.engine.riichi.settlement import last_round
from simulators.engine.tiles import SEATS
from simulators.inputs.outcome_entry import follow_game, kinds_under, read_entry, settle_entry
from simulators.inputs.outcome_fields import players, read_standing, start_of
from simulators.inputs.reader import Form, whole_number
from simulators.inputs.rule_fields import game_rules
from simulators.web.addresses import query

from .simulator import Context, Example, Simulator, only_if


def compute(form: Form) -> Context:
    rules = game_rules(form, RIICHI)
    follow_game(form, rules)
    _follow_start(form, rules)
    before = read_standing(form, rules)
    result = settle_entry(form, read_entry(form, rules), before, rules)
    total = sum(before.scores) + STICK * before.sticks
    context: Context = {
        "rules": rules,
        "before": before,
        "result": result,
        "names": [explain.player_name(seat) for seat in SEATS],
        "unbalanced": total if total != sum(start_of(rules).scores) else None,
        "kinds": kinds_under(rules, form.value("kind")),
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


def _follow_start(form: Form, rules: Rules) -> None:
    """Scores that added up under the earlier rules move with the starting points."""
    start, earlier = start_of(rules).scores[0], whole_number(form.raw("shown_start"))
    form.carry("shown_start", str(start))
    names = [f"score{seat}" for seat in SEATS]
    if form.raw("shown_game") not in ("", game_of(rules)):  # the two games' points do not compare
        for name in names:
            form.set(name)
    elif earlier not in (None, start):
        scores = [score for name in names if (score := whole_number(form.raw(name))) is not None]
        on_table = STICK * (whole_number(form.raw("sticks")) or 0)
        if earlier and len(scores) == len(names) and sum(scores) + on_table == len(names) * earlier:
            for name, score in zip(names, scores, strict=True):
                form.set(name, score + start - earlier)


def _in_the_last_hand(rules: RiichiRules) -> str:
    leads = enumerate((6200, -6600, 2900, -2500))
    scores = [(f"score{seat}", rules.start_points + lead) for seat, lead in leads]
    return query([("round_wind", last_round(rules).letter), ("dealer", 3), *scores])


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
        Example(_("The last hand"), "kind=tsumo&winners=2&han2=3", "riichi", _in_the_last_hand),
        Example(
            _("Two winners"),
            "kind=ron&winners=1,3&discarder=2&han1=2&han3=5&honba=1&riichi=1",
            "riichi",
        ),
        Example(
            _("An abortive draw"),
            "kind=four_winds",
            "riichi",
            only_if(lambda rules: rules.four_winds),
        ),
        Example(_("The round changes"), "kind=self_draw&winners=1&fan=5&dealer=3", "hong-kong"),
        Example(_("Nobody wins"), "kind=draw", "hong-kong"),
    ),
    ("kind", "winners"),
)
