"""The faces that are written: the characters suit, the winds and the dragons."""

from .lettering import Brush
from .svg import GREEN, NAVY, RED, line, shape, use

# Each numeral keeps its own proportions, and stays clear of the corner index.
NUMERALS = {
    "一": (32, 4.6),
    "二": (30, 15),
    "三": (30, 20),
    "四": (27, 17),
    "伍": (28, 23),
    "六": (29, 22),
    "七": (29, 22),
    "八": (32, 19),
    "九": (30, 23),
}


def definitions(brush: Brush) -> str:
    return f'<g id="wan">{brush.write("萬", "currentColor", (0, 0), (36, 31), 0.6)}</g>'


def suit(brush: Brush) -> dict[str, str]:
    def face(numeral: str, colour: str) -> str:
        written = brush.write(numeral, colour, (31.5, 23.5), NUMERALS[numeral], 1.5)
        return written + use("wan", RED, 30.5, 54)

    faces = {f"{rank}m": face(numeral, NAVY) for rank, numeral in enumerate(NUMERALS, 1)}
    return faces | {"0m": face("伍", RED)}


def honours(brush: Brush) -> dict[str, str]:
    winds = {"東": (42, 46), "南": (40, 46), "西": (42, 37), "北": (43, 39)}
    faces = {
        f"{rank}z": brush.write(wind, NAVY, (30, 44), size, 1.3)
        for rank, (wind, size) in enumerate(winds.items(), 1)
    }
    return faces | {
        "5z": _frame(),
        "6z": brush.write("發", GREEN, (30, 40), (47, 50), 0.7),
        "7z": brush.write("中", RED, (30, 40), (37, 55), 2.2),
    }


def _frame() -> str:
    blue = "#1f4fa3"
    return (
        line("M11 13h38v53H11z", blue, 3.2)
        + line("M21 19h18l4 4v33l-4 4H21l-4-4V23z", blue, 1.6)
        + shape("M11 13h10L11 23zM49 13H39l10 10zM11 66h10L11 56zM49 66H39l10-10z", blue)
    )
