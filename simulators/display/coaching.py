"""The coach's codes as sentences."""

from django.utils.translation import gettext_lazy
from markupsafe import Markup

from simulators.engine import coach
from simulators.engine.table import Action, Move, View
from simulators.engine.table.actions import CALLS
from simulators.engine.tiles import Tiles

from . import explain, pictures, words
from .games import game_for
from .sentences import listed, say
from .words.common import Text
from .words.readiness import ReadyWords

MOST_WARNINGS = 3
NOTES: dict[str, Text] = {
    "win": gettext_lazy("Your hand is complete. Take the win."),
    "forced": gettext_lazy("No other move is allowed."),
    "most_useful": gettext_lazy("No other move leaves you this close with more useful tiles."),
    "isolated": gettext_lazy("The tile you give up connects with nothing in your hand."),
    "keeps_value": gettext_lazy("Keeping %(tiles)s for the score is worth a little speed."),
    "better_shape": gettext_lazy(
        "This move keeps the tiles with better prospects, which is worth a little speed."
    ),
    "follows_plan": gettext_lazy("This move aims for “%(plan)s”."),
    "keeps_safe_tile": gettext_lazy("This move keeps %(tiles)s as a safe discard for later."),
    "safe_against_riichi": gettext_lazy("Nobody who is in riichi can win on this tile."),
    "pushes": gettext_lazy(
        "This discard is not safe against the riichi. To defend, discard %(tiles)s."
    ),
    "pushes_open": gettext_lazy(
        "This discard is a risk: another player’s open sets suggest that they could win on the "
        "tile. To defend, discard %(tiles)s."
    ),
    "riichi_for_yaku": gettext_lazy("Riichi gives your hand the yaku that it needs."),
    "riichi_for_value": gettext_lazy("Riichi makes your hand worth more."),
    "stay_quiet": gettext_lazy("This hand does better without riichi."),
    "call_scores": gettext_lazy("The set %(tiles)s scores by itself."),
    "call_advances": gettext_lazy("The call brings your hand closer, and the hand can still win."),
    "kan_is_free": gettext_lazy(
        "Declaring all four costs your hand nothing and gives you an extra draw."
    ),
    "pass_no_gain": gettext_lazy("Taking this tile would not bring your hand closer."),
    "pass_keeps_value": gettext_lazy("Taking this tile would cost more than it gains."),
    "pass_defends": gettext_lazy(
        "A call is too risky now, because you would have fewer safe tiles."
    ),
    "hopeless_hand": gettext_lazy("These tiles are so poor that a new deal is better."),
    "show_tenpai": gettext_lazy("Showing that you are tenpai saves you the noten payment."),
    "ends_game": gettext_lazy(
        "If you do not show that you are tenpai, the game ends with you well placed."
    ),
    "out_of_time": gettext_lazy(
        "Your hand can hardly win any more, so the safer tile is the better one."
    ),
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
        "You would be tenpai, but without a yaku you could not win on a discard of %(tiles)s."
    ),
    "ready_below_minimum": gettext_lazy(
        "You would be ready, but with too few fan to win on a discard of %(tiles)s."
    ),
    "passes_win": gettext_lazy("This move gives up a win."),
}
# What is said in place of a note where the position allows a more exact sentence.
EXACT = {
    "plan_with_tiles": gettext_lazy("This move aims for “%(plan)s”, with %(tiles)s."),
    "defends_riichi": gettext_lazy(
        "This move is safer against the riichi than the fastest discard."
    ),
    "open_without_yaku": gettext_lazy(
        "You would be tenpai, but %(tiles)s would give you no yaku, and so no win."
    ),
}
IN_SUIT = {
    "m": gettext_lazy("This move aims for “%(plan)s” in characters."),
    "p": gettext_lazy("This move aims for “%(plan)s” in dots."),
    "s": gettext_lazy("This move aims for “%(plan)s” in bamboo."),
}
_ONE_SUIT = ("mixed_one_suit", "pure_one_suit", "honitsu", "chinitsu")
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
    return str(game_for(view.rules).patterns[key].text)


def plan_sign(key: str, tiles: Tiles) -> object:
    """The tiles that a plan needs or, for a plan in one suit, the suit's name."""
    if key in _ONE_SUIT:
        return f"({words.SUITS[tiles[0].suit]})"
    return pictures.tiles(tiles) if tiles else ""


def plan_label(view: View, plan: coach.Note) -> Markup:
    name, sign = plan_name(view, plan.key), plan_sign(plan.key, plan.tiles)
    return Markup("{} {}").format(name, sign).strip()


def notes(wording: ReadyWords) -> dict[str, Text]:
    """The sentence for every code, in a game's own words."""
    return NOTES | {"ready": wording.after_move, "defends": wording.opponent}


def _sentence(view: View, action: Action, one: coach.Note) -> object:
    wording = game_for(view.rules).ready_words
    match one.code:
        case "follows_plan" if one.tiles:
            return IN_SUIT[one.tiles[0].suit] if one.key in _ONE_SUIT else EXACT["plan_with_tiles"]
        case "ready" if action.move is Move.DISCARD and action.tiles == (view.drawn,):
            return wording.still
        case "defends" if any(seat.riichi for seat in view.seats):
            return EXACT["defends_riichi"]
        case "ready_without_yaku" if action.move in CALLS or not view.hand.is_closed:
            return EXACT["open_without_yaku"]
    return notes(wording)[one.code]


def note(view: View, action: Action, one: coach.Note) -> Markup:
    either = one.code in ("pushes", "pushes_open")
    return say(
        _sentence(view, action, one),
        tiles=listed(one.tiles, either=True) if either else one.tiles or "",
        plan=plan_name(view, one.key) if one.code == "follows_plan" else "",
        fan=explain.fan(one.count) if one.code == "loses_minimum" else "",
    )


def reasons(view: View, choice: coach.RatedMove) -> list[Markup]:
    return [note(view, choice.action, one) for one in choice.reasons]


def warnings(view: View, advice: coach.Advice) -> list[tuple[coach.RatedMove, Markup]]:
    """The first warning of each of the best moves that have one; none if the seat can win."""
    if advice.best is None or advice.best.action.move is Move.WIN:
        return []
    found = [
        (one, note(view, one.action, one.warnings[0])) for one in advice.choices if one.warnings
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
    if blocked and not blocked.score.wins:
        lines += game_for(view.rules).blocked_win(blocked, view.rules)
    if bar := view.furiten or (blocked and blocked.furiten):
        lines.append(say(BARS[bar.kind], tiles=bar.tiles))
    return lines
