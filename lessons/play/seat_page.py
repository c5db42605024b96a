"""Copies what one seat may know out of a room, into the view models."""

from math import ceil
from urllib.parse import urlsplit

from django.http import HttpRequest

from simulators.display import hand_result, narration
from simulators.engine import coach
from simulators.engine.riichi.dora import dora_of
from simulators.engine.table import Action, Move, Result, View
from simulators.engine.table.actions import CALLS, DISCARDS
from simulators.engine.table.live_waits import live_waits
from simulators.inputs.links import scorer_link
from simulators.web.addresses import THIS_MACHINE, absolute, url
from simulators.web.qr import qr_code

from . import guide, presence, seating, switches, turns
from .models import Seat
from .own_hand import own_hand
from .remarks import remarks
from .room import Room
from .view_models import Ending, Lobby, OwnSeat, Person, PublicTable, SeatPage, Terms, Turn


def terms_of(room: Room) -> Terms:
    row = room.row
    kind = (room.guided, room.with_friends)
    agreed = room.rules, row.level, row.coach_allowed, row.clock
    return Terms(*agreed, *kind, row.hand_limit, row.watched, row.class_number)


def seat_page(
    request: HttpRequest, room: Room, seat: Seat, *, asked: bool, seen_events: int | None
) -> SeatPage:
    """`asked` is for the coach's hint. `seen_events` were on the page that this one replaces."""
    page = SeatPage(_public(room, seat), _own(room, seat))
    if not room.started:
        return page._replace(lobby=_lobby(request, room))
    if room.row.ended_early:
        return page
    view = room.view(seat.number)
    page = page._replace(
        view=view, seen_events=seen_events, remarks=remarks(room, view, page.table.names)
    )
    if view.result:
        return page._replace(own_hand=own_hand(view), ending=_ending(room, view.result))
    turn = _turn(room, page.seat, view, asked)
    return page._replace(own_hand=own_hand(view, turn.suggested), turn=turn)


def _public(room: Room, viewer: Seat) -> PublicTable:
    row = room.row
    people = {
        number: Person(seat.pk, number, seat.away, seat is not viewer and presence.is_absent(seat))
        for number, seat in room.people.items()
    }
    return PublicTable(
        terms=terms_of(room),
        names=narration.player_names(room.names),
        people=people,
        host=room.host,
        game_number=row.game_number,
        hand_number=row.number,
        hand_in_game=room.hand_in_game,
        closing=room.closing,
        shown=row.shown,
        moment=room.moment(),
        ready=tuple(row.ready),
        next_look=presence.next_look(room.idle_seconds),
    )


def _own(room: Room, seat: Seat) -> OwnSeat:
    others = (room.people[number] for number in room.present if number != seat.number)
    is_slow = room.idle_seconds >= presence.STALL_SECONDS
    is_stalled = room.with_friends and (is_slow or any(map(presence.is_absent, others)))
    return OwnSeat(
        id=seat.pk,
        number=seat.number,
        away=seat.away,
        coach=seat.coach,
        secret=seat.secret,
        address=url("play:seat", seat.secret),
        switches=switches.switched_on(seat, room.row.number),
        can_take_back=room.started and turns.can_take_back(room, seat.number),
        can_move_on=is_stalled and seating.has_authority(room, seat.number),
    )


def _lobby(request: HttpRequest, room: Room) -> Lobby:
    link = absolute(request, url("invitation", room.row.invitation))
    return Lobby(room.row.invitation, link, qr_code(link), urlsplit(link).hostname in THIS_MACHINE)


def _turn(room: Room, seat: OwnSeat, view: View, asked: bool) -> Turn:
    step = guide.current_step(room.table) if room.guided else None
    mode = seat.coach if room.row.coach_allowed and not step else "off"
    advice = coach.advise(view) if mode == "on" or (mode == "ask" and asked) else None
    suggested: Action | None = guide.action_of(step) if step else None
    if advice and advice.best:
        suggested = advice.best.action
    may_declare = any(action.move is Move.RIICHI for action in view.legal)
    answers = (action.move for action in room.table.answers if action.seat == seat.number)
    return Turn(
        riichi_hand=own_hand(view, suggested, Move.RIICHI) if may_declare else None,
        buttons=[action for action in view.legal if action.move not in DISCARDS],
        claim=next((move for move in answers if move in (*CALLS, Move.WIN)), None),
        waits=live_waits(view),
        suggested=suggested,
        advice=advice,
        change=coach.plan_change(room.table, view, advice) if advice else None,
        can_ask=mode == "ask" and not advice,
        guide=guide.words_of(step) if step else None,
        dora=tuple(map(dora_of, view.indicators)),
        seconds=max(0, ceil(room.row.clock - room.idle_seconds)),
    )


def _ending(room: Room, result: Result) -> Ending:
    links = [scorer_link(one.win, room.rules) for one in result.winners]
    return Ending(links, hand_result.seat_labels(room.table))
