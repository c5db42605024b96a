"""Why an action is good, measured against the other legal ones."""

from collections.abc import Iterator

from ..judgement.candidates import Candidate
from ..judgement.ranking import Judgement
from ..judgement.targets import tiles_in
from ..table import Move
from ..table.actions import CALLS, DISCARDS, OWN_KANS
from .advice import Note
from .differences import CLEARLY_SAFER

_PLAIN = {Move.WIN: "win", Move.TENPAI: "show_tenpai"}
_IF_BEST = {Move.NINE_TERMINALS: "hopeless_hand", Move.NOTEN: "ends_game"}
NO_PLAN = ("", "riichi", "concealed")
_SOMEWHAT_SAFER = 0.005
_FAR_SAFER = 0.04  # then safety is the reason, even if the tile that stays is a dora
_RISKY = 0.08  # about as much as a middle tile against a riichi
# With fewer draws to come, no tile is kept for later.
_LATER = 3


class Reasons:
    """The first choice always has a reason; the others have whichever are true of them."""

    def __init__(self, judgement: Judgement, options: list[Candidate]) -> None:
        self.judgement, self.position, self.options = judgement, judgement.position, options
        self.discards = [one for one in options if one.action.move is Move.DISCARD]
        self.fastest = min(self.discards, key=_speed, default=None)

    def of(self, option: Candidate) -> tuple[Note, ...]:
        move, first = option.action.move, option is self.options[0]
        if len(self.options) == 1:
            return (Note("forced"),)
        if move in _PLAIN:
            return (Note(_PLAIN[move]),)
        if move in DISCARDS:
            return tuple(self._discard(option))
        if move is Move.KAN or move in OWN_KANS:
            return (Note("kan_is_free"),) if first else ()
        if move in CALLS:
            return tuple(self._call(option))
        if move in _IF_BEST:
            return (Note(_IF_BEST[move]),) if first else ()
        return (self._pass(option),) if first else ()

    def _discard(self, option: Candidate) -> Iterator[Note]:
        first, tile, fastest = option is self.options[0], option.discard, self.fastest
        assert tile
        assert fastest
        if option.action.move is Move.RIICHI:
            has_yaku = all(one.wins for one in option.waits.values())
            yield Note("riichi_for_value" if has_yaku else "riichi_for_yaku")
        elif first and option.action._replace(move=Move.RIICHI) in self.judgement.view.legal:
            yield Note("stay_quiet")
        is_fastest = _speed(option) == _speed(fastest)
        if option.shanten == 0:
            yield Note("ready", tiles_in(option.helps), option.left)
        elif is_fastest and not (self.position.tactics.plays_by_plan and _is_off_plan(option)):
            yield Note("most_useful", tiles_in(option.helps), option.left)
        route = option.prospect.route
        if first and self._is_safe_by_choice(option):
            yield Note("safe_against_riichi")
        elif first and not is_fastest:
            yield self._instead_of(option, fastest)
        elif _is_off_plan(option):
            yield Note("follows_plan", route.tiles, key=route.key)
        if self.position.is_isolated(tile):
            yield Note("isolated", (tile,))
        danger = self.judgement.danger
        if first and danger.against_riichi(tile) >= CLEARLY_SAFER:
            others = (one.action.tiles[0] for one in self.discards)
            if safe := tuple(other for other in others if not danger.against_riichi(other)):
                yield Note("pushes", safe)
        elif first and danger.against_open(tile) >= _RISKY:
            calm = [one for one in self.discards if one.risk < option.risk / 4]
            if calm:
                yield Note("pushes_open", tuple(one.action.tiles[0] for one in calm))

    def _is_safe_by_choice(self, option: Candidate) -> bool:
        """Whether no riichi can win on this discard, though one could on another."""
        risk = self.judgement.danger.against_riichi
        others = (one.action.tiles[0] for one in self.discards)
        return not risk(option.action.tiles[0]) and any(map(risk, others))

    def _instead_of(self, option: Candidate, fastest: Candidate) -> Note:
        kept, position = fastest.discard, self.position
        assert kept
        assert option.discard
        safer = fastest.risk - option.risk >= CLEARLY_SAFER
        if fastest.risk > option.risk and not option.estimate.win:
            return Note("out_of_time")
        if (safer and self.judgement.danger.riichi) or fastest.risk - option.risk >= _FAR_SAFER:
            return Note("defends", (kept,))
        if position.dora_in(kept) > position.dora_in(option.discard):
            return Note("keeps_value", (kept,))
        route = option.prospect.route
        on_fastest = option.analysis.prospect(route, kept)
        served = (option.prospect.missing, -position.left(option.prospect.helps))
        if route.key not in NO_PLAN and served < (
            on_fastest.missing,
            -position.left(on_fastest.helps),
        ):
            return Note("follows_plan", route.tiles, key=route.key)
        if safer:
            return Note("defends", (kept,))
        by_plan = position.tactics.plays_by_plan
        for_plan = _is_off_plan(option) or (route.key not in NO_PLAN and by_plan)
        if for_plan and kept not in position.scoring:
            return Note("follows_plan", route.tiles, key=route.key)
        if by_plan and fastest.risk - option.risk >= _SOMEWHAT_SAFER:
            return Note("defends", (kept,))
        if not kept.is_honour:
            return Note("better_shape", (kept,))
        within_reach = option.analysis.holding.counts[kept.kind] + position.unseen[kept.kind] >= 3
        if within_reach and kept in position.scoring:
            return Note("keeps_value", (kept,))
        if within_reach and route.key not in NO_PLAN and route.target.allowed >> kept.kind & 1:
            return Note("follows_plan", route.tiles, key=route.key)
        if position.turns >= _LATER:
            return Note("keeps_safe_tile", (kept,))
        return Note("defends" if fastest.risk > option.risk else "better_shape", (kept,))

    def _call(self, option: Candidate) -> Iterator[Note]:
        meld, route = option.analysis.holding.melds[-1], option.prospect.route
        scores = meld.tiles[0] in self.position.scoring
        if scores:
            yield Note("call_scores", meld.tiles)
        advances = self._advances(option)
        if advances and not route.short:
            yield Note("call_advances", meld.tiles, option.prospect.missing - 1)
        elif option is self.options[0] and not scores:
            if option.shanten == 0 or route.key in NO_PLAN:
                code = "ready" if option.shanten == 0 else "most_useful"
                yield Note(code, tiles_in(option.helps), option.left)
            else:
                yield Note("follows_plan", route.tiles, key=route.key)

    def _advances(self, call: Candidate) -> bool:
        analysis = self.judgement.analysis
        return call.prospect.missing < analysis.best(None).missing

    def _pass(self, passing: Candidate) -> Note:
        calls = [one for one in self.options if one.action.move in CALLS]
        missing = passing.shanten + 1
        helpful = [c for c in calls if c.analysis.distance(None)[0] < missing or self._advances(c)]
        if not helpful:
            return Note("pass_no_gain")
        return Note("pass_defends" if self.judgement.danger.riichi else "pass_keeps_value")


def _is_off_plan(option: Candidate) -> bool:
    route, tile = option.prospect.route, option.action.tiles[0]
    return route.key not in NO_PLAN and not route.target.allowed >> tile.kind & 1


def _speed(option: Candidate) -> tuple[int, int]:
    return option.shanten, -option.left
