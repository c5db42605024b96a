"""Names of players and moves, what has just happened, and what the table is waiting for."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy
from markupsafe import Markup, escape

from simulators.engine.table import Action, Event, Move, View
from simulators.engine.table.actions import CALLS, DISCARDS
from simulators.engine.tiles import ordered

from .games import game_for
from .pictures import tiles
from .sentences import isolated, listed, say

_BOTS = (
    # Translators: a bot's name, after a flower. Keep it short.
    pgettext_lazy("bot name", "Peony"),
    pgettext_lazy("bot name", "Plum"),
    pgettext_lazy("bot name", "Orchid"),
    pgettext_lazy("bot name", "Lotus"),
)
_MOVES = {
    Move.RIICHI: gettext_lazy("Riichi"),
    Move.PASS: pgettext_lazy("button", "Pass"),
    Move.NINE_TERMINALS: gettext_lazy("Abort the hand"),
    Move.TENPAI: gettext_lazy("Declare tenpai"),
    Move.NOTEN: gettext_lazy("Declare noten"),
}
_NEWS = {
    "discard": gettext_lazy("%(name)s discards %(tile)s."),
    "riichi": gettext_lazy("%(name)s declares riichi and discards %(tile)s."),
    "bonus": gettext_lazy("%(name)s sets aside %(tile)s."),
    "dora": gettext_lazy("A new dora indicator is turned: %(tile)s."),
    # Translators: %(call)s is the name of a call, such as Pung or Chii.
    "meld": gettext_lazy("%(name)s calls “%(call)s” and shows %(tiles)s."),
}
_OWN_NEWS = {
    "draw": gettext_lazy("You draw %(tile)s."),
    "replacement": gettext_lazy("Your replacement tile is %(tile)s."),
    "bonus": gettext_lazy("You set aside %(tile)s."),
    "dora": _NEWS["dora"],
}


def player_names(names: Sequence[str | None]) -> tuple[Markup, ...]:
    """By seat. None stands for a bot, and a person who plays alone has no name."""
    return tuple(
        isolated(_BOTS[seat] if name is None else name or pgettext("player", "You"))
        for seat, name in enumerate(names)
    )


def move_text(action: Action) -> str:
    """What a form sends."""
    return str(action).partition(":")[2]


def move_label(view: View, action: Action) -> Markup:
    """A move's name, with the set that it makes or the tile that it gives up."""
    game, shown = game_for(view.rules), action.tiles
    if action.move is Move.DISCARD:
        # Translators: the name of a move, also of one made earlier, and so not a command.
        return say(pgettext("move", "Discard %(tile)s"), tile=shown)
    if action.move is Move.WIN:
        name = game.win_call(self_draw=view.offer is None)
    else:
        name = _MOVES.get(action.move) or game.calls[action.move]
    if action.move is Move.CHI and view.offer:
        shown = ordered((*shown, view.offer.tile))
    elif action.move in CALLS and view.offer:
        shown = (*shown, view.offer.tile)
    return Markup("%s %s") % (name, tiles(shown)) if shown else escape(name)


def news_line(view: View, event: Event, players: Sequence[Markup]) -> Markup | None:
    """None for an event that is not worth a line, such as another seat's draw."""
    if event.meld and event.seat != view.seat:
        call = game_for(view.rules).calls[event.kind]
        return say(_NEWS["meld"], name=players[event.seat], call=call, tiles=event.meld.tiles)
    sentence = (_OWN_NEWS if event.seat == view.seat else _NEWS).get(event.kind)
    return say(sentence, name=players[event.seat], tile=event.tile) if sentence else None


def news(view: View, players: Sequence[Markup]) -> list[tuple[int, Markup]]:
    """Each line since the seat's last move, with its event's index."""
    latest = view.news
    numbered = enumerate(latest, view.step - len(latest))
    return [(n, line) for n, event in numbered if (line := news_line(view, event, players))]


def prompt(view: View, players: Sequence[Markup]) -> Markup:
    """Never names anybody who is deciding on a call."""
    moves = {action.move for action in view.legal}
    if not moves:
        if is_to_discard(view):
            return say(_("%(name)s is choosing a discard."), name=players[view.turn])
        return say(pgettext("table", "Waiting for the table…"))
    if Move.WIN in moves:
        tile = view.offer.tile if view.offer else view.drawn
        if tile is not None:
            return say(_("You can win with %(tile)s!"), tile=tile)
    if view.offer:
        text = _("%(name)s discards %(tile)s. Do you want it?")
        return say(text, name=players[view.offer.seat], tile=view.offer.tile)
    if Move.TENPAI in moves:
        return say(_("The wall is empty. Will you show your hand?"))
    if view.own.riichi:
        return say(_("You are in riichi: discard the tile you drew."))
    return say(_("Your turn. Choose a tile to discard."))


def is_to_discard(view: View) -> bool:
    """Whether the seat in turn holds a tile too many, as everybody can see."""
    return not view.result and not view.offer and view.seats[view.turn].held % 3 == 2


def latest_discarder(view: View) -> int | None:
    return next((one.seat for one in reversed(view.events) if one.kind in DISCARDS), None)


def verdict(view: View, players: Sequence[Markup]) -> Markup:
    assert view.result
    winners = [one.seat for one in view.result.winners]
    if len(winners) > 1:
        return say(_("Winners: %(names)s"), names=listed(players[seat] for seat in winners))
    if winners == [view.seat]:
        return say(_("You win the hand!"))
    if winners:
        return say(_("%(name)s wins the hand"), name=players[winners[0]])
    return say(game_for(view.rules).draw_name(view.result.kind))


def how_it_ended(view: View, players: Sequence[Markup]) -> Markup:
    assert view.result
    result = view.result
    if not result.winners:
        ran_out = result.kind in ("exhaustive_draw", "nagashi_mangan")
        return say(_("The wall has run out.")) if ran_out else Markup()
    tile = result.winners[0].win.tile
    if result.discarder is None:
        return say(_("The winning tile, %(tile)s, came from the wall."), tile=tile)
    if result.discarder == view.seat:
        return say(_("The winning tile, %(tile)s, came from you."), tile=tile)
    text = _("The winning tile, %(tile)s, came from %(name)s.")
    return say(text, tile=tile, name=players[result.discarder])
