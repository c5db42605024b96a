"""Hong Kong tactics: a hand needs a plan, and is weighed by its chances times its points."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import cast

from ..hands import Hand, MeldKind
from ..hong_kong.payment import shares
from ..hong_kong.rules import HongKongRules
from ..table import SeatView
from ..tiles import Tile
from ..waits import waits
from .candidates import NUDGE, Candidate
from .open_hands import OpenHand, bonus_fan, pattern_fan
from .position import Position
from .prospects import HandAnalysis, Prospect
from .ready import score_of, scores_by_wait
from .routes import Aim, Route, shared_aims, special_aims
from .safety import Danger
from .styles import Style
from .tactics import Tactics
from .targets import Holding, Target

STRONG_HONG_KONG = Style(
    rivals=7,
    hurry=60,
    concealed_pace=0.45,
    open_pace=1.7,
    win_pace=10,
    for_pung=2.2,
    for_honour=2.2,
    contested=0.55,
    per_step=0.4,
    self_draw_only=0.15,
    promise={"mixed_one_suit": 1.8, "pure_one_suit": 1.8, "all_chows": 0.35},
    greed=0.9,
    stays_ready=True,
    margins={"chi": 1.6, "pon": 1.3, "kan": 1.3},
)
# Where almost any hand may win, learners are better served by winning often than by winning big.
QUICK_HONG_KONG = STRONG_HONG_KONG._replace(
    concealed_pace=0.7, for_pung=1.5, for_honour=1.5, promise={"all_chows": 0.7}, greed=0.4
)
# How much of the average loss by dealing in counts against a hand's worth.
_CAUTION = 0.8
_TIE_BREAK = 0.012
_EARLY, _LONER = 3, 0.15


class HongKongTactics(Tactics[HongKongRules]):
    honour_patterns = ("dragon_pung", "dragon_pung", "dragon_pung", "seat_wind", "round_wind")
    lost_win_warning, barren_wait_warning = "loses_minimum", "ready_below_minimum"
    self_draw_value = pattern_fan("self_drawn")
    plays_by_plan = True

    def best_style(self) -> Style:
        return STRONG_HONG_KONG if self.rules.minimum > 1 else QUICK_HONG_KONG

    def stated_minimum(self) -> int:
        return self.rules.fan_to_win

    def aims(self, holding: Holding) -> Iterator[Aim]:
        reach = 7 if self.rules.fan_to_win > 1 else 5
        yield from shared_aims(holding, reach, "mixed_one_suit", "pure_one_suit", "all_pungs")
        yield from special_aims(holding, "seven_pairs" * self.rules.seven_pairs, "thirteen_orphans")
        if all(meld.kind is MeldKind.CHI for meld in holding.melds):
            yield Aim(("all_chows",), Target("chows"))

    def route(self, aim: Aim, own: SeatView, *, closed: bool) -> Route:
        rules, bonus = self.rules, bonus_fan(own, self.rules)
        keys = (*aim.keys, "concealed") if closed and not aim.is_special else aim.keys
        value = min(rules.limit, bonus + sum(map(pattern_fan, keys)))
        counted = value if rules.bonus_counts else value - bonus
        return aim.as_route(keys, value, rules.fan_to_win - counted, closed=closed)

    def points_by_value(self, style: Style) -> tuple[float, ...]:
        def paid(fan: int) -> int:
            return sum(shares(fan, self.rules, self_draw=False))

        least = paid(self.rules.minimum)
        return tuple((paid(fan) / least) ** style.greed for fan in range(self.rules.limit + 1))

    def hoped_extra(self, route: Route) -> int:
        """A hand that is short of the minimum wins only with the fan that it lacks."""
        return route.short

    def open_opponents(self, position: Position, others: Sequence[SeatView]) -> list[OpenHand]:
        return [OpenHand(position, one, self.rules) for one in others if one.melds]

    def discard_scores(
        self, analysis: HandAnalysis, danger: Danger, discards: list[Candidate]
    ) -> list[float]:
        worths = zip(discards, _worths(analysis.position, discards), strict=True)
        scores = [worth * _ease_of_parting(one) - _loss(danger, one) for one, worth in worths]
        nearest = min(one.shanten for one in discards)
        if self.rules.minimum > 1 or nearest < _EARLY:
            return scores
        # Where one fan is enough, an early hand needs no plan: it sheds lone tiles first.
        is_isolated = analysis.position.is_isolated
        return [
            score + (one.shanten == nearest and is_isolated(one.action.tiles[0])) * _LONER
            for one, score in zip(discards, scores, strict=True)
        ]

    def call_score(self, danger: Danger, call: Candidate, passing: Candidate) -> float:
        style = danger.position.style
        if style.stays_ready and call.shanten and _can_win(passing):
            return -NUDGE
        needed = style.margins[call.action.move] * passing.prospect.worth
        # Only half the discard's risk counts, since passing also leads to a discard.
        return call.prospect.worth - needed - _loss(danger, call) / 2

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


def _can_win(candidate: Candidate) -> bool:
    return any(one.wins for one in scores_by_wait(candidate).values())


def _worths(position: Position, discards: list[Candidate]) -> list[float]:
    """Each discard's worth. With `stays_ready`, giving up a winnable hand caps it at half."""
    ready = [one for one in discards if position.style.stays_ready and _can_win(one)]
    most = max((one.prospect.worth / 2 for one in ready), default=inf)
    return [
        one.prospect.worth if one in ready else min(one.prospect.worth, most) for one in discards
    ]


def _ease_of_parting(candidate: Candidate) -> float:
    """A tie-breaking factor just under 1, highest for the most isolated tile."""
    tile, position, keep = candidate.action.tiles[0], candidate.analysis.position, 0.0
    if tile.is_honour:
        keep = position.unseen[tile.kind] * (0.3 + len(position.scoring.get(tile, ())))
    elif candidate.prospect.route.target.allowed >> tile.kind & 1:
        near = [t for t in candidate.analysis.holding.concealed if t.suit == tile.suit]
        keep = min(tile.rank, 10 - tile.rank, 3) + sum(abs(t.rank - tile.rank) < 3 for t in near)
    return 1 - _TIE_BREAK * keep


def _loss(danger: Danger, candidate: Candidate) -> float:
    """What the discard costs on average, on the scale of a hand's worth."""
    tile, points = candidate.discard, danger.position.points
    if tile is None:
        return 0.0
    hands = cast("list[OpenHand]", danger.open)
    return _CAUTION * sum([one.chance(tile) * points[one.fan] for one in hands])
