"""What is stored when a hand or a game ends: the game's link, and the learners' statistics."""

from lessons.replay.summary import conduct, final_places

from .models import FinishedGame, Placing, PlayedHand, Seat
from .room import Room


def store_hand(room: Room) -> None:
    row, slug = room.row, room.game.slug
    for seat in _counted(room):
        facts = conduct(room.table, seat.number)._asdict()
        played = PlayedHand(
            learner_id=seat.learner_id, live_table=row, number=row.number, game=slug, **facts
        )
        room.mark_changed(played.save)
    store_game(room)


def store_game(room: Room) -> None:
    """If it is over. A hand that was broken off counts for nothing."""
    row, table = room.row, room.table
    if not room.closing or room.guided:
        return
    hands = {"first_hand": row.first_hand, "last_hand": room.last_finished}
    finished = FinishedGame(live_table=row, number=row.game_number, closing=room.closing, **hands)
    room.mark_changed(finished.save)
    if room.last_finished < row.first_hand:
        return
    end = table.result.settlement.after if table.result else table.standing
    places = final_places(end, room.rules)
    for seat in _counted(room):
        placing = Placing(
            learner_id=seat.learner_id,
            live_table=row,
            number=row.game_number,
            game=room.game.slug,
            place=places[seat.number],
        )
        room.mark_changed(placing.save)


def withdraw(room: Room) -> None:
    """The move that ended the hand is being taken back."""
    row = room.row
    room.mark_changed(
        PlayedHand.objects.filter(live_table=row, number=row.number).delete,
        Placing.objects.filter(live_table=row, number=row.game_number).delete,
        FinishedGame.objects.filter(live_table=row, number=row.game_number).delete,
    )


def _counted(room: Room) -> list[Seat]:
    """Nobody where the tiles were known in advance, and nobody for whom a bot is playing."""
    known_tiles = room.guided or room.row.from_replay
    return [] if known_tiles else [room.people[number] for number in room.present]
