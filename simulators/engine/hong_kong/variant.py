"""Hong Kong mahjong as shared code sees it."""

from collections.abc import Sequence
from typing import cast

from ..hands import SETS, Meld, Win
from ..liability import has_four_kans, last_honour_set
from ..readings import Shapes
from ..standing import Standing
from ..table import Blocked, Furiten, Result, Table, Victory
from ..table.state import Player
from ..tiles import Tile, Wind
from ..variant import Variant
from . import scoring, settlement
from .rules import HongKongRules
from .scoring import FanScore
from .settlement import Outcome, Settlement


class HongKong(Variant[HongKongRules]):
    slug = "hong-kong"
    default_rules = HongKongRules()
    flags = tuple(scoring.FLAGS)
    last_discard_flag = "last_tile"
    dice = 3
    player_counts = (4, 3)

    def has_bonus_tiles(self, rules: HongKongRules) -> bool:
        return rules.flowers

    def shapes(self, rules: HongKongRules) -> Shapes:
        return rules.shapes

    def score(self, win: Win, rules: HongKongRules) -> FanScore:
        return scoring.score(win, rules)

    def start(self, rules: HongKongRules) -> Standing:
        return settlement.START

    def last_round(self, rules: HongKongRules) -> Wind:
        return Wind(rules.rounds - 1)

    def settle(self, before: Standing, outcome: Outcome, rules: HongKongRules) -> Settlement:
        return settlement.settle(before, outcome, rules)

    def passing_bars_win(self, rules: HongKongRules) -> bool:
        return rules.passed_win_bar

    def orphans_rob_closed_kan(self, rules: HongKongRules) -> bool:
        return rules.orphans_rob_kong

    def win_flags(self, table: Table, seat: int) -> dict[str, bool]:
        offer, dealer = table.offer, table.standing.dealer
        if offer and offer.kan:
            return {"robbed_kong": True}
        first = table.is_first_turn(seat)
        return {
            "last_tile": not table.left,
            "after_kong": offer is None and table.after_kan,
            "heavenly": offer is None and first and seat == dealer,
            "earthly": offer is not None and first and offer.seat == dealer,
        }

    def furiten(self, table: Table, seat: int) -> Furiten | None:
        passed = table.players[seat].passed
        return Furiten("passed_win", passed) if passed else None

    def bars_tile(self, furiten: Furiten, tile: Tile) -> str | None:
        return "passed_win" if tile in furiten.tiles else None

    def counts_as_passed(self, table: Table, attempt: Victory | Blocked) -> bool:
        """Only a tile that would really have won."""
        return _rules(table).passed_win_bar and isinstance(attempt, Victory)

    def with_liability(self, table: Table, player: Player, meld: Meld) -> Player:
        fed = liability_cause(player.melds, meld)
        return player._replace(liable=meld.source) if fed and _rules(table).liability else player

    def win_result(self, table: Table, victories: Sequence[Victory]) -> Result:
        discarder = table.offer.seat if table.offer else None
        first = victories[0] if discarder is None else victories[0]._replace(liable=None)
        outcome = Outcome(first.seat, first.score.value, discarder, first.liable)
        settled = self.settle(table.standing, outcome, _rules(table))
        return Result("tsumo" if discarder is None else "ron", settled, (first,), discarder)

    def draw_result(self, table: Table, kind: str) -> Result:
        return Result(kind, self.settle(table.standing, Outcome(), _rules(table)))


def liability_cause(melds: Sequence[Meld], called: Meld) -> str:
    """`dragons`, `winds` or `four_sets` if feeding `called`, the last of `melds`, makes liable."""
    twelve_tiles = sum(one.is_open for one in melds) == SETS
    return last_honour_set(melds, called) or "four_sets" * (has_four_kans(melds) or twelve_tiles)


def _rules(table: Table) -> HongKongRules:
    return cast(HongKongRules, table.rules)
