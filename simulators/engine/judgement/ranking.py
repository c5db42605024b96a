"""Every legal action of a view, best first."""

from ..claims import barred_discards
from ..hands import Meld, MeldKind
from ..riichi.points import MANGAN
from ..table import Action, Move, View
from ..table.actions import CALLS, OWN_KANS
from ..tiles import Tile, without
from .candidates import NUDGE, Candidate, candidate_for
from .position import Position
from .prospects import HandAnalysis
from .ready import scores_by_wait
from .safety import Danger
from .styles import PLAIN
from .tactics_by_game import tactics_for
from .targets import Target

ALWAYS = 1000.0
_ORPHANS_WORTH_PLAYING = 3


class Judgement:
    """With `defend` off, the opponents' hands are ignored and the plain style is played."""

    def __init__(self, view: View, *, defend: bool = True) -> None:
        self.view, self.tactics = view, tactics_for(view.rules)
        self.position = Position(view, self.tactics, self.tactics.best_style() if defend else PLAIN)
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
        scores = (
            self.tactics.discard_scores(self.analysis, self.danger, candidates)
            if candidates
            else []
        )
        scored = zip(candidates, scores, strict=True)
        return {one.action.tiles[0]: one._replace(score=score) for one, score in scored}

    def _riichi(self, action: Action, quiet: Candidate) -> Candidate:
        """Declare, unless the wait is dead or poor, or the hand is big and can win without it."""
        waits = scores_by_wait(quiet).values()
        big = all(one.wins and one.value >= MANGAN.han for one in waits)
        furiten = quiet.helps & (self.position.pond | 1 << action.tiles[0].kind)
        poor = quiet.left <= (5 if furiten else 1) or not self.position.turns
        score = quiet.score + (-NUDGE if big or poor else NUDGE)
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
        barred = barred_discards(meld, rules)
        tiles = [tile for tile in dict.fromkeys(rest) if tile.plain not in barred]
        tile = max(tiles, key=lambda one: analysis.best(one).worth)
        return candidate_for(action, analysis, tile, self.risk(tile))

    def loses_the_win(self, call: Candidate) -> bool:
        """Whether the call sets a valid win back, or leaves it two or more tiles out of the way."""
        after = call.analysis.nearest_win()
        detour = after - call.analysis.distance(None)[0]
        before = self.analysis.nearest_win()
        return detour > 0 and (after > before or (detour > 1 and after == before))

    def _call(self, action: Action) -> Candidate:
        candidate, passing = self.call_candidate(action), candidate_for(action, self.analysis, None)
        score = self.tactics.call_score(self.danger, candidate, passing)
        if (
            score > 0
            and not self.tactics.is_worth_a_lost_win(candidate)
            and self.loses_the_win(candidate)
        ):
            score = -NUDGE
        return candidate._replace(score=score)

    def _plain(self, action: Action) -> Candidate:
        candidate = candidate_for(action, self.analysis, None)
        if action.move is Move.NINE_TERMINALS:
            hopeless = (
                self.analysis.holding.measure(Target("orphans")).now[0] > _ORPHANS_WORTH_PLAYING
            )
            return candidate._replace(score=ALWAYS / 2 if hopeless else -ALWAYS)
        return candidate._replace(score=ALWAYS if action.move in (Move.WIN, Move.TENPAI) else 0.0)
