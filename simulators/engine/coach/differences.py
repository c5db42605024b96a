"""The one difference that decides between a move and the coach's, and the theme it belongs to."""

from ..table import Move
from ..table.actions import CALLS, OWN_KANS
from .advice import RatedMove

THEMES = {
    "passes_win": "winning",
    "hides_tenpai": "draws",
    "prolongs_game": "draws",
    "not_ready_for_draw": "draws",
    "aborts_good_hand": "value",
    "plays_bad_hand": "value",
    "furiten": "furiten",
    "riichi_missed": "riichi",
    "riichi_needless": "riichi",
    "call_loses_win": "calls",
    "call_missed": "calls",
    "call_costly": "calls",
    "kong_missed": "kongs",
    "kong_costly": "kongs",
    "riskier": "defence",
    "riskier_later": "defence",
    "timid": "defence",
    "slower": "speed",
    "less_likely": "speed",
    "cheaper": "value",
}
# A discard counts as chosen for its safety from this much less risk.
CLEARLY_SAFER = 0.015
_BY_BEST = {
    Move.WIN: "passes_win",
    Move.TENPAI: "hides_tenpai",
    Move.NOTEN: "prolongs_game",
    Move.NINE_TERMINALS: "plays_bad_hand",
}
_KONGS = (Move.KAN, *OWN_KANS)


def difference(taken: RatedMove, best: RatedMove) -> str:
    """A key of `THEMES`."""
    return _of_kind(taken, best) or _of_degree(taken, best)


def _of_kind(taken: RatedMove, best: RatedMove) -> str:
    move, better = taken.action.move, best.action.move
    warned = {note.code for note in taken.warnings} - {note.code for note in best.warnings}
    if better in _BY_BEST:
        return _BY_BEST[better]
    if move is Move.NINE_TERMINALS:
        return "aborts_good_hand"
    if warned & {"loses_yaku", "loses_minimum"}:
        return "call_loses_win"
    if "furiten" in warned and taken.estimate.win < best.estimate.win:
        return "furiten"
    if move is better:
        return ""
    if move in _KONGS or (better in _KONGS and move not in CALLS):
        return "kong_costly" if move in _KONGS else "kong_missed"
    if Move.PASS in (move, better):
        return "call_missed" if move is Move.PASS else "call_costly"
    if better is Move.RIICHI and taken.shanten == 0:
        return "riichi_missed"
    return "riichi_needless" if move is Move.RIICHI and best.shanten == 0 else ""


def _of_degree(taken: RatedMove, best: RatedMove) -> str:
    """Whichever part of the expected points is furthest behind."""
    own, other = taken.estimate, best.estimate
    at_stake = min(own.gain, other.gain) + max(own.loss, other.loss) / 4
    behind = {
        "less_likely": (other.win - own.win) * at_stake,
        "cheaper": (other.gain - own.gain) * (other.win + own.win) / 2,
        "riskier": own.risk * own.loss - other.risk * other.loss,
        "riskier_later": own.later_loss - other.later_loss,
        "not_ready_for_draw": other.in_draw - own.in_draw,
    }
    found = max(behind, key=behind.__getitem__)
    if found in ("less_likely", "not_ready_for_draw") and other.risk - own.risk >= CLEARLY_SAFER:
        return "timid"
    is_slower = (taken.shanten, -taken.left) > (best.shanten, -best.left)
    return "slower" if found == "less_likely" and is_slower else found
