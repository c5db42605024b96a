"""The bamboo suit: jointed canes, and the bird that stands for the one."""

from .svg import GOLD, GREEN, IVORY, NAVY, RED, disc, dots, leaf, line, num, shape, use

# Name: length, and width as a share of the usual one.
CANES = {"long": (24, 1), "slim": (24, 0.78), "short": (15.8, 0.84)}


def definitions() -> str:
    return "".join(
        f'<g id="{name}" transform="scale({num(width)} 1)">{_cane(length)}</g>'
        for name, (length, width) in CANES.items()
    )


def suit() -> dict[str, str]:
    def five(colour: str) -> str:
        return _canes("long", (15, 45), (31, 57.5), colour) + use("long", RED, 30, 44)

    thirds = (15, 30, 45)
    return {
        "0s": five(RED),
        "1s": _bird(),
        "2s": use("long", GREEN, 30, 26, 1.12) + use("long", GREEN, 30, 56, 1.12),
        "3s": use("long", GREEN, 30, 27, 1.08)
        + "".join(use("long", GREEN, x, 56, 1.08) for x in (18, 42)),
        "4s": _canes("long", (19, 41), (31, 57.5), GREEN),
        "5s": five(GREEN),
        "6s": _canes("long", thirds, (31, 57.5), GREEN),
        "7s": use("short", RED, 30, 24) + _canes("short", thirds, (42.5, 61), GREEN),
        "8s": _eight(),
        "9s": _canes("short", (15, 45), (26.2, 44.2, 62.2), GREEN)
        + _canes("short", (30,), (26.2, 44.2, 62.2), RED),
    }


def _cane(length: float) -> str:
    """Two joints that narrow between three nodes, with a groove of light down each."""
    half = length / 2 - 1.3
    top, joint, waist, groove = (num(value) for value in (-half, half, half / 2, half - 4.8))
    right, left = f"q-1.8 {waist} 0 {joint}", f"q1.8-{waist} 0-{joint}"
    return (
        shape(f"M4 {top}{right * 2}h-8{left * 2}z", "currentColor")
        + line(f"M-3.3 {top}h6.6M-3.6 0h7.2M-3.3 {joint}h6.6", "currentColor", 2.6)
        + line(f"M0-2.6v-{groove}M0 2.6v{groove}M-2.4 0h4.8", IVORY, 0.9)
    )


def _canes(name: str, xs: tuple[float, ...], ys: tuple[float, ...], colour: str) -> str:
    return "".join(use(name, colour, x, y) for x in xs for y in ys)


def _eight() -> str:
    """A W above an M."""
    slanted = ((22, 32, 37), (38, 32, -37), (22, 57.5, -37), (38, 57.5, 37))
    canes = [*slanted, *((x, y, 0) for x in (11.5, 48.5) for y in (31, 58.5))]
    return "".join(use("slim", GREEN, x, y, turn=turn) for x, y, turn in canes)


def _bird() -> str:
    perch = (
        line("M29 61 53 56", GREEN, 3)
        + line("M44.5 55.5l1 4.5", GREEN, 1.6)
        + shape(leaf((45, 59), (52, 70), 3.6) + leaf((45, 59), (39, 70), 3.4), GREEN)
    )
    tail = (
        shape("M23 41C13 44 6 51 6 62c5-8 12-12 20-15z", GREEN)
        + shape("M24 44C15 51 11 60 12 71c4-10 9-17 16-24z", RED)
        + shape("M27 46c-7 8-9 16-5 25 0-9 4-16 10-23z", NAVY)
    )
    legs = line("M33 48l1 7 2 4m-4 1 2-5M38 46l1 8 2 3.5m-3.5 1L39 54", RED, 1.5)
    crest = shape(
        leaf((37, 16), (25, 11), 3) + leaf((38, 15), (30, 7), 3) + leaf((39, 15), (38, 6), 2.6), RED
    )
    beak = shape("M44 17.5l10 3-10 3z", RED)
    body = shape("M32 20c0-9 14-9 14 0 0 4-2 5 0 10 4 13-8 23-26 18-1-11 12-18 12-28z", GREEN)
    breast = shape("M43.5 28c5 11-2 19-13 19.5C38 43 42 37 43.5 28z", GOLD)
    wing = (
        f'<path d="M37 28C29 22 20 24 8 33l7 1-5 5 7-.5-3 5.5c15 1 29-7 23-16z" '
        f'fill="{NAVY}" stroke="{IVORY}"/>'
    ) + line("M30 29q-7 0-13 4.5M31 33q-5 4-12 5M32 36.5q-4 3.5-9 4.5", IVORY, 0.9)
    eye = disc(40.3, 19, 2.6, IVORY) + dots([(40.7, 19)], 1.4, NAVY)
    return perch + tail + legs + crest + beak + body + breast + wing + eye
