"""The games of one table, a rematch being the next, as records for the replay."""

from typing import NamedTuple

from lessons.replay.game_record import Closing, GameRecord

from .models import FinishedGame, PastHand
from .room import Room


class TableGame(NamedTuple):
    """The hands are numbered as at the table. Only a finished game has a `token`."""

    number: int
    first_hand: int
    last_hand: int
    closing: Closing | None = None
    token: str = ""


def game_numbered(room: Room, number: int) -> TableGame:
    row = room.row
    if number == row.game_number and room.started and (room.guided or not room.closing):
        return TableGame(number, row.first_hand, room.last_finished)
    return as_table_game(FinishedGame.objects.get(live_table=row, number=number))


def game_with_hand(room: Room, hand_number: int) -> TableGame:
    row = room.row
    if hand_number >= row.first_hand:
        return game_numbered(room, row.game_number)
    hands = {"first_hand__lte": hand_number, "last_hand__gte": hand_number}
    return as_table_game(FinishedGame.objects.get(live_table=row, **hands))


def as_table_game(row: FinishedGame) -> TableGame:
    return TableGame(row.number, row.first_hand, row.last_hand, Closing(row.closing), row.token)


def record_of(room: Room, game: TableGame) -> GameRecord:
    row = room.row
    numbers = (game.first_hand, min(game.last_hand, row.number - 1))
    past = PastHand.objects.filter(live_table=row, number__range=numbers).order_by("number")
    hands = list(past.values_list("hand", flat=True))
    if game.last_hand == row.number:
        hands.append(row.hand)
    return GameRecord(room.rules, room.names, tuple(hands), game.closing)
