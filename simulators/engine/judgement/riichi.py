"""Riichi tactics: the yaku to aim for, and what hands pay."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import cast

import numpy as np
from numpy.typing import NDArray

from ..hands import SETS, Hand
from ..riichi.points import HONBA, LIMITS, STICK, YAKUMAN_HAN, Worth, exists, price
from ..riichi.rules import RiichiRules
from ..riichi.scoring import HanScore
from ..riichi.settlement import GOAL
from ..riichi.transfers import NOTEN_TOTAL
from ..riichi.yaku import han_of
from ..standing import Standing
from ..table import SeatView
from ..tiles import PLAYING, SEAT_COUNT, SEATS, Tile, after
from ..variant import Score
from .forms import Floats
from .prospects import HandAnalysis, Prospect
from .ready import score_of
from .routes import Aim, Route, shared_aims, special_aims
from .tactics import Payout, Tactics, Takings, payments
from .targets import ANY, HONOURS, SIMPLES, SUITS, Holding, Target, mask_of, tiles_in

_RUN_YAKU = [
    (key, [PLAYING[first : first + 3] for first in firsts])
    for key, firsts in (
        *(("ittsu", (start, start + 3, start + 6)) for start in (0, 9, 18)),
        *(("sanshoku_doujun", (rank, rank + 9, rank + 18)) for rank in range(7)),
    )
]
_RUN_MASKS = [mask_of(sum(runs, ())) for _, runs in _RUN_YAKU]
# The chances of 0, 1 and 2 more han. A hand has about ten kinds of tile in 34 for the ura dora to
# hit. Ippatsu is one go-round of the five or so that a riichi lasts. The others avoid a riichi's
# waits, so that nearly half of its wins are self-drawn.
URA_DORA, IPPATSU, SELF_DRAW = (0.7, 0.22, 0.08), (0.8, 0.2), (0.55, 0.45)
# Four chows make pinfu only with a two-sided wait and a plain pair, and then have fewer fu.
PINFU_VALUE = 0.55
_LUCK = np.convolve(URA_DORA, IPPATSU)


def _points(han: int, fu: int) -> float:
    """A non-dealer's win on a discard."""
    limits = [base for least, base in LIMITS.values() if han >= least]
    base = max(limits, default=min(fu << (2 + han), LIMITS["mangan"][1]))
    return 100.0 * ceil(4 * base / 100)


def _averages(fu: int, luck: Iterable[float]) -> Floats:
    extras = list(enumerate(luck))
    hans = range(YAKUMAN_HAN + 1)
    return np.array([sum(p * _points((han or 1) + more, fu) for more, p in extras) for han in hans])


# Most concealed hands have 30 or 40 fu, and most open ones 30. Those may still draw a dora.
_AVERAGES = {True: _averages(35, np.convolve(_LUCK, SELF_DRAW)), False: _averages(32, (0.85, 0.15))}
_HANS = np.arange(YAKUMAN_HAN + 1.0)
_PAYING = [
    payments(1, np.array([[1 / 3 if w == d else (1 + (s == d)) / 4 for s in SEATS] for w in SEATS]))
    for d in SEATS
]
_USUAL_WINS = [Worth(han, fu) for han in range(1, 5) for fu in (25, 30, 40, 50)]
_USUAL_WINS += [Worth(han) for han, _ in LIMITS.values()]
_USUAL_WINS.sort(key=lambda one: _points(one.han, one.fu))


