"""Turns Chinese characters into compact outlines, so that tiles need no font."""

from itertools import pairwise
from pathlib import Path

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from .svg import Point, num

# Whole-number coordinates compress well, and this many steps still look smooth at 200 px.
STEPS_PER_UNIT = 4


class Brush:
    def __init__(self, font_file: Path) -> None:
        font = TTFont(font_file, lazy=True)
        self._glyphs = font.getGlyphSet()
        self._names = font.getBestCmap()

    def write(
        self, character: str, colour: str, centre: Point, size: Point, weight: float = 1
    ) -> str:
        """The character stretched to `size`, its strokes thickened by `weight` as if carved."""
        pen = DecomposingRecordingPen(self._glyphs)
        self._glyphs[self._names[ord(character)]].draw(pen)
        xs, ys = zip(*(point for _, points in pen.value for point in points), strict=True)
        left, top = min(xs), max(ys)
        across = size[0] * STEPS_PER_UNIT / (max(xs) - left)
        down = size[1] * STEPS_PER_UNIT / (top - min(ys))
        strokes = [
            (verb, [((x - left) * across, (top - y) * down) for x, y in points])
            for verb, points in pen.value
        ]
        scale = num(1 / STEPS_PER_UNIT)
        corner = f"{num(centre[0] - size[0] / 2)} {num(centre[1] - size[1] / 2)}"
        return (
            f'<path transform="matrix({scale} 0 0 {scale} {corner})" fill="{colour}" '
            f'stroke="{colour}" stroke-width="{num(weight * STEPS_PER_UNIT)}" '
            f'd="{_outline(strokes)}"/>'
        )


def _outline(strokes: list[tuple[str, list[Point]]]) -> str:
    data, last_command = "", ""
    here = (0, 0)

    def add(command: str, *points: Point) -> None:
        nonlocal data, last_command, here
        offsets = [round(point[axis]) - here[axis] for point in points for axis in (0, 1)]
        if command == "m" or any(offsets):
            repeated = command == last_command != "m"
            data += (" " if repeated else command) + " ".join(map(str, offsets))
            last_command, here = command, (round(points[-1][0]), round(points[-1][1]))

    start: Point = here
    for verb, points in strokes:
        if verb == "moveTo":
            start = points[0]
            add("m", start)
        elif verb == "lineTo":
            add("l", points[0])
        elif verb == "qCurveTo":
            # TrueType leaves out the point halfway between two control points.
            for control, following in pairwise(points[:-1]):
                halfway = ((control[0] + following[0]) / 2, (control[1] + following[1]) / 2)
                add("q", control, halfway)
            add("q", *points[-2:])
        elif verb == "closePath":
            data, last_command, here = data + "z", "z", (round(start[0]), round(start[1]))
    return data.replace(" -", "-")
