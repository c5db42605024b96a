"""What is not a face: the back, the red five's mark, the dice and the counting sticks."""

from .svg import IVORY, NAVY, RED, Point, around, dots, line, shape

STICK_WIDTH, STICK_HEIGHT = 144, 20


def back() -> str:
    pale = "#8fd4bd"
    return (
        line("M12 8h36l4 4v50l-4 4H12l-4-4V12z", pale, 1.2)
        + line("M30 22l13 15-13 15-13-15z", pale, 1.2)
        + dots(around(30, 37, 3.6, 4), 2.2, pale)
    )


def red_five_mark() -> str:
    """A shape as well as a colour, for readers who do not see red."""
    return shape("M51 5.5l5.5 6-5.5 6-5.5-6z", RED) + dots([(51, 11.5)], 1.2, IVORY)


def dice() -> list[str]:
    """Asian dice: a large red one and a red four."""
    centre: list[Point] = [(30, 29)]
    diagonal: list[Point] = [(43, 16), (17, 42)]
    corners: list[Point] = [*diagonal, (17, 16), (43, 42)]
    return [
        dots(centre, 12, RED),
        dots([(40, 19), (20, 39)], 7, NAVY),
        dots(diagonal + centre, 6, NAVY),
        dots([(x, y) for x in (19, 41) for y in (18, 40)], 7, RED),
        dots(corners + centre, 6, NAVY),
        dots([(x, y) for x in (19, 41) for y in (15, 29, 43)], 5.6, NAVY),
    ]


def sticks() -> dict[int, str]:
    def pairs(*xs: float) -> list[Point]:
        return [(x, y) for x in xs for y in (5.8, 13.2)]

    centre: list[Point] = [(72, 9.5)]
    return {
        100: dots(pairs(57, 67, 77, 87), 2.5, NAVY),
        1000: dots(centre, 5, RED),
        5000: dots(centre, 4, RED) + dots(pairs(61, 83), 2.8, RED),
        10000: dots(centre, 5, RED)
        + dots(pairs(61, 83), 2.8, RED)
        + dots([*pairs(48, 96), (38, 9.5), (106, 9.5)], 2.8, NAVY),
    }