class RiichiTactics(Tactics[RiichiRules]):
    honour_patterns = ("haku", "hatsu", "chun", "jikaze", "bakaze")
    lost_win_warning, barren_wait_warning = "loses_yaku", "ready_without_yaku"
    # Nobody opens a hand for a yaku of which they hold one tile. The calls must wait for the pair,
    # and that loses what they and the honour's own call would gain: some twenty times the ways.
    on_lone_honour = 0.05
    dealer_factor, honba_points, noten_points = 1.5, HONBA, NOTEN_TOTAL
    ordinary_win = 5000.0  # about three han

    def aims(self, holding: Holding) -> Iterator[Aim]:
        yield from shared_aims(holding, 5, "honitsu", "chinitsu", "toitoi")
        yield from special_aims(holding, "chiitoitsu", "kokushi")
        if _may_be_simple(holding):
            yield Aim(("tanyao",), Target("sets", SIMPLES))
        laid = [tuple(tile.plain for tile in meld.tiles) for meld in holding.melds]
        for (key, runs), mask in zip(_RUN_YAKU, _RUN_MASKS, strict=True):
            if ((holding.held | holding.laid_mask) & mask).bit_count() >= 6:
                needs = [run for run in runs if run not in laid]
                if len(needs) + len(laid) <= SETS:
                    yield Aim((key,), Target(needs=sum(needs, ())), sum(runs, ()))

    def weighed_aims(self, holding: Holding) -> Iterator[Aim]:
        yield from self.aims(holding)
        if holding.melds:
            return
        yield Aim(("pinfu",), Target("chows"))
        if _may_be_simple(holding):
            yield Aim(("pinfu", "tanyao"), Target("chows", SIMPLES))
        if holding.paired.bit_count() >= 4:
            yield Aim(("chiitoitsu", "tanyao"), Target("pairs", SIMPLES))
            for suit in SUITS[:3]:
                if holding.outside(suit | HONOURS) <= 4:
                    yield Aim(("chiitoitsu", "honitsu"), Target("pairs", suit | HONOURS))

    def _han(self, keys: tuple[str, ...], *, closed: bool) -> int:
        barred = "" if closed or self.rules.open_tanyao else "tanyao"
        return closed + sum([han_of(key)[not closed] for key in keys if key != barred])

    def route(self, aim: Aim, own: SeatView, *, closed: bool) -> Route | None:
        if not closed and "tanyao" in aim.keys and not self.rules.open_tanyao:
            return None
        value = self._han(aim.keys, closed=closed)
        return aim.as_route((*aim.keys, *["riichi"] * closed), value, 1 - value, closed=closed)

    def value_and_shortfall(
        self, keys: tuple[str, ...], aim: Aim, own: SeatView, *, closed: bool
    ) -> tuple[float, int]:
        han = self._han(keys, closed=closed)
        return han - (1 - PINFU_VALUE) * (closed and "pinfu" in keys), 1 - han

    def further_prospects(self, analysis: HandAnalysis, discard: Tile | None) -> Iterator[Prospect]:
        """Pinfu: runs and a plain pair. The wait can only be judged once the hand is ready."""
        position, holding = analysis.position, analysis.holding
        if holding.melds:
            return
        target = Target("chows", ANY & ~mask_of(position.scoring))
        value = han_of("pinfu")[0] + han_of("riichi")[0]
        route = Route("pinfu", target, value, closed=True)
        share = analysis.prospect(route._replace(target=Target("chows")), discard).worth
        prospect = analysis.prospect(route, discard)._replace(worth=share)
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

    def shown_value(self, other: SeatView, pungs: int, *, planned: bool) -> tuple[int, int]:
        return max(1, pungs + han_of("honitsu")[1] * planned), int(not pungs)

    def average_points(self, values: Floats, *, closed: bool) -> Floats:
        return np.interp(values, _HANS, _AVERAGES[closed])

    def payouts(self, score: Score, *, self_draw: bool, riichi: bool) -> list[Payout]:
        score = cast(HanScore, score)
        if not (score.wins or riichi):
            return []
        if score.worth.yakuman:
            return [Payout(1.0, _points(YAKUMAN_HAN, 0) * score.worth.yakuman)]
        # Without a yaku the lines are the dora. Such a hand is not pinfu, so it has 40 fu.
        han, fu = riichi + sum(line.han for line in score.lines), score.worth.fu or 40
        luck = _LUCK.tolist() if riichi else [1.0]
        return [Payout(share, _points(han + extra, fu)) for extra, share in enumerate(luck)]

    def prices(self, standing: Standing, winner: int, source: int) -> Iterator[Takings]:
        self_draw, dealer = source == winner, standing.dealer
        for worth in (one for one in _USUAL_WINS if exists(one, self_draw=self_draw)):
            cost = price(worth, self.rules, dealer=winner == dealer, self_draw=self_draw)
            changes = [0] * SEAT_COUNT
            for payer in after(winner) if self_draw else [source]:
                share = cost.shares[0 if payer == dealer else -1]
                changes[payer] = -cost.with_honba(share, standing.honba)
            changes[winner] = STICK * standing.sticks - sum(changes)
            yield Takings(cost.total, tuple(changes))

    def paying(self, standing: Standing) -> Floats:
        return _PAYING[standing.dealer]

    def goes_on(self, scores: Floats, dealer: int, stays: NDArray[np.bool_]) -> NDArray[np.bool_]:
        top = scores.max(axis=-1)
        too_low = (top < GOAL) & self.rules.extension
        may_stop = (scores[..., dealer] == top) & self.rules.agari_yame
        return cast("NDArray[np.bool_]", too_low | stays & ~may_stop)

    def shares_places(self) -> bool:
        return self.rules.share_ties

    def keeps_deal_in_draw(self, *, ready: bool) -> bool:
        return ready


def _may_be_simple(holding: Holding) -> bool:
    return not holding.laid_mask & ~SIMPLES and holding.outside(SIMPLES) <= 5
