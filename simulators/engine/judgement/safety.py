"""How likely a discard is to deal in, and why."""

from typing import NamedTuple

from ..table import SeatView
from ..tiles import COPIES, PLAYING, Tile, Tiles
from .position import Position
from .targets import mask_of
from .weights import DEAL_IN

_DORA_RISK = 1.3


class Safety(NamedTuple):
    """`risk` is the chance that the tile deals in to one ready opponent."""

    tile: Tile
    reason: str
    because: Tiles
    risk: float


class SafetyReader:
    """Which tiles one opponent cannot win on in riichi, and what follows for the others."""

    def __init__(self, position: Position, other: SeatView) -> None:
        self.position, self.other = position, other
        self.pond = mask_of(one.tile for one in other.pond)
        self.passed = 0
        view = position.view
        for event in reversed(view.events):
            if event.seat == other.seat and (event.kind == "riichi" or not other.riichi):
                break
            undecided = view.offer and event is view.events[-1]
            if event.tile and event.kind in ("discard", "riichi") and not undecided:
                self.passed |= 1 << event.tile.kind

    def row(self, tile: Tile) -> tuple[str, Tiles, str]:
        """The reason, its tiles, and the row of `DEAL_IN`."""
        kind, unseen = tile.kind, self.position.unseen
        if self.pond >> kind & 1:
            return "genbutsu", (tile.plain,), "none"
        if self.passed >> kind & 1:
            return "passed", (tile.plain,), "none"
        if tile.is_honour:
            reason = "honour_seen" if unseen[kind] <= 1 else "honour"
            return reason, (tile,) * (COPIES - unseen[kind]), f"honour_{unseen[kind]}_unseen"
        sides = [step for step in (-1, 1) if 1 <= tile.rank + 3 * step <= 9]
        suji, walls, thin = [], [], 0
        for step in sides:
            scarcest = min(kind + step, kind + 2 * step, key=unseen.__getitem__)
            if (self.pond | self.passed) >> (kind + 3 * step) & 1:
                suji.append(PLAYING[kind + 3 * step])
            elif not unseen[scarcest]:
                walls.append(PLAYING[scarcest])
            else:
                thin += unseen[scarcest] == 1
        edge, open_sides = min(tile.rank, 10 - tile.rank, 4), len(sides) - len(suji) - len(walls)
        row = f"rank_{edge}_sides_{open_sides}" + "_thin" * bool(thin and thin == open_sides)
        if open_sides:
            return "half_suji" if suji else "live", tuple(suji), row
        return ("kabe", tuple(walls), row) if walls else ("suji", tuple(suji), row)

    def safety(self, tile: Tile) -> Safety:
        reason, because, row = self.row(tile)
        dora = _DORA_RISK if self.position.dora[tile.kind] else 1
        return Safety(tile, reason, because, DEAL_IN[row] * dora)


class Danger:
    """The risk of each discard against all opponents."""

    def __init__(self, position: Position, *, heeded: bool = True) -> None:
        self.position, view = position, position.view
        others = [one for one in view.seats if one.seat != view.seat and heeded]
        self.riichi = [SafetyReader(position, one) for one in others if one.riichi]
        self.open = position.tactics.open_opponents(position, others)

    def against_riichi(self, tile: Tile) -> float:
        return sum([one.safety(tile).risk for one in self.riichi]) if self.riichi else 0.0

    def against_open(self, tile: Tile) -> float:
        return sum([one.chance(tile) for one in self.open])
