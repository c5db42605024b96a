"""The first things said of a finished hand: who won what from whom, or who was ready."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.engine.table import Result, Table
from simulators.engine.tiles import SEATS
from simulators.engine.variant import Rules

from . import explain
from .games import game_for
from .sentences import listed, say

WALL_RAN_OUT = ("exhaustive_draw", "nagashi_mangan")


def verdict(result: Result, rules: Rules, players: Sequence[Markup], you: int | None) -> Markup:
    """`you` is the reader's seat, if they have one."""
    winners = [one.seat for one in result.winners]
    if len(winners) > 1:
        return say(_("Winners: %(names)s"), names=listed(players[seat] for seat in winners))
    if winners == [you]:
        return say(_("You win the hand!"))
    if winners:
        return say(_("%(name)s wins the hand"), name=players[winners[0]])
    return say(game_for(rules).draw_name(result.kind))


def takings(
    result: Result, rules: Rules, winner: int, players: Sequence[Markup], you: int | None
) -> Markup:
    """What the other players pay the winner, and any sticks from the table."""
    paid = dict(game_for(rules).paid_to(winner, result.settlement))
    sticks = paid.pop(None, 0)
    others = [players[seat] for seat in SEATS if seat in paid and seat != you]
    if len(paid) == 1:
        text = _("%(points)s from you") if you in paid else _("%(points)s from %(names)s")
    elif you in paid:
        text = _("%(points)s in all, from you as well as %(names)s")
    else:
        text = _("%(points)s in all, from %(names)s")
    line = say(text, points=explain.points(sum(paid.values())), names=listed(others))
    if sticks:
        line += " · " + say(_("Riichi sticks: %(points)s"), points=explain.points(sticks))
    return line


def how_it_ended(result: Result, players: Sequence[Markup], you: int | None) -> Markup:
    if not result.winners:
        return say(_("The wall has run out.")) if result.kind in WALL_RAN_OUT else Markup()
    tile = result.winners[0].win.tile
    if result.discarder is None:
        return say(_("The winning tile, %(tile)s, came from the wall."), tile=tile)
    if result.discarder == you:
        return say(_("The winning tile, %(tile)s, came from you."), tile=tile)
    text = _("The winning tile, %(tile)s, came from %(name)s.")
    return say(text, tile=tile, name=players[result.discarder])


def seat_labels(table: Table) -> dict[int, str]:
    """Once the hand is over: each winner's call, or after a draw whether each seat was ready."""
    result, game = table.result, game_for(table.rules)
    if not result:
        return {}
    if result.winners:
        call = str(game.win_call(self_draw=result.discarder is None))
        return {one.seat: call for one in result.winners}
    # Where being ready is paid, what was declared counts.
    declared = table.variant.has_noten_payments and result.kind == "exhaustive_draw"
    ready = result.tenpai if declared else [seat for seat in SEATS if table.players[seat].waits]
    return {seat: str(game.readiness[seat in ready]) for seat in SEATS}
