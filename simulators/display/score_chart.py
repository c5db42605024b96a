"""Geometry of the chart of a game's scores, which parts/score_chart.jinja draws."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT, LEFT, RIGHT, EDGE = 340, 170, 52, 10, 12


class Chart(NamedTuple):
    """`lines` holds each player's SVG points; `levels` the height of the scores worth naming."""

    lines: list[str]
    levels: dict[int, int]


def score_chart(history: Sequence[Sequence[int]]) -> Chart:
    low, high = min(map(min, history)), max(map(max, history))

    def height(score: int) -> int:
        return EDGE + (HEIGHT - 2 * EDGE) * (high - score) // max(1, high - low)

    step = (WIDTH - LEFT - RIGHT) / max(1, len(history) - 1)
    lines = [
        " ".join(
            f"{round(LEFT + hand * step)},{height(score)}" for hand, score in enumerate(scores)
        )
        for scores in zip(*history, strict=True)
    ]
    levels = {score: height(score) for score in (low, high)}
    start = history[0][0]
    if all(abs(height(start) - other) > EDGE for other in levels.values()):
        levels[start] = height(start)
    return Chart(lines, levels)
