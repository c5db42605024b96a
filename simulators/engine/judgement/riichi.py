"""Riichi tactics: discards and calls are weighed by the fitted model of `features.py`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from ..hands import SETS, Hand
from ..riichi.points import YAKUMAN_HAN, Worth, price
from ..riichi.rules import RiichiRules
from ..riichi.scoring import HanScore
from ..riichi.yaku import han_of
from ..table import SeatView
from ..tiles import PLAYING, Tile
from .candidates import Candidate
from .features import call_features, discard_features, weighed
from .position import Position
from .prospects import HandAnalysis, Prospect
from .ready import score_of
from .routes import Aim, Route, shared_aims, special_aims
from .safety import Danger, SafetyReader
from .styles import Style
from .tactics import Tactics
from .targets import ANY, SIMPLES, Holding, Target, mask_of, tiles_in
from .weights import CALL, DISCARD

_RUN_YAKU = [
    (key, [PLAYING[first : first + 3] for first in firsts])
    for key, firsts in (
        *(("ittsu", (start, start + 3, start + 6)) for start in (0, 9, 18)),
        *(("sanshoku_doujun", (rank, rank + 9, rank + 18)) for rank in range(7)),
    )
]
_RUN_MASKS = [mask_of(sum(runs, ())) for _, runs in _RUN_YAKU]
# The chance that an opponent with so many open sets is ready by the middle of the hand.
_READY = (0.0, 0.1, 0.3, 0.55, 1.0)


class OpenOpponent(NamedTuple):
    """An opponent with open sets: the risk against a riichi, times the chance of being ready."""

    reader: SafetyReader
    readiness: float

    def chance(self, tile: Tile) -> float:
        return self.readiness * self.reader.safety(tile).risk


class RiichiTactics(Tactics[RiichiRules]):
    honour_patterns = ("haku", "hatsu", "chun", "jikaze", "bakaze")
    lost_win_warning, barren_wait_warning = "loses_yaku", "ready_without_yaku"

    def aims(self, holding: Holding) -> Iterator[Aim]:
        yield from shared_aims(holding, 4, "honitsu", "chinitsu", "toitoi")
        yield from special_aims(holding, "chiitoitsu", "kokushi")
        if not holding.laid_mask & ~SIMPLES and holding.outside(SIMPLES) <= 4:
            yield Aim(("tanyao",), Target("sets", SIMPLES))
        laid = [tuple(tile.plain for tile in meld.tiles) for meld in holding.melds]
        for (key, runs), mask in zip(_RUN_YAKU, _RUN_MASKS, strict=True):
            if ((holding.held | holding.laid_mask) & mask).bit_count() >= 7 - bool(laid):
                needs = [run for run in runs if run not in laid]
                if len(needs) + len(laid) <= SETS:
                    yield Aim((key,), Target(needs=sum(needs, ())), sum(runs, ()))

    def route(self, aim: Aim, own: SeatView, *, closed: bool) -> Route | None:
        if not closed and "tanyao" in aim.keys and not self.rules.open_tanyao:
            return None
        keys = (*aim.keys, "riichi") if closed else aim.keys
        value = sum([han_of(key)[not closed] for key in keys])
        return aim.as_route(keys, value, 1 - value, closed=closed)

    def points_by_value(self, style: Style) -> tuple[float, ...]:
        worths = (Worth(han or 1) for han in range(YAKUMAN_HAN + 1))
        paid = (price(worth, self.rules, dealer=False, self_draw=False) for worth in worths)
        return tuple(1 + one.total / 1000 for one in paid)

    def hoped_extra(self, route: Route) -> int:
        """Riichi brings about one han more by self-draw, ippatsu and ura dora."""
        return route.closed

    def open_opponents(self, position: Position, others: Sequence[SeatView]) -> list[OpenOpponent]:
        return [
            OpenOpponent(SafetyReader(position, one), ready)
            for one in others
            if not one.riichi and (ready := _readiness(one)) >= 0.15
        ]

    def discard_scores(
        self, analysis: HandAnalysis, danger: Danger, discards: list[Candidate]
    ) -> list[float]:
        return [weighed(found, DISCARD) for found in discard_features(analysis, danger, discards)]

    def call_score(self, danger: Danger, call: Candidate, passing: Candidate) -> float:
        return weighed(call_features(danger.position, danger, call, passing), CALL)

    def is_worth_a_lost_win(self, call: Candidate) -> bool:
        """Just before the wall runs out, being ready saves the noten payment."""
        return call.analysis.position.turns <= 3 and call.shanten == 0

    def stated_value(self, prospect: Prospect, *, quiet: bool) -> int:
        """A concealed hand counts on riichi, until it is ready and does not declare."""
        return 0 if prospect.route.short else prospect.value - (quiet and prospect.route.closed)

    def further_prospects(self, analysis: HandAnalysis, discard: Tile | None) -> Iterator[Prospect]:
        """Pinfu: runs and a plain pair. The wait can only be judged once the hand is ready."""
        position, holding = analysis.position, analysis.holding
        if holding.melds:
            return
        target = Target("chows", ANY & ~mask_of(position.scoring))
        value = han_of("pinfu")[0] + han_of("riichi")[0]
        prospect = analysis.prospect(Route("pinfu", target, value, closed=True), discard)
        kept = holding.kept(discard)
        if prospect.missing > 1:
            yield prospect
        elif len(kept) % 3 == 1:
            scores = {
                t: score_of(position.view, Hand((*kept, t)), t)
                for t in tiles_in(prospect.helps)
                if position.unseen[t.kind]
            }
            if pinfu := [t for t, s in scores.items() if "pinfu" in cast(HanScore, s).yaku]:
                yield prospect._replace(helps=mask_of(pinfu))


def _readiness(other: SeatView) -> float:
    ready = _READY[sum([meld.is_open for meld in other.melds])]
    return ready if ready in (0, 1) else min(0.8, ready * len(other.pond) / 8)
