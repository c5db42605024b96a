"""Every legal action of a view, best first."""

from math import inf

from ..claims import swap_tiles
from ..hands import Meld, MeldKind
from ..riichi.points import MANGAN
from ..riichi.rules import RiichiRules
from ..table import Action, Move, View
from ..table.actions import CALLS, OWN_KANS
from ..tiles import Tile, without
from .candidates import Candidate, candidate_for
from .features import call_features, discard_features, weighed
from .position import Position
from .prospects import HandAnalysis
from .ready import scores_by_wait, value_of
from .safety import Danger
from .styles import PLAIN, best_style
from .targets import Target
from .weights import CALL, DISCARD

ALWAYS = 1000.0
_NUDGE = 1e-6
# Hong Kong: how much of the average loss by dealing in counts against a hand's worth.
_CAUTION = 0.8
_TIE_BREAK = 0.012
_EARLY, _LONER = 3, 0.15
_ORPHANS_WORTH_PLAYING = 3


class Judgement:
    """With `defend` off, the opponents' hands are ignored and Hong Kong is played plainly."""

    def __init__(self, view: View, *, defend: bool = True) -> None:
        self.view, self.position = view, Position(view, best_style(view.rules) if defend else PLAIN)
        self.danger = Danger(self.position, heeded=defend)
        self.analysis = HandAnalysis(self.position, view.hand.concealed, view.hand.melds)

    def ranked(self) -> list[Candidate]:
        discards = self._discards()
        candidates = list(discards.values())
        best = max(candidates, key=lambda one: one.score, default=None)
        for action in self.view.legal:
            if action.move is Move.RIICHI:
                candidates.append(self._riichi(action, discards[action.tiles[0]]))
            elif action.move in OWN_KANS and best:
                candidates.append(self._own_kan(action, best))
            elif action.move in CALLS:
                candidates.append(self._call(action))
            elif action.move is not Move.DISCARD:
                candidates.append(self._plain(action))
        return sorted(candidates, key=lambda one: -one.score)

    def risk(self, tile: Tile) -> float:
        return self.danger.against_riichi(tile) + self.danger.against_open(tile)

    def discard_candidates(self) -> list[Candidate]:
        return [
            candidate_for(action, self.analysis, action.tiles[0], self.risk(action.tiles[0]))
            for action in self.view.legal
            if action.move is Move.DISCARD
        ]

    def _discards(self) -> dict[Tile, Candidate]:
        candidates = self.discard_candidates()
        if candidates and self.position.is_riichi:
            features = discard_features(self.analysis, self.danger, candidates)
            scores = [weighed(found, DISCARD) for found in features]
        else:
            scores = list(map(self._expected, candidates, self._worths(candidates)))
            scores = self._loners_first(candidates, scores)
        scored = zip(candidates, scores, strict=True)
        return {one.action.tiles[0]: one._replace(score=score) for one, score in scored}

    def _loners_first(self, candidates: list[Candidate], scores: list[float]) -> list[float]:
        """Where one fan is enough, an early hand needs no plan: it sheds lone tiles first."""
        rules, position = self.view.rules, self.position
        nearest = min((one.shanten for one in candidates), default=0)
        if isinstance(rules, RiichiRules) or rules.minimum > 1 or nearest < _EARLY:
            return scores
        return [
            score + (one.shanten == nearest and position.is_isolated(one.action.tiles[0])) * _LONER
            for one, score in zip(candidates, scores, strict=True)
        ]

    def _can_win(self, candidate: Candidate) -> bool:
        return any(one.wins for one in scores_by_wait(candidate).values())

    def _worths(self, candidates: list[Candidate]) -> list[float]:
        """No hand counts for more than half of one that can win at once."""
        ready = [
            one for one in candidates if self.position.style.stays_ready and self._can_win(one)
        ]
        most = max((one.prospect.worth / 2 for one in ready), default=inf)
        return [
            one.prospect.worth if one in ready else min(one.prospect.worth, most)
            for one in candidates
        ]

    def _expected(self, candidate: Candidate, worth: float) -> float:
        """Hong Kong: the hand's worth less the risk, and between equals the loneliest tile."""
        tile, keep = candidate.discard, 0.0
        if tile and tile.is_honour:
            scoring = len(self.position.scoring.get(tile, ()))
            keep = self.position.unseen[tile.kind] * (0.3 + scoring)
        elif tile and candidate.prospect.route.target.allowed >> tile.kind & 1:
            near = [t for t in candidate.analysis.holding.concealed if t.suit == tile.suit]
            keep = min(tile.rank, 10 - tile.rank, 3) + sum(
                abs(t.rank - tile.rank) < 3 for t in near
            )
        return worth * (1 - _TIE_BREAK * keep) - self._loss(candidate)

    def _loss(self, candidate: Candidate) -> float:
        return (
            _CAUTION * self.danger.hong_kong_loss(candidate.discard) if candidate.discard else 0.0
        )

    def _riichi(self, action: Action, quiet: Candidate) -> Candidate:
        """Declare, unless the wait is dead or poor, or the hand is big and can win without it."""
        waits = scores_by_wait(quiet).values()
        big = all(one.wins and value_of(one) >= MANGAN.han for one in waits)
        furiten = quiet.helps & (self.position.pond | 1 << action.tiles[0].kind)
        poor = quiet.left <= (5 if furiten else 1) or not self.position.turns
        score = quiet.score + (-_NUDGE if big or poor else _NUDGE)
        return quiet._replace(action=action, score=score)

    def _own_kan(self, action: Action, best: Candidate) -> Candidate:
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
        analysis = HandAnalysis(self.position, without(hand.concealed, *action.tiles), melds)
        candidate = candidate_for(action, analysis, None)
        free = (
            candidate.shanten <= best.shanten
            and candidate.prospect.missing <= best.prospect.missing
        )
        wanted = free and not (self.danger.riichi and candidate.shanten > 0)
        return candidate._replace(score=best.score + (1 if wanted else -1))

    def call_candidate(self, action: Action) -> Candidate:
        offer, hand, rules = self.view.offer, self.view.hand, self.view.rules
        assert offer
        meld = Meld(MeldKind(action.move), (*action.tiles, offer.tile), offer.tile, offer.seat)
        rest = without(hand.concealed, *action.tiles)
        analysis = HandAnalysis(self.position, rest, (*hand.melds, meld))
        if meld.is_kan:
            return candidate_for(action, analysis, None)
        strict = isinstance(rules, RiichiRules) and not rules.swap_calling
        barred = swap_tiles(meld) if strict else ()
        tiles = [tile for tile in dict.fromkeys(rest) if tile.plain not in barred]
        tile = max(tiles, key=lambda one: analysis.best(one).worth)
        return candidate_for(action, analysis, tile, self.risk(tile))

    def loses_the_win(self, call: Candidate) -> bool:
        """Whether a call leaves a hand that could win far off, or further off than it was."""
        after = call.analysis.nearest_win()
        detour = after - call.analysis.distance(None)[0]
        before = self.analysis.nearest_win()
        return detour > 0 and (after > before or (detour > 1 and after == before))

    def _call(self, action: Action) -> Candidate:
        candidate, passing = self.call_candidate(action), candidate_for(action, self.analysis, None)
        if self.position.is_riichi:
            score = weighed(call_features(self.position, self.danger, candidate, passing), CALL)
        else:
            margin = self.position.style.margins[action.move]
            # Without the call a discard is due as well, though perhaps a safer one.
            score = (
                candidate.prospect.worth
                - margin * passing.prospect.worth
                - self._loss(candidate) / 2
            )
            if self.position.style.stays_ready and candidate.shanten and self._can_win(passing):
                score = -_NUDGE
        for_draw = self.position.is_riichi and self.position.turns <= 3 and candidate.shanten == 0
        if score > 0 and not for_draw and self.loses_the_win(candidate):
            score = -_NUDGE
        return candidate._replace(score=score)

    def _plain(self, action: Action) -> Candidate:
        candidate = candidate_for(action, self.analysis, None)
        if action.move is Move.NINE_TERMINALS:
            hopeless = (
                self.analysis.holding.measure(Target("orphans")).now[0] > _ORPHANS_WORTH_PLAYING
            )
            return candidate._replace(score=ALWAYS / 2 if hopeless else -ALWAYS)
        return candidate._replace(score=ALWAYS if action.move in (Move.WIN, Move.TENPAI) else 0.0)
