"""Sets, and hands made of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from simulators.display import pictures
from simulators.display.sentences import say
from simulators.engine.distance import discard_table, must_discard, outlook, ranked
from simulators.engine.hands import HAND_SIZE, Hand, is_alike, is_run
from simulators.engine.readings import Shapes, readings
from simulators.engine.tiles import Tiles, ordered

from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict, tile_choices

SET_RULE = gettext_lazy("A set is three alike, or three in a row in one suit.")
HAND_RULE = gettext_lazy("Set one pair aside. All the other tiles must make sets of three.")
_HAND_RULE_BESIDE_SETS = gettext_lazy(
    "Each set on the table is finished, even one of four tiles. The tiles in your"
    " hand must make one pair, and sets of three."
)


def with_other_shapes(hint: Markup, hand: Hand, shapes: Shapes) -> Markup:
    """A hint about sets is only half the truth where the hand may also be seven pairs."""
    if shapes.seven_pairs and len(hand.concealed) >= HAND_SIZE:
        return hint + " " + say(_("Or the hand can be seven different pairs."))
    return hint


def flaw(tiles: Tiles, size: int) -> Markup | None:
    """Why these tiles are not a pair (size 2), a set (3) or four alike (4)."""
    if len(tiles) != size:
        text = _("Tiles in this group: %(count)s. It needs %(size)s.")
    elif is_alike(tiles, size) or (size == 3 and is_run(tiles)):
        return None
    elif size != 3:
        text = _("These are not alike: %(tiles)s")
    elif len({tile.suit for tile in tiles}) > 1:
        text = _("%(tiles)s is not a set: its tiles are not of one suit.")
    elif tiles[0].is_honour:
        text = _("%(tiles)s is not a set: winds and dragons never run in a row.")
    elif {1, 9} <= {tile.rank for tile in tiles}:
        text = _("%(tiles)s is not a set: a row cannot go on from 9 to 1.")
    else:
        text = _("%(tiles)s is not a set: the numbers are neither alike nor in a row.")
    return say(text, tiles=tiles, count=len(tiles), size=size)


def nearest_win(hand: Hand, shapes: Shapes) -> Markup:
    """One complete hand that is as few tiles away as any, with the missing tiles marked."""
    missing = []
    for _turn in range(outlook(hand, shapes).shanten + 1):
        if must_discard(hand):
            hand = hand.minus(ranked(discard_table(hand, shapes))[0][0])
        useful = outlook(hand, shapes).useful
        if not any(useful.values()):
            return Markup()
        missing.append(max(useful, key=useful.__getitem__))
        hand = hand.plus(missing[-1])
    shown = []
    for group in readings(hand, shapes)[0]:
        marked = []
        for tile in group.tiles:
            if tile in missing:
                missing.remove(tile)
                marked.append(tile)
        shown.append(pictures.tiles(group.tiles, marked))
    caption = say(_("One shortest way to a complete hand, with the missing tiles ringed:"))
    return parts.paragraph(caption) + parts.groups(shown)


@dataclass(frozen=True)
class PickSet(Question):
    tiles: Tiles
    size: int = 3
    control = Control.TILES

    def prompt(self) -> Markup:
        if self.size == 3:
            return say(_("Tap three tiles that make a set."))
        return say(_("Tap the pair.") if self.size == 2 else _("Tap the tiles that make a kong."))

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.tiles)

    def judge(self, answer: Answer) -> Verdict:
        reason = flaw(ordered(parts.picked(answer, self.tiles)), self.size)
        return Verdict(reason is None, [reason] if reason else [])

    def solution(self) -> Answer:
        every = combinations([choice.value for choice in self.choices()], self.size)
        return next(answer for answer in every if self.judge(answer).right)

    def hint(self) -> Markup:
        return say(SET_RULE if self.size == 3 else _("Look for tiles with exactly the same face."))


@dataclass(frozen=True)
class GroupHand(Question):
    """Split a row into sets and a pair. In `tiles`, each group's tiles must be adjacent."""

    tiles: Tiles
    control = Control.CUTS

    def prompt(self) -> Markup:
        return say(_("Split the hand into sets and a pair: tap the last tile of each group."))

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.tiles)

    def judge(self, answer: Answer) -> Verdict:
        ends = sorted({0, len(self.tiles), *(int(index) + 1 for index in answer)})
        groups = [self.tiles[start:end] for start, end in pairwise(ends)]
        for group in groups:
            if len(group) not in (2, 3):
                text = _("%(tiles)s is not one group: a set has three tiles, and a pair has two.")
                return Verdict(False, [say(text, tiles=group)])
            if reason := flaw(group, len(group)):
                return Verdict(False, [reason])
        if sum(len(group) == 2 for group in groups) != 1:
            return Verdict(False, [say(_("This hand needs exactly one pair."))])
        return Verdict(True)

    def solution(self) -> Answer:
        count = len(self.tiles)
        tries = (
            tuple(str(end - 1) for end in (*range(3, pair + 1, 3), *range(pair + 2, count + 1, 3)))
            for pair in range(0, count, 3)
        )
        return next(answer for answer in tries if self.judge(answer).right)

    def hint(self) -> Markup:
        return say(HAND_RULE)


@dataclass(frozen=True)
class IsComplete(parts.YesOrNo):
    hand: Hand
    shapes: Shapes

    def prompt(self) -> Markup:
        return say(_("Is this hand complete?"))

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.hand))

    def finding(self) -> tuple[bool, list[Markup]]:
        if found := readings(self.hand, self.shapes):
            return True, [say(_("Every tile has its place:")) + pictures.reading(found[0])]
        spare = ranked(discard_table(self.hand, self.shapes))[0][0]
        text = _("However you group it, something is left over, such as %(tile)s.")
        return False, [say(text, tile=spare)]

    def hint(self) -> Markup:
        if self.hand.melds:
            return say(_HAND_RULE_BESIDE_SETS)
        return with_other_shapes(say(HAND_RULE), self.hand, self.shapes)

    def working(self) -> Markup:
        complete = readings(self.hand, self.shapes)
        return Markup() if complete else nearest_win(self.hand, self.shapes)
