"""What a seat is told because the table alone would puzzle it."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from simulators.display import explain, narration
from simulators.display.sentences import say
from simulators.engine.table import Move, View
from simulators.engine.table.actions import CALLS, DISCARDS, OWN_KANS
from simulators.engine.table.lost_claims import lost_claim

from .room import Room
from .view_models import Remark

_NEAREST = gettext_lazy(
    "When several players win on one tile, the first in turn order after the discarder has it."
)
_WIN_FIRST = gettext_lazy("A win comes before any other claim, whoever spoke first.")
_ALIKE_FIRST = gettext_lazy("“%(theirs)s” comes before “%(yours)s”, whoever spoke first.")


def remarks(room: Room, view: View, names: Sequence[Markup]) -> list[Remark]:
    return [*_repeat(room, view), *_hurried(room, view, names), *_lost(room, view, names)]


def _repeat(room: Room, view: View) -> Iterator[Remark]:
    if room.notes.repeat and not view.own.pond and not view.result:
        text = _("This is %(hand)s once more.")
        reason = say(explain.DEALER_REASONS[room.notes.repeat])
        yield Remark(0, say(text, hand=explain.hand_name(view.standing)) + " " + reason)


def _hurried(room: Room, view: View, names: Sequence[Markup]) -> Iterator[Remark]:
    """Another seat's answer to a call stays secret, since it would show who could call."""
    if not room.notes.hurried:
        return
    actions = room.table.actions
    own = max((n for n, one in enumerate(actions) if one.seat == view.seat), default=None)
    winners = [one.seat for one in view.result.winners] if view.result else []
    for index, event, by_clock in room.notes.hurried:
        action = actions[index]
        if index == own:
            text = (
                _("Your time ran out, so a bot chose for you: %(move)s")
                if by_clock
                else _("The table was waiting, so a bot chose for you: %(move)s")
            )
            # The tile that was on offer has gone, so the label shows the own tiles only.
            asked = view._replace(offer=view.offer if action.move is Move.WIN else None)
            yield Remark(event, say(text, move=narration.move_label(asked, action)))
            continue
        is_public = action.move in (*DISCARDS, *OWN_KANS) or (
            action.move is Move.WIN and action.seat in winners
        )
        if is_public and action.seat != view.seat and event >= view.step - len(view.news):
            text = (
                _("Time ran out for %(name)s, so a bot made that move.")
                if by_clock
                else _("The table was waiting for %(name)s, so a bot made that move.")
            )
            yield Remark(event, say(text, name=names[action.seat]))


def _lost(room: Room, view: View, names: Sequence[Markup]) -> Iterator[Remark]:
    if not (lost := lost_claim(room.table, view.seat)):
        return
    calls = {"yours": room.game.calls[lost.move], "theirs": room.game.calls[lost.rival_move]}
    text = _("You called “%(yours)s”, but %(tile)s goes to %(name)s, who called “%(theirs)s”.")
    if lost.rule == "nearest":
        rule = _NEAREST
    else:
        rule = _ALIKE_FIRST if lost.rival_move in CALLS else _WIN_FIRST
    told = say(text, tile=lost.tile, name=names[lost.rival], **calls)
    yield Remark(lost.event, told + " " + say(rule, **calls))
