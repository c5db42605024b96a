"""A game in brief: how each hand ended, the scores along the way and the places."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from simulators.engine.standing import Standing, places
from simulators.engine.table import Result, Table, start
from simulators.engine.tiles import SEATS
from simulators.engine.variant import Rules, variant_of

from . import stored
from .game_record import GameRecord


class Conduct(NamedTuple):
    """One seat in one finished hand. A concealed kong is no call."""

    won: bool
    dealt_in: bool
    called: bool


class HandLine(NamedTuple):
    """`number` counts from 1 within the game."""

    number: int
    before: Standing
    result: Result

    @property
    def changes(self) -> list[int]:
        """With the riichi sticks that were put down, which a settlement's `deltas` leave out."""
        after = self.result.settlement.after
        return [after.scores[seat] - self.before.scores[seat] for seat in SEATS]


class GameSummary(NamedTuple):
    """`final` holds the game's own final results, if it has any beside the scores."""

    hands: list[HandLine]
    end: Standing
    places: tuple[int, ...]
    final: Sequence[Any] | None

    @property
    def history(self) -> list[tuple[int, ...]]:
        return [*(one.before.scores for one in self.hands), self.end.scores]


def conduct(table: Table, seat: int) -> Conduct:
    assert table.result
    winners = [one.seat for one in table.result.winners]
    called = any(meld.is_open for meld in table.players[seat].melds)
    return Conduct(seat in winners, bool(winners) and table.result.discarder == seat, called)


def final_places(end: Standing, rules: Rules) -> tuple[int, ...]:
    if final := variant_of(rules).final_results(end, rules):
        return tuple(one.place for one in final)
    return places(end.scores, share_ties=True)


def summarise(record: GameRecord) -> GameSummary:
    tables = map(record.table, range(1, len(record.hands) + 1))
    hands = [HandLine(n, one.standing, one.result) for n, one in enumerate(tables, 1) if one.result]
    end = hands[-1].result.settlement.after if hands else start(record.rules)
    winners = [one.seat for line in hands for one in line.result.winners]
    winners += [seat for hand in record.hands for seat in stored.notes_from(hand).won_before]
    final = variant_of(record.rules).final_results(end, record.rules, winners=winners)
    return GameSummary(hands, end, final_places(end, record.rules), final)
