"""The four flowers and the four seasons, each a small picture under its character."""

from .lettering import Brush
from .svg import BROWN, GOLD, GREEN, IVORY, NAVY, PINK, RED, around, disc, dots, leaf, line, shape

PURPLE = "#7b3fa6"
WATER = "#3a82c4"
ORANGE = "#d9571a"


def faces(brush: Brush) -> dict[str, str]:
    flowers = {"梅": _plum(), "蘭": _orchid(), "菊": _chrysanthemum(), "竹": _bamboo()}
    seasons = {"春": _swallow(), "夏": _lotus(), "秋": _maple(), "冬": _snowflake()}
    return {
        f"{rank}{letter}": picture + brush.write(character, colour, (42, 18), (22, 22), 0.4)
        for letter, colour, pictures in (("f", RED, flowers), ("g", NAVY, seasons))
        for rank, (character, picture) in enumerate(pictures.items(), 1)
    }


def _petals(x: float, y: float, length: float, count: int, width: float, colour: str) -> str:
    return shape("".join(leaf((x, y), tip, width) for tip in around(x, y, length, count)), colour)


def _plum() -> str:
    def blossom(x: float, y: float, size: float) -> str:
        petals = dots(around(x, y, size, 5), size * 0.72, PINK)
        return petals + disc(x, y, size * 0.62, IVORY) + disc(x, y, size * 0.36, GOLD)

    return (
        line("M10 68l10-9 10-2", BROWN, 3.6)
        + line("M20 59l-2-18 3-14M30 57l12-5 8-14M30 57l8 9", BROWN, 2)
        + blossom(18, 40, 6)
        + blossom(40, 52, 5.4)
        + dots([(21, 26), (50, 37), (39, 67)], 2.6, PINK)
    )


def _orchid() -> str:
    blades = (
        "M27 70Q21 49 5 50q14 3 19 20zM27 70q7-27 28-23-18 1-25 23z"
        "M29 70q12-15 25-7-13-3-22 7zM25 70q-6-10-18-7 10 1 15 7zM27 70q2-25 15-36-9 15-12 36z"
    )
    tips = [(19, 23), (7, 33), (32, 31), (11, 46), (29, 45)]
    return (
        shape(blades, GREEN)
        + line("M27 68q0-17-7-31", GREEN, 1.5)
        + shape("".join(leaf((20, 37), tip, 5.6) for tip in tips), PURPLE)
        + disc(20, 37, 2.4, GOLD)
    )


def _chrysanthemum() -> str:
    return (
        line("M25 52q1 10 6 17", GREEN, 2)
        + shape(leaf((30, 67), (52, 54), 8) + leaf((29, 67), (10, 66), 6), GREEN)
        + _petals(24, 43, 18, 16, 4.6, GOLD)
        + _petals(24, 43, 10.5, 8, 3.6, ORANGE)
        + disc(24, 43, 2.8, IVORY)
    )


def _bamboo() -> str:
    stems = "M16 69v-13m.2-3.5 .5-13m.2-3.5 1-12"
    sprays = {(20, 38): [(41, 35), (37, 48)], (32, 53): [(54, 46), (53, 59), (43, 69)]}
    leaves = "".join(leaf(base, tip, 5) for base, tips in sprays.items() for tip in tips)
    return (
        f'<g stroke-linecap="butt">{line(stems, GREEN, 6)}</g>'
        + line("M12 56h8m-8-3.5h8M12.5 39.5h8m-8-3.5h8M19 55l13-2", GREEN, 1.4)
        + shape(leaves + leaf((13, 54), (5, 43), 3), GREEN)
    )


def _swallow() -> str:
    """Spring: a swallow over a budding twig."""
    return (
        line("M9 68q22 1 42-9", BROWN, 1.6)
        + shape(leaf((22, 67), (30, 60), 3.6) + leaf((38, 65), (50, 69), 3.6), GREEN)
        + dots([(51, 58), (41, 59), (13, 65)], 2.8, PINK)
        + shape(
            "M46 39l-5-1c-2-4-7-3-9 0C29 29 20 24 8 24c8 4 13 10 15 19l-3 3L5 48l12 2-8 9 14-9"
            " 6-2c3 3 4 7 3 12 6-5 8-11 7-17z",
            NAVY,
        )
        + dots([(39.5, 41.5)], 1.8, RED)
        + dots([(38, 38.4)], 0.8, IVORY)
    )


def _lotus() -> str:
    """Summer: a lotus on the water."""
    layers = [[(7, 49), (51, 49)], [(15, 36), (43, 36)], [(29, 30)]]
    petals = "".join(
        shape("".join(leaf((29, 58), tip, 11) for tip in tips), PINK) for tips in layers
    )
    return (
        shape("M9 61c6-7 34-7 40 0-9 4-31 4-40 0z", GREEN)
        + f'<g stroke="{IVORY}">{petals}</g>'
        + line("M9 68q3.5-3 7 0t7 0 7 0 7 0 7 0 7 0", WATER, 1.7)
    )


def _maple() -> str:
    """Autumn: a maple leaf."""
    tips = [(25, 27), (10, 35), (41, 35), (6, 52), (47, 51), (14, 64), (39, 63)]
    return (
        shape("".join(leaf((26, 55), tip, 8) for tip in tips), ORANGE)
        + line("M26 55l-1-19m1 19L15 41m11 14 11-14M26 55l-13-2m13 2 14-3", IVORY, 0.8)
        + line("M26 55q0 9 4 14", BROWN, 1.8)
    )


def _snowflake() -> str:
    """Winter: a snowflake."""
    arm = "M0 0v-19M-5-16l5 5 5-5M-3.5-6h7"
    arms = "".join(
        f'<g transform="translate(26 50)rotate({turn})">{line(arm, WATER, 2)}</g>'
        for turn in range(0, 360, 60)
    )
    return arms + dots([(51, 50), (50, 67), (10, 28)], 1.6, WATER)
