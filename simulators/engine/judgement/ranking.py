"""Every legal action of a view, best first."""

from collections.abc import Iterator

import numpy as np

from ..claims import barred_discards
from ..hands import Meld, MeldKind
from ..table import Action, Move, View
from ..table.actions import CALLS, DISCARDS, OWN_KANS
from ..tiles import Tile, without
from .candidates import Candidate, Estimate, candidate_for
from .danger import Danger
from .expectation import Expectation
from .fitted import FITTED, Fitted
from .odds import Odds
from .plainness import plainest
from .position import Position
from .prospects import HandAnalysis
from .ready import score_of
from .tactics import Payout
from .tactics_by_game import tactics_for

# Expected points are compared to this share of an ordinary win, which is coarser than the
# differences between one machine's arithmetic and another's.
PRECISION = 1e-7
_ENDS_HAND = (Move.WIN, Move.NINE_TERMINALS, Move.TENPAI, Move.NOTEN)


class Judgement:
    """With `defend` off, the opponents' hands are ignored."""

    def __init__(self, view: View, *, defend: bool = True, fitted: Fitted | None = None) -> None:
        self.view, self.tactics = view, tactics_for(view.rules)
        self.position = Position(view, self.tactics)
        fitted = fitted or FITTED[self.position.variant.slug]
        self.danger = Danger(self.position, fitted.weights, heeded=defend)
        self.expectation = Expectation(self.position, self.danger, fitted)
        self._odds = Odds(self.position)
        discards = [one.tiles[0] for one in view.legal if one.move is Move.DISCARD]
        self.analysis = HandAnalysis(self._odds, view.hand.concealed, view.hand.melds, discards)

    def ranked(self) -> list[Candidate]:
        """A win comes first even where playing on might bring more: taking it is never a fault."""
        legal = self.view.legal
        found = [self._ending(action) for action in legal if action.move in _ENDS_HAND]
        if going_on := list(self._going_on()):
            found += self.expectation.of(going_on)
        best: dict[Action, Candidate] = {}
        for candidate in sorted(found, key=self._order):
            best.setdefault(candidate.action, candidate)
        if not best:
            return []
        first = plainest(self.position, list(best.values()))
        return [best.pop(first.action), *best.values()]

    def _order(self, candidate: Candidate) -> tuple[int, ...]:
        points = round(candidate.estimate.points / self.tactics.ordinary_win / PRECISION)
        ties = candidate.shanten, -candidate.left, self._use_to_others(candidate)
        return candidate.action.move is not Move.WIN, -points, *ties

    def _use_to_others(self, candidate: Candidate) -> int:
        """Of two equal winds, the next player's goes first, before they can pair it."""
        tile = candidate.discard
        return (tile.rank - 1 - self.view.own.wind) % 4 if tile is not None and tile.is_wind else 0

    def _going_on(self) -> Iterator[Candidate]:
        """A call or kong is listed once for each way to go on from it."""
        discards: dict[Tile, Candidate] = {}
        for action in self.view.legal:
            if action.move in DISCARDS:
                tile = action.tiles[0]
                if tile not in discards:
                    discards[tile] = candidate_for(action, self.analysis, tile)
                yield discards[tile]._replace(action=action, declares=action.move is Move.RIICHI)
            elif action.move in OWN_KANS:
                yield (kong := self._own_kan(action))
                if kong.waits and any(one.move is Move.RIICHI for one in self.view.legal):
                    yield kong._replace(declares=True)
            elif action.move in CALLS:
                yield from self._call(action)
            elif action.move is Move.PASS:
                yield candidate_for(action, self.analysis, None)

    def _own_kan(self, action: Action) -> Candidate:
        hand, tile = self.view.hand, action.tiles[0]
        if action.move is Move.CLOSED_KAN:
            melds = (*hand.melds, Meld(MeldKind.CLOSED_KAN, action.tiles))
        else:
            melds = tuple(
                Meld(MeldKind.ADDED_KAN, (*meld.tiles, tile))
                if meld.kind is MeldKind.PON and meld.tiles[0].kind == tile.kind
                else meld
                for meld in hand.melds
            )
        analysis = HandAnalysis(self._odds, without(hand.concealed, *action.tiles), melds)
        return candidate_for(action, analysis, None)

    def _call(self, action: Action) -> list[Candidate]:
        offer, hand, rules = self.view.offer, self.view.hand, self.view.rules
        assert offer
        meld = Meld(MeldKind(action.move), (*action.tiles, offer.tile), offer.tile, offer.seat)
        rest, barred = without(hand.concealed, *action.tiles), barred_discards(meld, rules)
        tiles = [] if meld.is_kan else [t for t in dict.fromkeys(rest) if t.plain not in barred]
        analysis = HandAnalysis(self._odds, rest, (*hand.melds, meld), tiles)
        if meld.is_kan:
            return [candidate_for(action, analysis, None)]
        return [candidate_for(action, analysis, tile) for tile in tiles]

    def loses_the_win(self, call: Candidate) -> bool:
        """Whether the call sets a valid win back, or leaves it two or more tiles out of the way."""
        after = call.analysis.nearest_win()
        detour = after - call.analysis.distance(None)[0]
        before = self.analysis.nearest_win()
        return detour > 0 and (after > before or (detour > 1 and after == before))

    def _ending(self, action: Action) -> Candidate:
        stakes = self.expectation.stakes
        if action.move is Move.WIN:
            estimate = self._win()
        elif action.move is Move.NINE_TERMINALS:
            estimate = Estimate(points=stakes.of_abort())
        else:
            estimate = Estimate(points=float(stakes.of_draw()[int(action.move is Move.TENPAI)]))
        return candidate_for(action, self.analysis, None)._replace(estimate=estimate)

    def _win(self) -> Estimate:
        view, stakes = self.view, self.expectation.stakes
        tile = view.offer.tile if view.offer else view.drawn
        assert tile is not None
        source, hand = view.turn, view.hand.plus(tile) if view.offer else view.hand
        score = score_of(view, hand, tile, self_draw=not view.offer)
        paid = self.tactics.payouts(score, self_draw=not view.offer, riichi=view.own.riichi)
        stake = self.position.stake_of(view.seat)
        heavenly = not any(one.pond or one.melds for one in view.seats)
        if heavenly or not paid:
            # The score knows of no luck, which gives the limit or else just enough to win.
            prices = list(self.tactics.prices(view.standing, view.seat, source))
            paid = [Payout(1.0, prices[-heavenly].points / stake)]
        shares, points = np.array(paid).T
        worths = stakes.of_wins(points[:, None] * stake)[:, view.seat, source]
        return Estimate(1.0, float(shares @ points * stake), points=float(shares @ worths))
