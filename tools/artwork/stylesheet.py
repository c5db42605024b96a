"""Writes tiles.css: the bodies of the pieces, and where each finds its ink in the sprite."""

from collections import defaultdict
from pathlib import Path
from string import Template

from .pieces import STICK_HEIGHT, STICK_WIDTH
from .sprite import CELL_HEIGHT, CELL_WIDTH, CELLS, DICE, HEIGHT, STICKS, WIDTH
from .svg import IVORY, JADE, num


def tiles_css() -> str:
    tile, die = (CELL_WIDTH, CELL_HEIGHT), (CELL_WIDTH, CELL_WIDTH)
    stick = (STICK_WIDTH, STICK_HEIGHT)
    pieces = [
        *((f".t{code}", (x * tile[0], y * tile[1]), tile) for code, (x, y) in CELLS.items()),
        *((f".die{pips}", corner, die) for pips, corner in DICE.items()),
        *((f".stick{value}", corner, stick) for value, corner in STICKS.items()),
    ]
    # Percentages follow the box when the browser snaps it to whole pixels; lengths would drift.
    selectors = defaultdict(list)
    for selector, (x, y), (width, height) in pieces:
        selectors[f"--tx:{_percent(x, WIDTH - width)}"].append(selector)
        selectors[f"--ty:{_percent(y, HEIGHT - height)}"].append(selector)

    template = Path(__file__).with_name("tiles.css.in").read_text(encoding="utf-8")
    return Template(template).substitute(
        ivory=IVORY,
        jade=JADE,
        tile_sheet=_sheet(*tile),
        die_sheet=_sheet(*die),
        stick_sheet=_sheet(*stick),
        positions="\n".join(f"{','.join(names)}{{{rule}}}" for rule, names in selectors.items()),
    )


def _sheet(width: int, height: int) -> str:
    return f"{_percent(WIDTH, width)} {_percent(HEIGHT, height)}"


def _percent(part: int, whole: int) -> str:
    return f"{num(100 * part / whole, 3)}%"
