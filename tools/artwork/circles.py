"""The dots suit: coins in the layouts and colours of a Hong Kong set."""

from .svg import GREEN, IVORY, NAVY, RED, around, disc, dots, use

Coin = tuple[float, float, str]


def _rows(xs: tuple[float, ...], colours: dict[float, str]) -> list[Coin]:
    return [(x, y, colour) for y, colour in colours.items() for x in xs]


def _corners(left: float, top: float, right: float, bottom: float) -> list[Coin]:
    return [(left, top, NAVY), (right, top, GREEN), (left, bottom, GREEN), (right, bottom, NAVY)]


# Rank: the radius of a coin, and where the coins lie.
LAYOUTS: dict[int, tuple[float, list[Coin]]] = {
    2: (13, [(30, 26, GREEN), (30, 55, NAVY)]),
    3: (9.8, [(16.5, 27, NAVY), (30, 43, RED), (43.5, 59, GREEN)]),
    4: (10.5, _corners(18, 29, 42, 56)),
    5: (9, [*_corners(16, 27, 44, 59), (30, 43, RED)]),
    6: (8.2, _rows((21, 39), {23: GREEN, 44: RED, 61.5: RED})),
    7: (
        7,
        [
            *[(16 + 14 * step, 24.5 + 5 * step, GREEN) for step in range(3)],
            *_rows((22, 38), {48.5: RED, 63.3: RED}),
        ],
    ),
    8: (7.1, _rows((22.5, 38.5), dict.fromkeys((18, 33, 48, 63), NAVY))),
    9: (7.6, _rows((13.8, 30, 46.2), {26: NAVY, 43.5: RED, 61: GREEN})),
}


def definitions() -> str:
    coin = (
        disc(0, 0, 10, "currentColor")
        + f'<circle r="6.5" fill="none" stroke="{IVORY}" stroke-width="1.3"/>'
        + dots(around(0, 0, 2.5, 5), 1.05, IVORY)
    )
    return f'<g id="coin">{coin}</g>'


def suit() -> dict[str, str]:
    faces = {f"{rank}p": _coins(*layout) for rank, layout in LAYOUTS.items()}
    radius, five = LAYOUTS[5]
    return faces | {"1p": _medallion(), "0p": _coins(radius, [(x, y, RED) for x, y, _ in five])}


def _coins(radius: float, coins: list[Coin]) -> str:
    return "".join(use("coin", colour, x, y, radius / 10) for x, y, colour in coins)


def _medallion() -> str:
    x, y = 30, 42
    return (
        dots(around(x, y, 20.5, 16), 4.2, GREEN)
        + disc(x, y, 21, GREEN)
        + dots(around(x, y, 20.6, 16), 1.4, IVORY)
        + disc(x, y, 17.4, IVORY)
        + disc(x, y, 15.8, NAVY)
        + dots(around(x, y, 10, 8), 3.7, IVORY)
        + disc(x, y, 10, IVORY)
        + use("coin", RED, x, y, 0.95)
    )
