"""Why one move is worse than the best, as exactly as the position allows."""

from dataclasses import replace

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import coaching, grading
from simulators.display.sentences import say
from simulators.engine import coach
from simulators.engine.riichi.dora import dora_of
from simulators.engine.table import View
from simulators.engine.table.actions import DISCARDS

# A move that loses a smaller share of the useful tiles is not worse for that reason.
_TELLING_SHARE = 0.15


def gives_up_dora(view: View, move: coach.RatedMove, best: coach.RatedMove) -> bool:
    """Whether the move discards a dora that the best one keeps."""

    def discards_one(one: coach.RatedMove) -> bool:
        thrown = one.action.tiles if one.action.move in DISCARDS else ()
        return any(tile.red or tile.plain in map(dora_of, view.indicators) for tile in thrown)

    return discards_one(move) and not discards_one(best)


def fault_of(view: View, move: coach.RatedMove, best: coach.RatedMove, lost: coach.Cost) -> Markup:
    shared = {note.code for note in best.warnings}
    warning = next((note for note in move.warnings if note.code not in shared), None)
    if warning and lost.difference != "riskier":
        return coaching.note(view, move.action, warning)
    if lost.difference == "cheaper" and gives_up_dora(view, move, best):
        return say(_("This move gives up a dora, and with it one han."))
    fewer = best.left - move.left
    is_about_speed = lost.difference in ("slower", "timid", "less_likely") or fewer > move.left
    if move.shanten == best.shanten and is_about_speed and lost.difference != "riskier":
        if fewer >= _TELLING_SHARE * best.left > 0:
            lost = replace(lost, difference="slower", useful=fewer)
        elif lost.difference == "slower":
            lost = replace(lost, difference="less_likely")
    return grading.difference(lost)
