from django.utils.translation import gettext_lazy as _

from simulators.display import explain
from simulators.engine.games import RIICHI
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.settlement import last_round
from simulators.engine.tiles import SEATS
from simulators.engine.variant import Rules, variant_of
from simulators.inputs.outcomes.entry import following_game, read_entry, settle_entry
from simulators.inputs.outcomes.settling import outcome_fields, read_standing
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules
from simulators.inputs.whole_numbers import whole_number
from simulators.web.addresses import query_string

from .simulator import Context, Example, Simulator, only_if


def compute(reader: FieldReader) -> Context:
    rules = game_rules(reader, RIICHI)
    variant, outcomes = variant_of(rules), outcome_fields(rules)
    reader = _following_start(following_game(reader, rules), rules)
    before = read_standing(reader, rules)
    result = settle_entry(reader, read_entry(reader, rules), before, rules)
    total, kind = sum(before.scores) + variant.stake * before.sticks, reader.page.value("kind")
    winners = set(SEATS) - outcomes.read_winless(reader, rules)
    return {
        "rules": rules,
        "outcomes": outcomes,
        "before": before,
        "result": result,
        "names": tuple(map(explain.player_name, SEATS)),
        "unbalanced": total if total != sum(variant.start(rules).scores) else None,
        "kinds": outcomes.kinds_under(rules, kind),
        "results": variant.final_results(result.after, rules, winners=winners)
        if result and result.game_over
        else None,
        "presets": {
            name: getattr(one, kind)
            for name, one in variant.presets.items()
            if kind in outcomes.optional_kinds
        },
    }


def _following_start(reader: FieldReader, rules: Rules) -> FieldReader:
    """When the starting points change, shifts the scores with them if they added up before."""
    query, variant, names = reader.query, variant_of(rules), [f"score{seat}" for seat in SEATS]
    now, earlier = variant.start(rules).scores[0], whole_number(query.last("shown_start"))
    reader.page.hide("shown_start", str(now))
    if query.last("shown_game") not in ("", variant.slug):  # two games' points do not compare
        return reader.over(query.without(*names))
    scores = [score for name in names if (score := whole_number(query.last(name))) is not None]
    total = sum(scores) + variant.stake * (whole_number(query.last("sticks")) or 0)
    if earlier and earlier != now and len(scores) == len(names) and total == len(names) * earlier:
        moved = zip(names, scores, strict=True)
        return reader.over(query | {name: [str(score + now - earlier)] for name, score in moved})
    return reader


def _in_the_last_hand(rules: RiichiRules) -> str:
    leads = enumerate((6200, -6600, 2900, -2500))
    scores = [(f"score{seat}", rules.start_points + lead) for seat, lead in leads]
    return query_string([("round_wind", last_round(rules).letter), ("dealer", SEATS[-1]), *scores])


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
