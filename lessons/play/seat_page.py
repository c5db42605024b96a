"""Copies what one seat may know out of a room, into the view models."""

from math import ceil
from urllib.parse import urlsplit

from django.http import HttpRequest

from simulators.display import narration
from simulators.engine import coach
from simulators.engine.riichi.dora import dora_of
from simulators.engine.standing import places
from simulators.engine.table import Action, Move, Result, View
from simulators.engine.table.actions import DISCARDS
from simulators.engine.tiles import without
from simulators.inputs.links import scorer_link
from simulators.web.addresses import absolute, url
from simulators.web.qr import qr_code

from . import guide, turns
from .models import Seat
from .room import Room
from .view_models import (
    Ending,
    HeldTile,
    Lobby,
    OwnSeat,
    Person,
    PublicTable,
    SeatPage,
    Terms,
    Turn,
)

_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def terms_of(room: Room) -> Terms:
    row = room.row
    return Terms(
        room.rules, row.level, row.coach_allowed, row.clock, room.guided, room.with_friends
    )


def seat_page(
    request: HttpRequest, room: Room, seat: Seat, *, asked: bool, seen_events: int
) -> SeatPage:
    """`asked` is for the coach's hint. `seen_events` were on the page that this one replaces."""
    can_take_back = room.started and turns.can_take_back(room, seat.number)
    own = OwnSeat(seat.pk, seat.number, seat.away, seat.coach, seat.secret, can_take_back)
    page = SeatPage(_public(room), own)
    if not room.started:
        return page._replace(lobby=_lobby(request, room))
    view = room.view(seat.number)
    if view.result:
        return page._replace(view=view, ending=_ending(room, view.result))
    return page._replace(view=view, turn=_turn(room, own, view, asked, seen_events))


def _public(room: Room) -> PublicTable:
    row = room.row
    return PublicTable(
        terms_of(room),
        narration.player_names(room.names),
        {number: Person(seat.pk, number, seat.away) for number, seat in room.people.items()},
        room.host,
        row.number,
        row.shown,
        room.moment(),
        tuple(row.ready),
    )


def _lobby(request: HttpRequest, room: Room) -> Lobby:
    link = absolute(request, url("invitation", room.row.invitation))
    return Lobby(room.row.invitation, link, qr_code(link), urlsplit(link).hostname in _THIS_MACHINE)


def _turn(room: Room, seat: OwnSeat, view: View, asked: bool, seen_events: int) -> Turn:
    step = guide.current_step(room.table) if room.guided else None
    mode = seat.coach if room.row.coach_allowed and not step else "off"
    advice = coach.advise(view) if mode == "on" or (mode == "ask" and asked) else None
    suggested = guide.action_of(step) if step else None
    if advice and advice.best:
        suggested = advice.best.action
    return Turn(
        held=_held(view, suggested),
        buttons=[action for action in view.legal if action.move is not Move.DISCARD],
        suggested=suggested,
        advice=advice,
        can_ask=mode == "ask" and not advice,
        guide=guide.words_of(step) if step else None,
        dora=tuple(map(dora_of, view.indicators)),
        seen_events=seen_events,
        fresh=_fresh(view, seen_events),
        seconds=max(0, ceil(room.row.clock - room.idle_seconds)),
    )


def _held(view: View, suggested: Action | None) -> list[HeldTile]:
    """The seat's concealed tiles in order, with the drawn tile last."""
    tiles, drawn = view.hand.concealed, view.drawn
    if drawn is not None:
        tiles = (*without(tiles, drawn), drawn)
    row = []
    for index, tile in enumerate(tiles):
        discard = Action(view.seat, Move.DISCARD, (tile,))
        is_drawn = drawn is not None and index == len(tiles) - 1
        legal = discard in view.legal and (is_drawn or not view.own.riichi)
        move = narration.move_text(discard) if legal else ""
        row.append(
            HeldTile(tile, move, is_drawn, discard == suggested and tile not in tiles[index + 1 :])
        )
    return row


def _fresh(view: View, seen_events: int) -> list[int]:
    """The seats whose latest discard is new to the page, in the order of those discards."""
    unseen = view.events[max(seen_events, view.step - len(view.news)) :]
    return list(dict.fromkeys(event.seat for event in unseen if event.kind in DISCARDS))


def _ending(room: Room, result: Result) -> Ending:
    after, final = result.settlement.after, None
    if result.settlement.game_over:
        final = room.game.variant.final_results(after, room.rules, winners=turns.winners(room))
    links = [scorer_link(one.win, room.rules) for one in result.winners]
    return Ending(links, places(after.scores, share_ties=True), final)
