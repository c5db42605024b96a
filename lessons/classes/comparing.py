"""How each table played one deal."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from lessons.replay import stored
from lessons.replay.game_record import GameRecord
from lessons.replay.summary import HandLine
from simulators.display import hand_result, narration
from simulators.engine import coach
from simulators.engine.table import Result, Table, deal
from simulators.engine.table.actions import DISCARDS
from simulators.engine.table.state import Player
from simulators.engine.tiles import SEAT_COUNT, Tiles, Wind


class PlayedWind(NamedTuple):
    """One wind's hand at one table. `parting` is the first discard not made at every table."""

    table: int
    name: Markup
    player: Player
    label: str
    change: int
    summary: coach.Summary | None  # only a person's play is graded
    parting: int | None
    stood_in: bool  # a bot made most of this person's discards


class TableEnding(NamedTuple):
    table: int
    names: Sequence[Markup]
    result: Result


class DealComparison(NamedTuple):
    """`dealt` is by wind, and empty unless all tables had this deal."""

    endings: list[TableEnding]
    dealt: dict[Wind, Tiles]
    winds: dict[Wind, list[PlayedWind]]


def _seat(table: Table, wind: Wind) -> int:
    return (table.standing.dealer + wind) % SEAT_COUNT


def _parting(players: Sequence[Player]) -> int | None:
    turns = enumerate(zip(*(one.pond for one in players), strict=False))
    return next((index for index, made in turns if len({one.tile for one in made}) > 1), None)


def _was_stood_in(table: Table, seat: int, stood_in: Collection[int]) -> bool:
    discards = [
        n for n, one in enumerate(table.actions) if one.seat == seat and one.move in DISCARDS
    ]
    return 2 * sum(index in stood_in for index in discards) > len(discards)


def compare(records: Mapping[int, GameRecord], number: int, *, same_deal: bool) -> DealComparison:
    """`records` are by table, and each has the hand with this number."""
    tables = {key: record.table(number) for key, record in records.items()}
    endings = [
        TableEnding(key, narration.player_names(records[key].names), table.result)
        for key, table in tables.items()
        if table.result
    ]
    winds: dict[Wind, list[PlayedWind]] = {wind: [] for wind in Wind}
    for wind in Wind:
        players = [table.players[_seat(table, wind)] for table in tables.values()]
        parting = _parting(players) if same_deal else None
        for (key, names, result), player in zip(endings, players, strict=True):
            table = tables[key]
            seat = _seat(table, wind)
            label = hand_result.seat_labels(table).get(seat, "")
            change = HandLine(number, table.standing, result).changes[seat]
            hand = records[key].hand(number)
            summary, is_bot = (
                stored.summary_from(hand, seat),
                _was_stood_in(table, seat, hand["stood_in"]),
            )
            played = PlayedWind(key, names[seat], player, label, change, summary, parting, is_bot)
            winds[wind].append(played)
    first = next(iter(tables.values()))
    start = deal(first.rules, first.standing, first.wall)
    dealt = {wind: start.players[_seat(first, wind)].concealed for wind in Wind if same_deal}
    return DealComparison(endings, dealt, winds)
