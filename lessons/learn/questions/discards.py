"""Choosing a discard."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from simulators.display import explain, pictures
from simulators.display.sentences import say
from simulators.display.words.readiness import READY, ReadyWords
from simulators.engine.distance import FREE, Limits, Outlook, discard_table, ranked
from simulators.engine.hands import Hand
from simulators.engine.readings import Shapes
from simulators.engine.tiles import Tile, Tiles
from simulators.engine.waits import is_safe_by_furiten

from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict, tile_choices

ROWS_SHOWN = 4


def _useful(view: Outlook) -> Tiles:
    return tuple(tile for tile, left in view.useful.items() if left)


@dataclass(frozen=True)
class ChooseDiscard(Question):
    """Get as close to ready as can be, within a plan; if `widest`, with the most useful tiles."""

    hand: Hand
    shapes: Shapes
    widest: bool = False
    plan: Limits = FREE
    wording: ReadyWords = READY
    control = Control.TILE

    @cached_property
    def table(self) -> dict[Tile, Outlook]:
        return discard_table(self.hand, self.shapes, limits=self.plan)

    @cached_property
    def best(self) -> tuple[Tile, Outlook]:
        return ranked(self.table)[0]

    def is_best(self, tile: Tile) -> bool:
        view, best = self.table[tile], self.best[1]
        return view.merit == best.merit if self.widest else view.shanten == best.shanten

    def prompt(self) -> Markup:
        if not self.plan.chows:
            return say(_("Aim for all pungs. Tap a tile to discard."))
        if self.plan != FREE:
            return say(_("Aim for mixed one suit. Tap a tile to discard."))
        if self.widest:
            return say(
                _(
                    "Tap the discard that keeps your hand closest to winning, with the most "
                    "useful tiles."
                )
            )
        if self.best[1].shanten == 0:
            return say(_("Discard a tile so that you need just one more."))
        return say(_("Tap the discard that keeps your hand closest to winning."))

    def scene(self) -> Scene:
        return Scene(rows=parts.declared_rows(self.hand))

    def caption(self) -> str:
        return parts.hand_caption(self.hand)

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.hand.concealed)

    def judge(self, answer: Answer) -> Verdict:
        (tile,) = parts.picked(answer, self.hand.concealed)
        view, best = self.table[tile], self.best[1]
        if self.plan == FREE and not self.widest and best.shanten == 0 < view.shanten:
            # The task was put without the word "ready", which the first lesson has yet to teach.
            text = _(
                "Without %(tile)s you still need two tiles. Another discard leaves just one to "
                "find."
            )
            return Verdict(False, [say(text, tile=tile)])
        reasons = [self._leaves(tile, view.shanten)]
        if self.plan != FREE:
            reasons.append(say(_("This count includes only hands that fit your plan.")))
        if view.shanten > best.shanten:
            return Verdict(False, [*reasons, self._better(best.shanten)])
        if self.widest or view.shanten == 0:
            text = _("Useful tiles: %(tiles)s. Copies left: %(count)s.")
            text = text if self.widest else _("This hand waits on %(tiles)s.")
            reasons.append(say(text, tiles=_useful(view), count=view.left))
        if not self.is_best(tile):
            text = ngettext(
                "Another discard leaves %(count)s useful tile.",
                "Another discard leaves %(count)s useful tiles.",
                best.left,
            )
            reasons.append(say(text, count=best.left))
        return Verdict(self.is_best(tile), reasons)

    def _leaves(self, tile: Tile, shanten: int) -> Markup:
        text = self.wording.away_after_discard(shanten) if shanten else self.wording.after_discard
        return say(text, tile=tile, count=shanten)

    def _better(self, shanten: int) -> Markup:
        if not shanten:
            return say(self.wording.after_better_discard)
        return say(self.wording.away_after_better_discard(shanten), count=shanten)

    def solution(self) -> Answer:
        return parts.indexes(self.hand.concealed, [self.best[0]])[:1]

    def hint(self) -> Markup:
        if self.plan != FREE:
            return say(
                _("Let go of a tile that has no place in your plan, even if it is in a set.")
            )
        if self.widest:
            return say(_("For each discard, count the tiles that would then bring you closer."))
        return say(_("Keep sets, pairs and neighbours. Look for the tile that you can spare."))

    def working(self) -> Markup:
        if not self.widest:
            return Markup()
        item = Markup("%s <small>%s</small> %s")
        rows = [
            (
                item
                % (
                    pictures.tile(tile),
                    explain.distance(view.shanten, self.wording),
                    pictures.tiles(_useful(view)),
                ),
                explain.tile_count(view.left),
            )
            for tile, view in ranked(self.table)[:ROWS_SHOWN]
        ]
        caption = say(_("The best discards, and the useful tiles that each leaves:"))
        return parts.paragraph(caption) + parts.lines(rows)


@dataclass(frozen=True)
class SafeTile(Question):
    """`pond` is the riichi player's; `passed` has been discarded by others since the riichi."""

    hand: Hand
    pond: Tiles
    passed: Tiles = ()
    control = Control.TILE

    def is_safe(self, tile: Tile) -> bool:
        return is_safe_by_furiten(tile, self.pond + self.passed)

    def prompt(self) -> Markup:
        return say(_("An opponent is in riichi. Discard a tile that is certainly safe."))

    def scene(self) -> Scene:
        rows: list[parts.Row] = [(_("Discards of the player in riichi"), parts.row(self.pond))]
        if self.passed:
            rows.append((_("Discarded by others since the riichi"), parts.row(self.passed)))
        return Scene(rows=rows)

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.hand.concealed)

    def _reason(self, tile: Tile) -> Markup:
        if any(tile.kind == other.kind for other in self.pond):
            text = _(
                "That player discarded %(tile)s, and would be furiten if waiting on this tile."
            )
        elif self.is_safe(tile):
            text = _("That player let %(tile)s pass after riichi, and so cannot call ron on it.")
        else:
            text = _(
                "That player has neither discarded %(tile)s nor let it pass, and could win on it."
            )
        return say(text, tile=tile)

    def judge(self, answer: Answer) -> Verdict:
        (tile,) = parts.picked(answer, self.hand.concealed)
        return Verdict(self.is_safe(tile), [self._reason(tile)])

    @property
    def safe(self) -> Tiles:
        return tuple(filter(self.is_safe, dict.fromkeys(self.hand.concealed)))

    def solution(self) -> Answer:
        return parts.indexes(self.hand.concealed, self.safe)[:1]

    def hint(self) -> Markup:
        return say(_("Look for a tile of yours among the discards."))

    def working(self) -> Markup:
        return parts.paragraph(say(_("Safe in your hand: %(tiles)s"), tiles=self.safe))
