"""The constants by which a hand's chances are judged. docs/table.md says how they were found."""

from collections.abc import Mapping
from typing import NamedTuple


class Style(NamedTuple):
    """The defaults serve riichi and the two lower Hong Kong bots."""

    # A useful tile comes with the chance useful / (useful + rivals); `hurry` adds rivals late on.
    rivals: int = 13
    hurry: int = 50
    # How fast tiles come to a concealed hand, to one that may claim, and for the win.
    concealed_pace: float = 1.0
    open_pace: float = 1.6
    win_pace: float = 3.2
    # What a useful tile counts for if it makes a pung, is an honour, or is another player's suit.
    for_pung: float = 1.0
    for_honour: float = 1.0
    contested: float = 1.0
    # Factors on a route's chance: for each step, if it must be self-drawn, and by its pattern.
    per_step: float = 1.0
    self_draw_only: float = 1.0
    promise: Mapping[str, float] = {}
    # Hong Kong only. A win is worth (its points / a minimum win's points) ** greed.
    greed: float = 0.7
    # Whether a hand that can already win is given up only for safety, and never for value.
    stays_ready: bool = False
    # A call must leave the hand worth so many times what it is worth without.
    margins: Mapping[str, float] = {"chi": 1.05, "pon": 1.05, "kan": 1 / 1.05}


PLAIN = Style()
