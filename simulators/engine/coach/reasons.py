"""Why an action is good, measured against the other legal ones."""

from collections.abc import Iterator

from ..judgement.candidates import Candidate
from ..judgement.ranking import Judgement
from ..judgement.ready import scores_by_wait
from ..judgement.targets import tiles_in
from ..table import Move
from ..table.actions import CALLS, DISCARDS, OWN_KANS
from .advice import Note

_PLAIN = {Move.WIN: "win", Move.TENPAI: "show_tenpai"}
_NO_PLAN = ("", "riichi", "concealed")
_CLEARLY_SAFER, _SOMEWHAT_SAFER = 0.015, 0.005
_RISKY = 0.08


class Reasons:
    """The first choice always has a reason; the others have whichever are true of them."""

    def __init__(self, judgement: Judgement, candidates: list[Candidate]) -> None:
        self.judgement, self.position, self.candidates = judgement, judgement.position, candidates
        self.discards = [one for one in candidates if one.action.move is Move.DISCARD]
        self.fastest = min(self.discards, key=_speed, default=None)

    def of(self, candidate: Candidate) -> tuple[Note, ...]:
        move, first = candidate.action.move, candidate is self.candidates[0]
        if len(self.candidates) == 1:
            return (Note("forced"),)
        if move in _PLAIN:
            return (Note(_PLAIN[move]),)
        if move in DISCARDS:
            return tuple(self._discard(candidate))
        if move is Move.KAN or move in OWN_KANS:
            return (Note("kan_is_free"),) if first else ()
        if move in CALLS:
            return tuple(self._call(candidate))
        if move is Move.NINE_TERMINALS:
            return (Note("hopeless_hand"),) if first else ()
        return (self._pass(candidate),) if first else ()

    def _discard(self, candidate: Candidate) -> Iterator[Note]:
        first, tile, fastest = candidate is self.candidates[0], candidate.discard, self.fastest
        assert tile
        assert fastest
        if candidate.action.move is Move.RIICHI:
            has_yaku = all(one.wins for one in scores_by_wait(candidate).values())
            yield Note("riichi_for_value" if has_yaku else "riichi_for_yaku")
        elif first and candidate.action._replace(move=Move.RIICHI) in self.judgement.view.legal:
            yield Note("stay_quiet")
        is_fastest = _speed(candidate) == _speed(fastest)
        if candidate.shanten == 0:
            yield Note("ready", tiles_in(candidate.helps), candidate.left)
        elif is_fastest:
            yield Note("most_useful", tiles_in(candidate.helps), candidate.left)
        route = candidate.prospect.route
        if first and self._is_safe_by_choice(candidate):
            yield Note("safe_against_riichi")
        elif first and not is_fastest:
            yield self._instead_of(candidate, fastest)
        elif _is_off_plan(candidate):
            yield Note("follows_plan", route.tiles, key=route.key)
        if self.position.is_isolated(tile):
            yield Note("isolated", (tile,))
        danger = self.judgement.danger
        if first and danger.against_riichi(tile):
            others = (one.action.tiles[0] for one in self.discards)
            if safe := tuple(other for other in others if not danger.against_riichi(other)):
                yield Note("pushes", safe)
        elif first and danger.against_open(tile) >= _RISKY:
            calm = [one for one in self.discards if one.risk < candidate.risk / 4]
            if calm:
                yield Note("pushes_open", tuple(one.action.tiles[0] for one in calm))

    def _is_safe_by_choice(self, candidate: Candidate) -> bool:
        """Whether no riichi can win on this discard, though one could on another."""
        risk = self.judgement.danger.against_riichi
        others = (one.action.tiles[0] for one in self.discards)
        return not risk(candidate.action.tiles[0]) and any(map(risk, others))

    def _instead_of(self, candidate: Candidate, fastest: Candidate) -> Note:
        kept, position = fastest.discard, self.position
        assert kept
        assert candidate.discard
        safer = fastest.risk - candidate.risk >= _CLEARLY_SAFER
        if safer and self.judgement.danger.riichi:
            return Note("defends", (kept,))
        if position.dora_in(kept) > position.dora_in(candidate.discard):
            return Note("keeps_value", (kept,))
        route = candidate.prospect.route
        on_fastest = candidate.analysis.prospect(route, kept)
        served = (candidate.prospect.missing, -position.left(candidate.prospect.helps))
        if route.key not in _NO_PLAN and served < (
            on_fastest.missing,
            -position.left(on_fastest.helps),
        ):
            return Note("follows_plan", route.tiles, key=route.key)
        if safer:
            return Note("defends", (kept,))
        # In Hong Kong the plan, and not the shape, is what makes a slower discard better.
        for_plan = _is_off_plan(candidate) or (route.key not in _NO_PLAN and not position.is_riichi)
        if for_plan and kept not in position.scoring:
            return Note("follows_plan", route.tiles, key=route.key)
        if not position.is_riichi and fastest.risk - candidate.risk >= _SOMEWHAT_SAFER:
            return Note("defends", (kept,))
        if not kept.is_honour:
            return Note("better_shape", (kept,))
        within_reach = (
            candidate.analysis.holding.counts[kept.kind] + position.unseen[kept.kind] >= 3
        )
        if within_reach and kept in position.scoring:
            return Note("keeps_value", (kept,))
        if within_reach and route.key not in _NO_PLAN and route.target.allowed >> kept.kind & 1:
            return Note("follows_plan", route.tiles, key=route.key)
        return Note("keeps_safe_tile", (kept,))

    def _call(self, candidate: Candidate) -> Iterator[Note]:
        meld, route = candidate.analysis.holding.melds[-1], candidate.prospect.route
        scores = meld.tiles[0] in self.position.scoring
        if scores:
            yield Note("call_scores", meld.tiles)
        advances = self._advances(candidate)
        if advances and not route.short:
            yield Note("call_advances", meld.tiles, candidate.prospect.missing - 1)
        elif candidate is self.candidates[0] and not scores:
            if candidate.shanten == 0 or route.key in _NO_PLAN:
                code = "ready" if candidate.shanten == 0 else "most_useful"
                yield Note(code, tiles_in(candidate.helps), candidate.left)
            else:
                yield Note("follows_plan", route.tiles, key=route.key)

    def _advances(self, call: Candidate) -> bool:
        analysis = self.judgement.analysis
        return call.prospect.missing < analysis.best(None).missing

    def _pass(self, passing: Candidate) -> Note:
        calls = [one for one in self.candidates if one.action.move in CALLS]
        helpful = [one for one in calls if one.shanten < passing.shanten or self._advances(one)]
        if not helpful:
            return Note("pass_no_gain")
        return Note("pass_defends" if self.judgement.danger.riichi else "pass_keeps_value")


def _is_off_plan(candidate: Candidate) -> bool:
    route, tile = candidate.prospect.route, candidate.action.tiles[0]
    return route.key not in _NO_PLAN and not route.target.allowed >> tile.kind & 1


def _speed(candidate: Candidate) -> tuple[int, int]:
    return candidate.shanten, -candidate.left
