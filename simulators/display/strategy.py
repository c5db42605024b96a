"""What the coach says beside its move: close choices, changes of plan and the place to play for."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from simulators.engine import coach
from simulators.engine.table import Move, View

from . import coaching, explain, narration
from .sentences import listed, say

MOST_CLOSE = 3
CAUSES = {
    "new_riichi": gettext_lazy("Another player has declared riichi."),
    "too_risky": gettext_lazy("The tiles that you would have to discard are now too dangerous."),
    "own_discard": gettext_lazy("You discarded %(tiles)s."),
    "call": gettext_lazy("You laid down %(tiles)s."),
    "draw": gettext_lazy("You drew %(tiles)s."),
    "tiles_gone": gettext_lazy("Tiles that you needed have been discarded: %(tiles)s."),
    "time": gettext_lazy("Fewer draws are left."),
}
_STANCES = {
    "defends": gettext_lazy("Change of plan: give up the hand and defend."),
    "attacks": gettext_lazy("Change of plan: play for a win again."),
}
# By the place to reach.
_FROM_RIVAL = {
    1: gettext_lazy("You need %(points)s from %(wind)s to come first."),
    2: gettext_lazy("You need %(points)s from %(wind)s to come second."),
    3: gettext_lazy("You need %(points)s from %(wind)s to come third."),
}
_ANY_FROM_RIVAL = {
    1: gettext_lazy("Any win on a discard from %(wind)s puts you first."),
    2: gettext_lazy("Any win on a discard from %(wind)s puts you second."),
    3: gettext_lazy("Any win on a discard from %(wind)s puts you third."),
}
_ANY_WIN = {
    1: gettext_lazy("Any win puts you first."),
    2: gettext_lazy("Any win puts you second."),
    3: gettext_lazy("Any win puts you third."),
}


def close_choice(view: View, advice: coach.Advice) -> Markup | None:
    others = [one.action for one in advice.close[:MOST_CLOSE]]
    if not others:
        return None
    if all(one.move is Move.DISCARD for one in (*others, advice.choices[0].action)):
        tiles = listed([one.tiles[0] for one in others], either=True)
        return say(_("A close choice: discarding %(tiles)s is about as good."), tiles=tiles)
    move = narration.move_label(view, others[0])
    return say(_("A close choice: “%(move)s” is about as good."), move=move)


def change(view: View, changed: coach.Change) -> list[Markup]:
    """The new plan, then the reason."""
    if changed.kind in _STANCES:
        plan = say(_STANCES[changed.kind])
    elif changed.after:
        plan = say(
            _("Change of plan: aim for “%(plan)s”."), plan=coaching.plan_label(view, changed.after)
        )
    else:
        assert changed.before
        text = _("Change of plan: let “%(plan)s” go, and finish the hand quickly.")
        plan = say(text, plan=coaching.plan_label(view, changed.before))
    return [plan, say(CAUSES[changed.cause], tiles=changed.tiles)]


def goal(view: View, aim: coach.Goal) -> list[Markup]:
    """That the coach plays for the place, then what it takes."""
    lead = (
        _("This may be the last hand, so the coach plays for your place.")
        if aim.is_last_hand
        else _("The game is nearly over, so the coach plays for your place.")
    )
    return [say(lead), *_needed(view, aim)]


def _needed(view: View, aim: coach.Goal) -> list[Markup]:
    wind = view.seats[aim.rival].wind
    if aim.leads:
        text = _("You are first, %(points)s ahead of %(wind)s.")
        return [say(text, points=explain.points(aim.gap), wind=wind)]
    if aim.from_rival is None:
        return [say(_("No single win is likely to lift you by a place."))]
    if aim.from_anybody == aim.self_drawn == 0:
        return [say(_ANY_WIN[aim.place])]
    sentence = (_FROM_RIVAL if aim.from_rival else _ANY_FROM_RIVAL)[aim.place]
    others = (
        (_("If another player discards your winning tile, you need %(points)s."), aim.from_anybody),
        (_("If you draw the winning tile yourself, you need %(points)s."), aim.self_drawn),
    )
    return [
        say(sentence, points=explain.points(aim.from_rival), wind=wind),
        *(say(text, points=explain.points(points)) for text, points in others if points),
    ]
