"""Reading which tiles a riichi cannot be waiting for with two neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import explain, pictures
from simulators.display.sentences import say
from simulators.engine.suji import two_sided_waits
from simulators.engine.tiles import Tile, Tiles, without
from simulators.engine.waits import is_safe_by_furiten

from . import parts
from .at_table import AtTable
from .base import Answer, Choice, Control, Scene, Verdict, tile_choices


@dataclass(frozen=True)
class SujiTiles(AtTable):
    """The hand holds no honours, and the one riichi was the last discard at the table."""

    every: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "control", Control.TILES if self.every else Control.TILE)

    @cached_property
    def pond(self) -> Tiles:
        return tuple(one.tile for seat in self.view.seats if seat.riichi for one in seat.pond)

    def _finding(self, tile: Tile) -> tuple[bool, list[Markup]]:
        if is_safe_by_furiten(tile, self.pond):
            text = _(
                "That player discarded %(tile)s, and would be furiten if waiting on this tile."
            )
            return True, [say(text, tile=tile)]
        seen = without(self.view.seen, *self.pond) + self.view.hand.tiles
        waits = two_sided_waits(tile, self.pond, seen)
        return all(one.reason for one in waits), list(map(explain.two_sided_wait, waits))

    def _line(self, tile: Tile) -> Markup:
        return Markup("%s · %s") % (
            pictures.tiles([tile]),
            Markup(" ").join(self._finding(tile)[1]),
        )

    @cached_property
    def safe(self) -> Tiles:
        return tuple(t for t in dict.fromkeys(self.view.hand.concealed) if self._finding(t)[0])

    def prompt(self) -> Markup:
        if self.every:
            return say(
                _("Tap every tile on which the player in riichi cannot win with a two-sided wait.")
            )
        return say(_("Tap a tile on which the player in riichi cannot win with a two-sided wait."))

    def scene(self) -> Scene:
        pond = (_("Discards of the player in riichi"), parts.row(self.pond))
        return Scene(rows=[pond], table=self.view)

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.view.hand.concealed)

    def judge(self, answer: Answer) -> Verdict:
        chosen = parts.picked(answer, self.view.hand.concealed)
        if wrong := [tile for tile in dict.fromkeys(chosen) if tile not in self.safe]:
            return Verdict(False, list(map(self._line, wrong[:3])))
        missing = len(self.solution()) - len(chosen)
        return Verdict(not missing, [parts.still_missing(missing)] if missing else [])

    def solution(self) -> Answer:
        return parts.indexes(self.view.hand.concealed, self.safe)[: None if self.every else 1]

    def hint(self) -> Markup:
        return say(
            _(
                "Look for discards that are three away from your tile, and for tiles of which "
                "you can see all four."
            )
        )

    def working(self) -> Markup:
        return Markup().join(parts.paragraph(self._line(tile)) for tile in self.safe)
