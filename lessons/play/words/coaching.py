"""The coach's codes as sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from markupsafe import Markup

from simulators import explain, words
from simulators.display import number, say
from simulators.engine import coach
from simulators.engine.games import HONG_KONG, game_of
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.hong_kong.scoring import FanScore
from simulators.engine.table import View

MOST_WARNINGS = 3
NOTES = {
    "win": gettext_lazy("Your hand is complete. Take the win."),
    "forced": gettext_lazy("No other move is allowed."),
    "ready": gettext_lazy("That leaves you ready, waiting for %(tiles)s."),
    "most_useful": gettext_lazy("No other move leaves you more useful tiles."),
    "isolated": gettext_lazy("The tile you give up connects with nothing in your hand."),
    "keeps_value": gettext_lazy("It is worth a little speed to keep %(tiles)s for the score."),
    "better_shape": gettext_lazy(
        "It keeps the tiles that make better waits, which is worth a little speed."
    ),
    "follows_plan": gettext_lazy("It aims at this pattern: %(plan)s %(tiles)s"),
    "defends": gettext_lazy(
        "Another player may be ready, and this is safer than the fastest discard."
    ),
    "keeps_safe_tile": gettext_lazy("It keeps %(tiles)s as a safe discard for later."),
    "pushes": gettext_lazy("It is not safe against the riichi. To defend, choose from %(tiles)s."),
    "riichi_for_yaku": gettext_lazy("Riichi gives your hand the yaku that it needs."),
    "riichi_for_value": gettext_lazy("Riichi makes your hand worth more."),
    "stay_quiet": gettext_lazy("This hand does better without riichi."),
    "call_scores": gettext_lazy("The set %(tiles)s scores by itself."),
    "call_advances": gettext_lazy("The call brings your hand closer, and it can still win."),
    "kan_is_free": gettext_lazy("It costs your hand nothing and gives you an extra draw."),
    "pass_no_gain": gettext_lazy("Taking this tile would not bring your hand closer."),
    "pass_keeps_value": gettext_lazy("Taking this tile would cost more than it gains."),
    "pass_defends": gettext_lazy("A call is too risky now: it leaves you fewer safe tiles."),
    "hopeless_hand": gettext_lazy("These tiles are so poor that a new deal is better."),
    "show_tenpai": gettext_lazy("Showing a ready hand saves you the noten payment."),
    "loses_yaku": gettext_lazy(
        "After this call no yaku is within easy reach, and you need one to win."
    ),
    "loses_minimum": gettext_lazy(
        "After this call you will hardly reach the minimum of %(fan)s on a discard."
    ),
    "furiten": gettext_lazy(
        "You would be furiten: you would wait for %(tiles)s, one of your own discards."
    ),
    "ready_without_yaku": gettext_lazy(
        "You would be ready, but without a yaku you could not win on a discard of %(tiles)s."
    ),
    "ready_below_minimum": gettext_lazy(
        "You would be ready, but with too few fan to win on a discard of %(tiles)s."
    ),
    "passes_win": gettext_lazy("This gives up a win."),
}
# From safe to dangerous. Each follows the tiles that it describes.
SAFETY = {
    "genbutsu": gettext_lazy("Safe: this player has discarded the same tile."),
    "passed": gettext_lazy("Safe: the same tile has gone by since the riichi."),
    "suji": gettext_lazy("Fairly safe: the discard of %(tiles)s rules out a two-sided wait."),
    "kabe": gettext_lazy(
        "Fairly safe: you can see all four of %(tiles)s, which rules out a two-sided wait."
    ),
    "honour_seen": gettext_lazy("Fairly safe: you can see at least three of this honour."),
    "honour": gettext_lazy("Some risk: an honour can still complete a pair or a triplet."),
    "half_suji": gettext_lazy("Risky: only one of two possible two-sided waits is ruled out."),
    "live": gettext_lazy("Dangerous: no wait is ruled out."),
}
BARS = {
    "discard": gettext_lazy(
        "You are furiten: you wait for %(tiles)s, which you have discarded. Until your wait "
        "changes, you can win only by tsumo."
    ),
    "temporary": gettext_lazy(
        "You are furiten: %(tiles)s went by, so you cannot call ron until your next turn."
    ),
    "riichi": gettext_lazy(
        "You are furiten: %(tiles)s went by after your riichi, so you can win only by tsumo."
    ),
    "passed_win": gettext_lazy(
        "You passed a win on %(tiles)s, so you cannot win on that tile until your next turn."
    ),
}


def plan_name(view: View, key: str) -> str:
    return str(words.PATTERNS[game_of(view.rules)][key].text)


def value(view: View, count: int) -> Markup:
    return explain.fan(count) if game_of(view.rules) == HONG_KONG else explain.han(count)


def note(view: View, one: coach.Note) -> Markup:
    plan = plan_name(view, one.key) if one.code == "follows_plan" else ""
    fan = explain.fan(one.count) if one.code == "loses_minimum" else ""
    return say(NOTES[one.code], tiles=one.tiles or "", plan=plan, fan=fan)


def reasons(view: View, choice: coach.Choice) -> list[Markup]:
    return [note(view, one) for one in choice.reasons]


def warnings(view: View, advice: coach.Advice) -> list[tuple[coach.Choice, Markup]]:
    """Those of the likeliest moves. That every other move gives up a win needs no saying."""
    found = [
        (choice, note(view, one))
        for choice in advice.choices
        for one in choice.warnings
        if one.code != "passes_win"
    ]
    return found[:MOST_WARNINGS]


def safety(threat: coach.Threat) -> list[tuple[list[object], Markup]]:
    """The own tiles, safest first, gathered by the sentence that describes them."""
    groups: dict[Markup, list[object]] = {}
    for one in sorted(threat.tiles, key=lambda one: list(SAFETY).index(one.reason)):
        groups.setdefault(say(SAFETY[one.reason], tiles=one.because), []).append(one.tile)
    return [(tiles, sentence) for sentence, tiles in groups.items()]


def obstacles(view: View) -> list[Markup]:
    """Why a tile that completes the hand did not win, or would not."""
    lines, blocked = [], view.blocked
    if blocked and blocked.reason == "no_yaku":
        text = _("%(tile)s completes your hand, but you cannot win without a yaku.")
        lines.append(say(text, tile=blocked.tile))
    if blocked and blocked.reason == "too_few_fan":
        assert isinstance(blocked.score, FanScore)
        assert isinstance(view.rules, HongKongRules)
        lines.append(say(_("You cannot win with %(tile)s."), tile=blocked.tile))
        lines.append(explain.fan_short(blocked.score.short, view.rules.minimum))
    if bar := view.furiten or (blocked and blocked.furiten):
        lines.append(say(BARS[bar.kind], tiles=bar.tiles))
    return lines


def cost(view: View, lost: coach.Cost) -> list[Markup]:
    """What a move lost against the coach's."""
    lines = []
    if lost.steps > 0:
        text = ngettext(
            "It leaves your hand %(count)s tile further from winning.",
            "It leaves your hand %(count)s tiles further from winning.",
            lost.steps,
        )
        lines.append(say(text, count=lost.steps))
    elif lost.useful > 0:
        text = ngettext(
            "It loses %(count)s useful tile.", "It loses %(count)s useful tiles.", lost.useful
        )
        lines.append(say(text, count=lost.useful))
    if round(lost.value) > 0:
        # Translators: %(value)s is an amount such as "2 fan" or "1 han".
        text = _("It lowers the hand’s likely value by about %(value)s.")
        lines.append(say(text, value=value(view, round(lost.value))))
    if (points := round(100 * lost.risk)) > 0:
        text = _("It adds about %(chance)s in 100 to the risk that another player wins on it.")
        lines.append(say(text, chance=number(points)))
    return lines or [say(_("It leaves a slightly weaker hand."))]
