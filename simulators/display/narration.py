"""Names of players and moves, what has just happened, and what the table is waiting for."""

import unicodedata
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy
from markupsafe import Markup, escape

from simulators.engine.table import Action, Event, Move, View
from simulators.engine.table.actions import CALLS, DISCARDS
from simulators.engine.tiles import ordered

from .games import game_for
from .pictures import tiles
from .sentences import isolated, say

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


def name_key(name: str) -> str:
    """The same for names that look alike but for case, spaces or invisible characters."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char) not in ("Cf", "Zs"))


def player_names(names: Sequence[str | None], *, as_stranger: bool = False) -> tuple[Markup, ...]:
    """By seat. None stands for a bot, and a person who plays alone has no name.

    A bot whose name a person has takes one that is left over.
    """
    nameless = _("Player") if as_stranger else pgettext("player", "You")
    people = {seat: name or nameless for seat, name in enumerate(names) if name is not None}
    taken = set(map(name_key, people.values()))
    free = {seat: str(name) for seat, name in enumerate(_BOTS) if name_key(str(name)) not in taken}
    spare = [name for seat, name in free.items() if seat in people]
    return tuple(
        isolated(people.get(seat) or free.get(seat) or spare.pop()) for seat in range(len(names))
    )


def bot_tags(names: Sequence[object]) -> dict[int, str]:
    """The word beside each bot's name. By seat, None stands for a bot."""
    return {seat: pgettext("player", "Bot") for seat, name in enumerate(names) if name is None}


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


def last_moves(view: View, players: Sequence[Markup], count: int = 4) -> list[Markup]:
    """The lines of the latest events that have one, the seat's own discards included."""
    lines: list[Markup] = []
    for event in reversed(view.events):
        if event.seat == view.seat and event.kind in DISCARDS:
            lines.append(say(_("You discard %(tile)s."), tile=event.tile))
        elif line := news_line(view, event, players):
            lines.append(line)
        if len(lines) == count:
            break
    return lines[::-1]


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
