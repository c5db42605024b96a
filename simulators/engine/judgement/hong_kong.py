"""Hong Kong tactics: the patterns to aim for, and what hands pay."""

from collections.abc import Iterator

import numpy as np

from ..hands import Hand, MeldKind
from ..hong_kong.patterns import PATTERNS
from ..hong_kong.payment import deltas, shares
from ..hong_kong.rules import HongKongRules
from ..standing import Standing
from ..table import SeatView
from ..tiles import Tile
from ..variant import Score
from ..waits import waits
from .forms import Floats
from .prospects import HandAnalysis, Prospect
from .ready import score_of
from .routes import Aim, Route, shared_aims, special_aims
from .tactics import Payout, Tactics, Takings, payments
from .targets import Holding, Target

# One player in four draws the winning tile, and the other three sometimes keep it.
SELF_DRAWN = 0.33


def pattern_fan(key: str) -> int:
    return PATTERNS[key].fan or HongKongRules().limit


def bonus_fan(own: SeatView, rules: HongKongRules) -> int:
    if not own.bonus:
        return pattern_fan("no_bonus") if rules.flowers else 0
    fan = 0
    for suit, one, every in (
        ("f", "own_flower", "all_flowers"),
        ("g", "own_season", "all_seasons"),
    ):
        ranks = [tile.rank for tile in own.bonus if tile.suit == suit]
        fan += pattern_fan(every) if len(ranks) == 4 else pattern_fan(one) * (own.wind + 1 in ranks)
    return fan


class HongKongTactics(Tactics[HongKongRules]):
    honour_patterns = ("dragon_pung", "dragon_pung", "dragon_pung", "seat_wind", "round_wind")
    lost_win_warning, barren_wait_warning = "loses_minimum", "ready_below_minimum"
    self_draw_value = pattern_fan("self_drawn")
    plays_by_plan = True

    def __init__(self, rules: HongKongRules) -> None:
        super().__init__(rules)
        self._fans = np.arange(rules.limit + 1)
        self._averages = [self._average(fan) for fan in range(rules.limit + 1)]
        # Wins have about a fan more than they need, and even with no minimum about three.
        self.ordinary_win = self._averages[min(rules.limit, max(3, rules.fan_to_win + 1))]
        self.needs_pattern = rules.fan_to_win > 1

    def _paid(self, fan: int, *, self_draw: bool) -> int:
        return sum(shares(fan, self.rules, self_draw=self_draw))

    def _average(self, fan: int) -> float:
        drawn = self._paid(fan + self.self_draw_value, self_draw=True)
        if fan < self.rules.fan_to_win:
            return drawn
        return SELF_DRAWN * drawn + (1 - SELF_DRAWN) * self._paid(fan, self_draw=False)

    def stated_minimum(self) -> int:
        return self.rules.fan_to_win

    def hurdle(self) -> int:
        return max(1, self.rules.fan_to_win) - HongKongRules().minimum

    def aims(self, holding: Holding) -> Iterator[Aim]:
        reach = 8 if self.rules.fan_to_win > 1 else 7
        yield from shared_aims(holding, reach, "mixed_one_suit", "pure_one_suit", "all_pungs")
        yield from special_aims(holding, "seven_pairs" * self.rules.seven_pairs, "thirteen_orphans")
        if all(meld.kind is MeldKind.CHI for meld in holding.melds):
            yield Aim(("all_chows",), Target("chows"))

    def route(self, aim: Aim, own: SeatView, *, closed: bool) -> Route:
        value, short = self.value_and_shortfall(aim.keys, aim, own, closed=closed)
        keys = (*aim.keys, "concealed") if closed and not aim.is_special else aim.keys
        return aim.as_route(keys, value, short, closed=closed)

    def value_and_shortfall(
        self, keys: tuple[str, ...], aim: Aim, own: SeatView, *, closed: bool
    ) -> tuple[int, int]:
        concealed = pattern_fan("concealed") * (closed and not aim.is_special)
        return self._with_bonus(own, concealed + sum(map(pattern_fan, keys)))

    def _with_bonus(self, seat: SeatView, fan: int) -> tuple[int, int]:
        rules, bonus = self.rules, bonus_fan(seat, self.rules)
        return min(rules.limit, fan + bonus), rules.fan_to_win - fan - bonus * rules.bonus_counts

    def plan_outcome(
        self, analysis: HandAnalysis, prospect: Prospect, discard: Tile | None
    ) -> tuple[int, bool]:
        """A ready hand is scored, since it may have more than its plan names."""
        holding, position = analysis.holding, analysis.position
        kept = holding.kept(discard)
        if prospect.missing == 1 and len(kept) % 3 == 1:
            hand = Hand(kept, holding.melds)
            waiting = [t for t in waits(hand, position.shapes) if prospect.helps >> t.kind & 1]
            if scores := [score_of(position.view, hand.plus(tile), tile) for tile in waiting]:
                return min(one.value for one in scores), all(one.wins for one in scores)
        return super().plan_outcome(analysis, prospect, discard)

    def shown_value(self, other: SeatView, pungs: int, *, planned: bool) -> tuple[int, int]:
        value, short = self._with_bonus(other, pungs)
        value += pattern_fan("mixed_one_suit") * planned
        return max(value, self.rules.fan_to_win), max(0, short)

    def average_points(self, values: Floats, *, closed: bool) -> Floats:
        return np.interp(values, self._fans, self._averages)

    def payouts(self, score: Score, *, self_draw: bool, riichi: bool) -> list[Payout]:
        return [Payout(1.0, self._paid(score.value, self_draw=self_draw))] if score.wins else []

    def prices(self, standing: Standing, winner: int, source: int) -> Iterator[Takings]:
        least = max(self.rules.fan_to_win, self.self_draw_value * (source == winner))
        for fan in range(least, self.rules.limit + 1):
            changes = deltas(fan, self.rules, winner, None if source == winner else source)
            yield Takings(changes[winner], changes)

    def paying(self, standing: Standing) -> Floats:
        paid = shares(self.rules.limit, self.rules, self_draw=False)
        return payments(paid[0] / sum(paid), np.array(1 / 3))

    def keeps_deal_in_draw(self, *, ready: bool) -> bool:
        return self.rules.dealer_stays_on_draw
