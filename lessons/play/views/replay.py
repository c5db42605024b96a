"""The ways to a table's replays: from a seat, or by a finished game's read-only link."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lessons.replay.game_record import GameRecord
from lessons.replay.pages import Rematch, ReviewLinks, game_page, review_page
from lessons.replay.vantage import read_vantage
from simulators.web.addresses import absolute, url
from simulators.web.htmx import page_with_form

from .. import games, turns
from ..games import TableGame
from ..models import FinishedGame, LiveTable
from ..room import Room, live_tables, room_of
from .failures import message, needs_database
from .opening import open_and_enter


def _seat_links(request: HttpRequest, room: Room, game: TableGame, secret: str) -> ReviewLinks:
    return ReviewLinks(
        hand=lambda number: url("play:review", secret, game.first_hand + number - 1),
        game=url("play:game", secret, game.number),
        back=url("play:seat", secret),
        share=game.token and absolute(request, url("shared-game", game.token)),
        queued=not room.guided,
        play_on=True,
    )


@require_safe
@needs_database
def whole_game(request: HttpRequest, secret: str, number: int) -> HttpResponse:
    room = room_of(secret)
    seat, game = room.seat_with(secret), games.game_numbered(room, number)
    is_latest = game.closing and game.number == room.row.game_number
    may_ask = is_latest and seat.number not in room.row.ready and not seat.away
    rematch = Rematch(url("play:seat", secret), room.moment()) if may_ask else None
    links = _seat_links(request, room, game, secret)
    return game_page(request, games.record_of(room, game), seat.number, links, rematch)


@page_with_form
@needs_database
def review(request: HttpRequest, secret: str, number: int) -> HttpResponse:
    room = room_of(secret)
    game = games.game_with_hand(room, number)
    you, links = room.seat_with(secret).number, _seat_links(request, room, game, secret)
    return _hand(request, room, game, number - game.first_hand + 1, you, links)


def _shared(token: str) -> tuple[Room, TableGame, ReviewLinks]:
    room = Room(live_tables().get(finishedgame__token=token))
    links = ReviewLinks(
        hand=lambda number: url("play:shared-hand", token, number),
        game=url("play:shared-game", token),
        play_on=True,
    )
    return room, games.as_table_game(FinishedGame.objects.get(token=token)), links


@require_safe
@needs_database
def shared_game(request: HttpRequest, token: str) -> HttpResponse:
    room, game, links = _shared(token)
    return game_page(request, games.record_of(room, game), None, links)


@page_with_form
@needs_database
def shared_hand(request: HttpRequest, token: str, number: int) -> HttpResponse:
    room, game, links = _shared(token)
    return _hand(request, room, game, number, None, links)


def _hand(
    request: HttpRequest,
    room: Room,
    game: TableGame,
    number: int,
    you: int | None,
    links: ReviewLinks,
) -> HttpResponse:
    record = games.record_of(room, game)
    if not 1 <= number <= len(record.hands):
        raise Http404
    if request.method == "POST":
        return _play_on(request, room, record, number, you)
    return review_page(request, record, number, you, links)


def _play_on(
    request: HttpRequest, room: Room, record: GameRecord, number: int, you: int | None
) -> HttpResponse:
    """Opens a game against bots at the position that the address names."""
    hand, vantage, problems = read_vantage(request, record, number, you)
    position = hand.position(vantage.step)
    if problems or position.result:
        cause = (
            problems[0]
            if problems
            else _("The hand has ended at this point. Choose an earlier move.")
        )
        return message(request, 400, _("No game was opened"), cause)
    earlier = (record.table(before).result for before in range(1, number))
    winners = sorted({one.seat for result in earlier if result for one in result.winners})
    limit = room.row.hand_limit
    return open_and_enter(
        request,
        record.rules,
        seat_number=vantage.seat,
        begin=lambda new: turns.resume(new, position, winners),
        kind=LiveTable.Kind.SOLO,
        level=room.row.level,
        hand_limit=limit and max(1, limit - number + 1),
        from_replay=True,
    )
