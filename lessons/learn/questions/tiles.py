"""Telling tiles apart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.display.tile_names import tile_name
from simulators.display.words.common import Text
from simulators.engine.hands import Hand
from simulators.engine.riichi.dora import dora_among, dora_of
from simulators.engine.tiles import PLAYING, Tile, Tiles

from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict, tile_choices

_NUMERALS = "一二三四五六七八九"
_HONOUR_SIGNS = "東南西北 發中"


def appearance(tile: Tile) -> str:
    """What the face shows, for a screen reader that must not be told its name."""
    if tile.suit == "m":
        return _("a tile with the sign %(sign)s above a red sign") % {
            "sign": _NUMERALS[tile.rank - 1]
        }
    if tile.is_honour:
        sign = _HONOUR_SIGNS[tile.rank - 1].strip()
        return _("a tile with the sign %(sign)s") % {"sign": sign} if sign else _("an empty frame")
    if tile.suit == "p":
        text = ngettext("a tile with %(count)s ring", "a tile with %(count)s rings", tile.rank)
    elif tile.rank == 1:
        return _("a tile with a bird")
    else:
        text = ngettext("a tile with %(count)s stick", "a tile with %(count)s sticks", tile.rank)
    return text % {"count": tile.rank}


def how_to_read(tile: Tile) -> Markup:
    if tile.is_dragon:
        text = _("The dragons are white, green and red: %(tiles)s")
    elif tile.is_wind:
        text = _("The winds are East, South, West and North: %(tiles)s")
    else:
        text = _("This suit runs from 1 to 9: %(tiles)s")
    return say(text, tiles=family(tile))


def family(tile: Tile) -> Tiles:
    return tuple(t for t in PLAYING if (t.suit, t.is_dragon) == (tile.suit, tile.is_dragon))


@dataclass(frozen=True)
class NameTile(Question):
    tile: Tile
    options: Tiles

    def prompt(self) -> Markup:
        return say(_("Which tile is this?"))

    def scene(self) -> Scene:
        face = Markup('<span class="t t%s" role="img" aria-label="%s"></span>')
        alone = Markup('<span class="lone-tile no-index">%s</span>')
        return Scene(rows=[("", alone % (face % (str(self.tile), appearance(self.tile))))])

    def choices(self) -> Sequence[Choice]:
        return [Choice(str(tile), tile_name(tile)) for tile in self.options]

    def judge(self, answer: Answer) -> Verdict:
        chosen = Tile.of(answer[0])
        if chosen == self.tile:
            return Verdict(True)
        return Verdict(False, [say(_("That name belongs to another tile: %(tile)s."), tile=chosen)])

    def solution(self) -> Answer:
        return (str(self.tile),)

    def hint(self) -> Markup:
        return how_to_read(self.tile)

    def working(self) -> Markup:
        return parts.paragraph(self.hint())


class Wanted(NamedTuple):
    """A sort of tile to look for. `example` fills %(tiles)s in the hint."""

    prompt: Text
    test: Callable[[Tile], bool]
    hint: Text
    example: Tiles = ()


@dataclass(frozen=True)
class FindTiles(Question):
    tiles: Tiles
    wanted: Wanted
    shown: Callable[[], Scene] = field(default=Scene)
    control = Control.TILES

    def prompt(self) -> Markup:
        return say(self.wanted.prompt)

    def scene(self) -> Scene:
        return self.shown()

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.tiles)

    def judge(self, answer: Answer) -> Verdict:
        chosen = parts.picked(answer, self.tiles)
        if wrong := [tile for tile in dict.fromkeys(chosen) if tile not in self.found]:
            # Translators: %(name)s is the name of that tile.
            text = _("Leave out %(tile)s (%(name)s).")
            return Verdict(False, [say(text, tile=t, name=tile_name(t)) for t in wrong[:3]])
        missing = len(self.solution()) - len(chosen)
        return Verdict(not missing, [parts.still_missing(missing)] if missing else [])

    @cached_property
    def found(self) -> Tiles:
        return tuple(filter(self.wanted.test, self.tiles))

    def solution(self) -> Answer:
        return parts.indexes(self.tiles, self.found)

    def hint(self) -> Markup:
        return say(self.wanted.hint, tiles=self.wanted.example)


@dataclass(frozen=True)
class FindDora(Question):
    """Pick the dora from the hand or, without a hand, from the indicator's family of tiles."""

    indicators: Tiles
    hand: Hand | None = None
    red_fives: bool = True  # whether the rules have them

    def __post_init__(self) -> None:
        object.__setattr__(self, "control", Control.TILES if self.hand else Control.TILE)

    @property
    def tiles(self) -> Tiles:
        return self.hand.concealed if self.hand else family(self.indicators[0])

    def prompt(self) -> Markup:
        if self.hand:
            text = _("Tap every dora in your hand. Red fives count too.")
            return say(text if self.red_fives else _("Tap every dora in your hand."))
        return say(_("Tap the tile that this indicator makes dora."))

    def scene(self) -> Scene:
        return Scene(rows=parts.indicator_rows(self.indicators))

    def caption(self) -> str:
        return _("Your hand") if self.hand else _("Choose from these")

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.tiles)

    def judge(self, answer: Answer) -> Verdict:
        if wrong := [index for index in answer if index not in self.solution()]:
            tile = parts.picked(tuple(wrong), self.tiles)[0]
            needed = next(one for one in PLAYING if dora_of(one) == tile.plain)
            text = _("%(tile)s would be dora only if the indicator were %(indicator)s.")
            return Verdict(False, [say(text, tile=tile, indicator=needed)])
        if missing := len(self.solution()) - len(answer):
            return Verdict(False, [parts.still_missing(missing)])
        return Verdict(True)

    def solution(self) -> Answer:
        reds = (tile for tile in self.tiles if tile.red)
        return parts.indexes(self.tiles, (*dora_among(self.tiles, self.indicators), *reds))

    def hint(self) -> Markup:
        text = _("Take the tile after the indicator. After the last comes the first: %(tiles)s")
        return say(text, tiles=family(self.indicators[0]))

    def working(self) -> Markup:
        text = _("%(indicator)s points to %(tile)s.")
        found = [say(text, indicator=one, tile=dora_of(one)) for one in self.indicators]
        found += [say(_("%(tile)s is a red five."), tile=tile) for tile in self.tiles if tile.red]
        return Markup().join(map(parts.paragraph, found))
