"""What a seat's templates are given. Of the hand in play they get only that seat's `View`."""

from math import ceil
from typing import NamedTuple
from urllib.parse import urlsplit

from django.http import HttpRequest

from simulators.display import coaching
from simulators.engine import coach
from simulators.engine.riichi.dora import dora_of
from simulators.engine.riichi.results import final_results
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.standing import places
from simulators.engine.table import Action, Move, View
from simulators.engine.table.actions import DISCARDS
from simulators.engine.tiles import SEATS, Tile, without
from simulators.inputs.links import scorer_link
from simulators.web.addresses import absolute, url
from simulators.web.qr import qr_code

from . import guide, table_words, turns
from .models import Seat
from .room import Room

Context = dict[str, object]
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


class Held(NamedTuple):
    """A tile in the own hand. `move` is empty if it cannot be discarded now."""

    tile: Tile
    move: str
    drawn: bool
    suggested: bool


def common(room: Room, seat: Seat) -> Context:
    return {
        "room": room,
        "seat": seat,
        "game": room.variant,
        "names": table_words.names(room),
        "said": table_words,
        "coaching": coaching,
        "address": url("play:seat", seat.secret),
    }


def lobby(request: HttpRequest, room: Room) -> Context:
    link = absolute(request, url("invitation", room.row.invitation))
    return {"link": link, "qr": qr_code(link), "local": urlsplit(link).hostname in _THIS_MACHINE}


def table(room: Room, seat: Seat, *, asked: bool, told: int) -> Context:
    """`told` counts the events that the page being replaced had already shown."""
    view = room.view(seat.place)
    context: Context = {
        "view": view,
        "told": told,
        "can_take_back": turns.can_take_back(room, seat.place),
    }
    if view.result:
        return context | _result(room, view)
    beat = guide.beat_now(room.table) if room.guided else None
    mode = seat.coach if room.row.coach_allowed and not beat else "off"
    advice = coach.advise(view) if mode == "on" or (mode == "ask" and asked) else None
    suggested = guide.action_of(beat) if beat else None
    if advice and advice.best:
        suggested = advice.best.action
    return context | {
        "guide": guide.words_of(beat) if beat else None,
        "advice": advice,
        "can_ask": mode == "ask" and not advice,
        "suggested": suggested,
        "held": _held(view, suggested),
        "buttons": [action for action in view.legal if action.move is not Move.DISCARD],
        "dora": tuple(map(dora_of, view.indicators)),
        "fresh": _fresh(view, told),
        "seconds": max(0, ceil(room.row.clock - room.idle_seconds)),
    }


def _held(view: View, suggested: Action | None) -> list[Held]:
    """In order, but for the drawn tile, which comes last."""
    tiles, drawn = view.hand.concealed, view.drawn
    if drawn is not None:
        tiles = (*without(tiles, drawn), drawn)
    row = []
    for place, tile in enumerate(tiles):
        discard = Action(view.seat, Move.DISCARD, (tile,))
        is_drawn = drawn is not None and place == len(tiles) - 1
        legal = discard in view.legal and (is_drawn or not view.own.riichi)
        move = table_words.move_text(discard) if legal else ""
        row.append(
            Held(tile, move, is_drawn, discard == suggested and tile not in tiles[place + 1 :])
        )
    return row


def _fresh(view: View, told: int) -> list[int]:
    """The seats whose latest discard is new to the page, in the order of those discards."""
    unseen = view.events[max(told, view.step - len(view.news)) :]
    return list(dict.fromkeys(event.seat for event in unseen if event.kind in DISCARDS))


def _result(room: Room, view: View) -> Context:
    assert view.result
    after, rules = view.result.settlement.after, room.rules
    context: Context = {
        "links": [scorer_link(one.win, rules) for one in view.result.winners],
        "places": places(after.scores, share_ties=True),
    }
    if view.result.settlement.game_over and isinstance(rules, RiichiRules):
        winless = set(SEATS).difference(turns.winners(room))
        context["final"] = final_results(after, rules, winless=winless)
    return context
