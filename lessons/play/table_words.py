"""Names of players and moves, what has just happened, and what the table is waiting for."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy
from markupsafe import Markup, escape

from simulators.display import words
from simulators.display.pictures import tiles
from simulators.display.sentences import listed, say
from simulators.display.tile_names import INITIALS as INITIALS
from simulators.engine.games import HONG_KONG, Rules, game_of
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import PRESETS
from simulators.engine.table import Action, Event, Move, View
from simulators.engine.table.actions import CALLS, DISCARDS
from simulators.engine.tiles import SEATS, ordered
from simulators.inputs.links import nearest_preset

from .room import Room

LEVELS = {
    "gentle": pgettext_lazy("bots", "Gentle"),
    "middle": pgettext_lazy("bots", "Steady"),
    "top": pgettext_lazy("bots", "Strong"),
}
COACH_MODES = {
    "on": pgettext_lazy("coach", "Always on"),
    "ask": pgettext_lazy("coach", "On request"),
    "off": pgettext_lazy("coach", "Off"),
}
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


def names(room: Room) -> list[Markup]:
    """By place. A name keeps its own direction, whatever the text around it."""
    people = room.people
    found = [
        (people[place].name or pgettext("player", "You")) if place in people else _BOTS[place]
        for place in SEATS
    ]
    return [Markup("<bdi>%s</bdi>") % (name,) for name in found]


def move_text(action: Action) -> str:
    """What a form sends."""
    return str(action).partition(":")[2]


def move_label(view: View, action: Action) -> Markup:
    """A move's name, with the set that it makes or the tile that it gives up."""
    game, shown = game_of(view.rules), action.tiles
    if action.move is Move.DISCARD:
        # Translators: the name of a move, also of one made earlier, and so not a command.
        return say(pgettext("move", "Discard %(tile)s"), tile=shown)
    if action.move is Move.WIN and game != HONG_KONG:
        name = words.WIN_WAYS[game][view.offer is None]
    else:
        name = _MOVES.get(action.move) or words.CALLS[game][action.move]
    if action.move is Move.CHI and view.offer:
        shown = ordered((*shown, view.offer.tile))
    elif action.move in CALLS and view.offer:
        shown = (*shown, view.offer.tile)
    return Markup("%s %s") % (name, tiles(shown)) if shown else escape(name)


def news_line(view: View, event: Event, players: Sequence[Markup]) -> Markup | None:
    """None for what needs no telling, such as another seat's draw."""
    if event.meld and event.seat != view.seat:
        call = words.CALLS[game_of(view.rules)][event.kind]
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
    if game_of(view.rules) == HONG_KONG:
        return say(_("Nobody wins the hand"))
    return say(words.riichi.OUTCOMES[view.result.kind])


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


def agreed(rules: Rules) -> list[tuple[str, object]]:
    """The options that every table names, then those in which this one is unusual."""
    if isinstance(rules, HongKongRules):
        usual: dict[str, object] = {"minimum": rules.minimum, "rounds": rules.rounds}
        return [*(usual | rules.differences(HongKongRules())).items()]
    preset = nearest_preset(rules)
    usual = {"preset": preset, "length": rules.length}
    return [*(usual | rules.differences(PRESETS[preset])).items()]
