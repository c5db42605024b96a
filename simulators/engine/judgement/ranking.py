"""Every legal action of a view, best first."""

from math import inf

from ..claims import swap_tiles
from ..hands import Meld, MeldKind
from ..riichi.points import MANGAN
from ..riichi.rules import RiichiRules
from ..table import Action, Move, View
from ..table.actions import CALLS, OWN_KANS
from ..tiles import Tile, without
from .features import call_features, discard_features, weighed
from .forms import Form
from .options import Option, option_for
from .position import Position
from .prospects import Study
from .ready import scores_by_wait, value_of
from .safety import Danger
from .styles import PLAIN, best_style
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
        self.study = Study(self.position, view.hand.concealed, view.hand.melds)

    def ranked(self) -> list[Option]:
        discards = self._discards()
        options = list(discards.values())
        best = max(options, key=lambda one: one.score, default=None)
        for action in self.view.legal:
            if action.move is Move.RIICHI:
                options.append(self._riichi(action, discards[action.tiles[0]]))
            elif action.move in OWN_KANS and best:
                options.append(self._own_kan(action, best))
            elif action.move in CALLS:
                options.append(self._call(action))
            elif action.move is not Move.DISCARD:
                options.append(self._plain(action))
        return sorted(options, key=lambda one: -one.score)

    def risk(self, tile: Tile) -> float:
        return self.danger.against_riichi(tile) + self.danger.against_open(tile)

    def discard_options(self) -> list[Option]:
        return [
            option_for(action, self.study, action.tiles[0], self.risk(action.tiles[0]))
            for action in self.view.legal
            if action.move is Move.DISCARD
        ]

    def _discards(self) -> dict[Tile, Option]:
        options = self.discard_options()
        if options and self.position.is_riichi:
            features = discard_features(self.study, self.danger, options)
            scores = [weighed(found, DISCARD) for found in features]
        else:
            scores = list(map(self._expected, options, self._worths(options)))
            scores = self._loners_first(options, scores)
        scored = zip(options, scores, strict=True)
        return {one.action.tiles[0]: one._replace(score=score) for one, score in scored}

    def _loners_first(self, options: list[Option], scores: list[float]) -> list[float]:
        """Where one fan is enough, an early hand needs no plan: it sheds lone tiles first."""
        rules, position = self.view.rules, self.position
        nearest = min((one.shanten for one in options), default=0)
        if isinstance(rules, RiichiRules) or rules.minimum > 1 or nearest < _EARLY:
            return scores
        return [
            score + (one.shanten == nearest and position.is_isolated(one.action.tiles[0])) * _LONER
            for one, score in zip(options, scores, strict=True)
        ]

    def _can_win(self, option: Option) -> bool:
        return any(one.wins for one in scores_by_wait(option).values())

    def _worths(self, options: list[Option]) -> list[float]:
        """No hand counts for more than half of one that can win at once."""
        ready = [one for one in options if self.position.style.stays_ready and self._can_win(one)]
        most = max((one.prospect.worth / 2 for one in ready), default=inf)
        return [
            one.prospect.worth if one in ready else min(one.prospect.worth, most) for one in options
        ]

    def _expected(self, option: Option, worth: float) -> float:
        """Hong Kong: the hand's worth less the risk, and between equals the loneliest tile."""
        tile, keep = option.discard, 0.0
        if tile and tile.is_honour:
            scoring = len(self.position.scoring.get(tile, ()))
            keep = self.position.unseen[tile.kind] * (0.3 + scoring)
        elif tile and option.prospect.route.form.allowed >> tile.kind & 1:
            near = [t for t in option.study.holding.concealed if t.suit == tile.suit]
            keep = min(tile.rank, 10 - tile.rank, 3) + sum(
                abs(t.rank - tile.rank) < 3 for t in near
            )
        return worth * (1 - _TIE_BREAK * keep) - self._loss(option)

    def _loss(self, option: Option) -> float:
        return _CAUTION * self.danger.hong_kong_loss(option.discard) if option.discard else 0.0

    def _riichi(self, action: Action, quiet: Option) -> Option:
        """Declare, unless the wait is dead or poor, or the hand is big and can win without it."""
        waits = scores_by_wait(quiet).values()
        big = all(one.wins and value_of(one) >= MANGAN.han for one in waits)
        furiten = quiet.helps & (self.position.pond | 1 << action.tiles[0].kind)
        poor = quiet.left <= (5 if furiten else 1) or not self.position.turns
        score = quiet.score + (-_NUDGE if big or poor else _NUDGE)
        return quiet._replace(action=action, score=score)

    def _own_kan(self, action: Action, best: Option) -> Option:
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
        study = Study(self.position, without(hand.concealed, *action.tiles), melds)
        option = option_for(action, study, None)
        free = option.shanten <= best.shanten and option.prospect.missing <= best.prospect.missing
        wanted = free and not (self.danger.riichi and option.shanten > 0)
        return option._replace(score=best.score + (1 if wanted else -1))

    def call_option(self, action: Action) -> Option:
        offer, hand, rules = self.view.offer, self.view.hand, self.view.rules
        assert offer
        meld = Meld(MeldKind(action.move), (*action.tiles, offer.tile), offer.tile, offer.seat)
        rest = without(hand.concealed, *action.tiles)
        study = Study(self.position, rest, (*hand.melds, meld))
        if meld.is_kan:
            return option_for(action, study, None)
        strict = isinstance(rules, RiichiRules) and not rules.swap_calling
        barred = swap_tiles(meld) if strict else ()
        tiles = [tile for tile in dict.fromkeys(rest) if tile.plain not in barred]
        tile = max(tiles, key=lambda one: study.best(one).worth)
        return option_for(action, study, tile, self.risk(tile))

    def loses_the_win(self, call: Option) -> bool:
        """Whether a call leaves a hand that could win far off, or further off than it was."""
        after = call.study.nearest_win()
        detour = after - call.study.distance(None)[0]
        before = self.study.nearest_win()
        return detour > 0 and (after > before or (detour > 1 and after == before))

    def _call(self, action: Action) -> Option:
        option, passing = self.call_option(action), option_for(action, self.study, None)
        if self.position.is_riichi:
            score = weighed(call_features(self.position, self.danger, option, passing), CALL)
        else:
            margin = self.position.style.margins[action.move]
            # Without the call a discard is due as well, though perhaps a safer one.
            score = option.prospect.worth - margin * passing.prospect.worth - self._loss(option) / 2
            if self.position.style.stays_ready and option.shanten and self._can_win(passing):
                score = -_NUDGE
        for_draw = self.position.is_riichi and self.position.turns <= 3 and option.shanten == 0
        if score > 0 and not for_draw and self.loses_the_win(option):
            score = -_NUDGE
        return option._replace(score=score)

    def _plain(self, action: Action) -> Option:
        option = option_for(action, self.study, None)
        if action.move is Move.NINE_TERMINALS:
            hopeless = self.study.holding.measure(Form("orphans")).now[0] > _ORPHANS_WORTH_PLAYING
            return option._replace(score=ALWAYS / 2 if hopeless else -ALWAYS)
        return option._replace(score=ALWAYS if action.move in (Move.WIN, Move.TENPAI) else 0.0)
