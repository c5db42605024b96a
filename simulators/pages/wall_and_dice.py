from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from simulators.display.sentences import say
from simulators.display.tile_names import INITIALS
from simulators.engine.games import HONG_KONG
from simulators.engine.opening import BLOCK_TILES, Opening, dice_count
from simulators.engine.tiles import SEAT_COUNT
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules

from .simulator import Context, Simulator

STEPS = {
    "seats": (
        _("Take your seats"),
        _(
            "Everybody throws the dice, and the highest total is East and deals first. Or "
            "shuffle one tile of each wind and draw one each. South sits on East’s "
            "right, West opposite and North on the left."
        ),
    ),
    "walls": (
        _("Build the wall"),
        # Translators: %(tiles)s is a number.
        _(
            "Shuffle all %(tiles)s tiles face down. Each player builds a row of %(stacks)s "
            "stacks, two tiles high."
        ),
    ),
    "dice": (
        _("Roll the dice"),
        _(
            "The dealer rolls %(total)s and counts that far round the table, counter-clockwise, "
            "starting with their own seat as 1. The count ends at this seat: %(wind)s."
        ),
    ),
    "break": (
        _("Break the wall"),
        _(
            "That player counts stacks from the right end of their own wall, up to %(total)s, "
            "and opens a gap after the last one counted."
        ),
    ),
    "dead": (
        _("Set the dead wall apart"),
        _(
            "The seven stacks behind the gap are the dead wall; they continue round the "
            "corner if necessary. Turn up the top tile of the third stack from the gap. "
            "That tile is the dora indicator."
        ),
    ),
    "back": (
        _("Find the back of the wall"),
        _(
            "There is no dead wall. Replacements for kongs and flowers come from the back end, "
            "just behind the gap."
        ),
    ),
    "blocks": (
        _("Deal in fours"),
        _(
            "From the gap, clockwise, East takes two stacks, then South, West and North. "
            "When everyone has done this three times, each has twelve tiles."
        ),
    ),
    "last": (
        _("Deal the last tiles"),
        _(
            "Everyone takes one more tile, and the dealer takes a fourteenth. The dealer now "
            "discards. Tiles left to draw: %(live)s."
        ),
    ),
}
CELL, RADIUS = 14, 140


class DrawnTile(NamedTuple):
    """One tile of the drawing; the two layers of a stack lie side by side."""

    x: int
    y: int
    role: str
    label: object


def compute(reader: FieldReader) -> Context:
    rules = game_rules(reader, HONG_KONG)
    dice = [reader.number(f"die{n + 1}", 1, 6, (4, 3, 2)[n]) for n in range(dice_count(rules))]
    opening = Opening.of(sum(dice), rules)
    steps = [key for key in STEPS if key != ("back" if opening.dead_stacks else "dead")]
    step = reader.number("step", 1, len(steps), 1)
    if turn := {"next": 1, "previous": -(step > 1)}.get(reader.query.press.verb):
        turned = {"step": [str((step - 1 + turn) % len(steps) + 1)]}
        step = reader.over(reader.query | turned).number("step", 1, len(steps), 1)
    title, text = STEPS[steps[step - 1]]
    facts = {"tiles": opening.tiles, "stacks": opening.per_side, "live": opening.live}
    return {
        "rules": rules,
        "dice": dice,
        "opening": opening,
        "step": step,
        "last_step": len(steps),
        "heading": title,
        "text": say(text, total=opening.total, wind=opening.wall, **facts),
        "cells": _cells(opening, steps[:step]),
        "done": steps[:step],
    }


def _cells(opening: Opening, done: list[str]) -> list[DrawnTile]:
    if "walls" not in done:
        return []
    roles: dict[tuple[int, int], tuple[str, object]] = {}

    def paint(stacks: list[int], role: str, labels: list[int] | None = None) -> None:
        for index, stack in enumerate(stacks):
            roles[stack, 0] = role, labels[index] if labels else ""
            roles[stack, 1] = role, ""

    if done[-1] == "break":
        paint(opening.behind(opening.total), "counted", list(range(opening.total, 0, -1)))
    if "dead" in done:
        paint(opening.behind(opening.dead_stacks), "dead")
        roles[opening.indicator, 0] = "indicator", "!"
    if "back" in done:
        paint(opening.behind(2), "dead")
    dealt = opening.deal()[: None if "last" in done else BLOCK_TILES * ("blocks" in done)]
    for number, (stack, layer, wind) in enumerate(dealt):
        gone = "last" in done and number < BLOCK_TILES
        roles[stack, layer] = ("gone", "") if gone else (f"to{wind:d}", INITIALS[wind])
    return [
        DrawnTile(
            *_position(opening, stack, layer, "break" in done), *roles.get((stack, layer), ("", ""))
        )
        for stack in range(SEAT_COUNT * opening.per_side)
        for layer in (0, 1)
    ]


def _position(opening: Opening, stack: int, layer: int, broken: bool) -> tuple[int, int]:
    """The centre of a tile: laid out on East's side, then turned to its own."""
    side, offset = divmod(stack, opening.per_side)
    gap_side, gap = divmod(opening.stack(0), opening.per_side)
    shift = (4 if offset < gap else -4) if broken and side == gap_side else 0
    x = (opening.per_side - 1 - 2 * offset) * CELL // 2 + shift
    y = RADIUS + layer * CELL
    for _turn in range(side):
        x, y = -y, x
    return x, y


SIMULATOR = Simulator(
    "wall-and-dice",
    _("Wall and dice"),
    _("Where do we sit, where is the wall broken, and who takes which tiles?"),
    compute,
    {"hong-kong": "a-hand", "riichi": "wall"},
)
