"""Lays the drawings out on one sheet.

The sheet holds only the ink. CSS draws the ivory bodies, so edges stay crisp at any size and
the empty margin of each cell keeps its neighbours from bleeding in.
"""

from . import bamboo, bonus, characters, circles, pieces
from .lettering import Brush
from .svg import document

CELL_WIDTH, CELL_HEIGHT = 60, 80
WIDTH, HEIGHT = 10 * CELL_WIDTH, 6 * CELL_HEIGHT

# Tile code: column and row.
CELLS = {
    **{f"{rank}{suit}": (rank, row) for row, suit in enumerate("mps") for rank in range(10)},
    **{f"{rank}z": (rank, 3) for rank in range(1, 8)},
    **{f"{rank}f": (rank, 4) for rank in range(1, 5)},
    **{f"{rank}g": (rank + 4, 4) for rank in range(1, 5)},
    "back": (0, 3),
}
# Dice and sticks: the top left corner.
DICE = {pips: ((pips - 1) * CELL_WIDTH, 5 * CELL_HEIGHT) for pips in range(1, 7)}
STICKS = {
    value: (7 * CELL_WIDTH, 5 * CELL_HEIGHT + row * pieces.STICK_HEIGHT)
    for row, value in enumerate(pieces.sticks())
}


def draw(brush: Brush) -> str:
    faces = {
        **characters.suit(brush),
        **circles.suit(),
        **bamboo.suit(),
        **characters.honours(brush),
        **bonus.faces(brush),
        "back": pieces.back(),
    }
    for code in ("0m", "0p", "0s"):
        faces[code] += pieces.red_five_mark()

    placed = [
        *(((x * CELL_WIDTH, y * CELL_HEIGHT), faces[code]) for code, (x, y) in CELLS.items()),
        *zip(DICE.values(), pieces.dice(), strict=True),
        *zip(STICKS.values(), pieces.sticks().values(), strict=True),
    ]
    shared = characters.definitions(brush) + circles.definitions() + bamboo.definitions()
    cells = "".join(f'\n<g transform="translate({x} {y})">{ink}</g>' for (x, y), ink in placed)
    return document(WIDTH, HEIGHT, f"<defs>{shared}</defs>{cells}")
