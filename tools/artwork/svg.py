"""The palette and the few SVG shapes that every drawing is made of."""

from math import cos, radians, sin

IVORY = "#fffdf5"
RED = "#c4222b"
GREEN = "#13733f"
NAVY = "#1b2f6b"
PINK = "#dd4f7c"
GOLD = "#dd9412"
BROWN = "#6b4226"
FELT = "#14594a"
JADE = "#2c9478"

Point = tuple[float, float]


def num(value: float, decimals: int = 2) -> str:
    text = f"{round(value, decimals) + 0:g}"
    return text.replace("0.", ".", 1) if abs(value) < 1 else text


def shape(outline: str, colour: str) -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def line(course: str, colour: str, width: float) -> str:
    return f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{num(width)}"/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{num(x)}" cy="{num(y)}" r="{num(radius)}" fill="{colour}"/>'


def dots(centres: list[Point], radius: float, colour: str) -> str:
    """Round caps on lines of no length: one element, however many dots."""
    return line("".join(f"M{num(x, 1)} {num(y, 1)}h0" for x, y in centres), colour, 2 * radius)


def around(x: float, y: float, radius: float, count: int) -> list[Point]:
    """Points evenly spaced on a circle, the first at the top."""
    angles = [radians(360 * step / count) for step in range(count)]
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def leaf(base: Point, tip: Point, width: float) -> str:
    """The outline of a leaf or petal that is pointed at both ends."""
    dx, dy = tip[0] - base[0], tip[1] - base[1]
    bulge = width / (dx * dx + dy * dy) ** 0.5
    out = (dx / 2 - dy * bulge, dy / 2 + dx * bulge, dx, dy)
    there, back = (" ".join(num(sign * value, 1) for value in out) for sign in (1, -1))
    return f"M{num(base[0], 1)} {num(base[1], 1)}q{there} {back}".replace(" -", "-")


def use(name: str, colour: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({num(x)} {num(y)})"
    if turn:
        transform += f"rotate({num(turn)})"
    if scale != 1:
        transform += f"scale({num(scale)})"
    return f'<use href="#{name}" color="{colour}" transform="{transform}"/>'


def document(width: int, height: int, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" preserveAspectRatio="none" '
        f'stroke-linecap="round" stroke-linejoin="round">'
        f"{content}</svg>\n"
    )
