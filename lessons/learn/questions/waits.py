"""Ready hands, and how far a hand is from being one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import explain, pictures, words
from simulators.display.sentences import say
from simulators.display.words.readiness import READY, ReadyWords
from simulators.engine.distance import outlook
from simulators.engine.hands import Hand
from simulators.engine.readings import ALL_SHAPES, Shapes, WaitKind, wait_kind, winning_readings
from simulators.engine.tiles import PLAYING, Tile, Tiles
from simulators.engine.waits import shape_waits, wait_kinds, waits

from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict, tile_choices
from .sets import nearest_win, with_other_shapes

# A small example of each wait: the tiles held.
_EXAMPLES = {
    "two_sided": "45p",
    "closed": "46p",
    "edge": "12p",
    "pair": "4p",
    "two_pairs": "44p77s",
}


def completed(hand: Hand, tile: Tile, shapes: Shapes = ALL_SHAPES) -> Markup:
    reading = winning_readings(hand.plus(tile), tile, shapes)[0]
    caption = Markup("%s %s") % (pictures.tiles([tile]), words.WAITS[wait_kind(reading)])
    return parts.paragraph(caption) + pictures.reading(reading)


def _unfinished_part() -> Markup:
    return say(_("Set the finished sets aside. What do the other tiles lack?"))


@dataclass(frozen=True)
class FindWaits(Question):
    """Pick all the waits or, if `options` is given, any one wait among those tiles."""

    hand: Hand
    shapes: Shapes
    options: Tiles = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "control", Control.TILE if self.options else Control.TILES)

    @cached_property
    def tiles(self) -> Tiles:
        suits = {tile.suit for tile in self.hand.concealed + self.waits}
        return self.options or tuple(tile for tile in PLAYING if tile.suit in suits)

    @cached_property
    def waits(self) -> Tiles:
        return waits(self.hand, self.shapes)

    def prompt(self) -> Markup:
        if self.options:
            return say(_("Tap a tile that completes this hand."))
        return say(_("Tap every tile that would complete this hand."))

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.hand))

    def caption(self) -> str:
        return _("Choose from these")

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.tiles)

    def judge(self, answer: Answer) -> Verdict:
        chosen = parts.picked(answer, self.tiles)
        if wrong := [tile for tile in chosen if tile not in self.waits]:
            if wrong[0] in shape_waits(self.hand.concealed, self.shapes):
                text = _("You hold all four of %(tile)s, so another cannot come.")
            else:
                text = _("With %(tile)s, the hand is still not complete.")
            return Verdict(False, [say(text, tile=wrong[0])])
        missing = 0 if self.options else len(self.waits) - len(chosen)
        return Verdict(not missing, [parts.still_missing(missing)] if missing else [])

    def solution(self) -> Answer:
        return parts.indexes(self.tiles, self.waits)[: 1 if self.options else None]

    def hint(self) -> Markup:
        if len(self.waits) > 2:
            return say(_("Split the tiles in more than one way. Each way can add waits."))
        return with_other_shapes(_unfinished_part(), self.hand, self.shapes)

    def working(self) -> Markup:
        return Markup().join(completed(self.hand, tile, self.shapes) for tile in self.waits)


@dataclass(frozen=True)
class NameWait(Question):
    hand: Hand

    @cached_property
    def kinds(self) -> list[WaitKind]:
        return [kind for tile in waits(self.hand) for kind in wait_kinds(self.hand, tile)]

    def prompt(self) -> Markup:
        return say(_("What kind of wait is this?"))

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.hand))

    def choices(self) -> Sequence[Choice]:
        return [Choice(kind, words.WAITS[kind]) for kind in _EXAMPLES]

    def judge(self, answer: Answer) -> Verdict:
        reasons = [say(_("This hand waits on %(tiles)s."), tiles=waits(self.hand))]
        if answer[0] in self.kinds:
            return Verdict(True, reasons)
        example = pictures.tiles(_EXAMPLES[answer[0]])
        text = _("The wait that you chose looks like this: %(tiles)s")
        return Verdict(False, [say(text, tiles=example), *reasons])

    def solution(self) -> Answer:
        return (str(self.kinds[0]),)

    def hint(self) -> Markup:
        return _unfinished_part()

    def working(self) -> Markup:
        return Markup().join(completed(self.hand, tile) for tile in waits(self.hand))


@dataclass(frozen=True)
class DistanceToReady(Question):
    hand: Hand
    shapes: Shapes
    wording: ReadyWords = READY

    @cached_property
    def shanten(self) -> int:
        return outlook(self.hand, self.shapes).shanten

    def prompt(self) -> Markup:
        return say(self.wording.how_far)

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.hand))

    def choices(self) -> Sequence[Choice]:
        most = max(self.shanten, 3 if len(self.hand.concealed) <= 7 else 5)
        return [
            Choice(str(count), explain.distance(count, self.wording)) for count in range(most + 1)
        ]

    def judge(self, answer: Answer) -> Verdict:
        useful = tuple(tile for tile, n in outlook(self.hand, self.shapes).useful.items() if n)
        if self.shanten == 0:
            text = _("This hand waits on %(tiles)s.")
        elif int(answer[0]) > self.shanten:
            text = _("The hand is closer than that. Try adding one of these: %(tiles)s")
        elif int(answer[0]) < self.shanten:
            text = _("The hand is further away than that. It first needs one of these: %(tiles)s")
        else:
            text = _("Any of these brings the hand closer: %(tiles)s")
        return Verdict(answer == self.solution(), [say(text, tiles=useful)])

    def solution(self) -> Answer:
        return (str(self.shanten),)

    def hint(self) -> Markup:
        return say(self.wording.how_to_count)

    def working(self) -> Markup:
        return nearest_win(self.hand, self.shapes)
