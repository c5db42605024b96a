"""What somebody has set up, as the engine's values."""

from dataclasses import dataclass

from lessons.learn.sketches import YOU, PondFiller
from simulators.engine.hands import RIICHI_FLAGS, Hand, Win
from simulators.engine.refusals import Impossible
from simulators.engine.standing import Standing
from simulators.engine.table import View, view_of
from simulators.engine.table.arranging import Spread, arranged
from simulators.engine.table.possibility import check_table, check_tiles, turns_begun
from simulators.engine.tiles import SEAT_COUNT, SEATS, Tile, Tiles
from simulators.engine.variant import Rules, score, variant_of

# In the order of play. An opponent's fields end in its name.
SIDES = ("you", "right", "across", "left")
MIDDLE_TURN = 7  # up to which a table without any discards is filled
_FIRST_TURN = {"heavenly", "earthly", "tenhou", "chiihou", "renhou"}


@dataclass(frozen=True)
class SetPosition:
    """`newest` is the fourteenth tile of `hand`, and came from the seat `source`.

    `spreads` are by seat, and `seat` is the reader's. `flags` are those of a `Win`.
    """

    rules: Rules
    standing: Standing
    seat: int
    hand: Hand
    newest: Tile | None
    source: int
    spreads: tuple[Spread, ...]
    indicators: Tiles
    flags: frozenset[str]

    @property
    def own(self) -> Spread:
        return self.spreads[self.seat]

    @property
    def source_side(self) -> int:
        return (self.source - self.seat) % SEAT_COUNT

    @property
    def tiles(self) -> Tiles:
        shown = (tile for one in self.spreads for tile in (*one.pond, *one.laid))
        return (*self.hand.concealed, *shown, *self.indicators)

    def win(self, newest: Tile) -> Win:
        way = self.source_side == YOU, self.standing.wind_of(self.seat), self.standing.round_wind
        return Win(self.hand, newest, *way, self.flags, self.own.bonus, self.indicators)

    def check(self) -> None:
        """Raises `Impossible` for what no question could be asked of."""
        check_tiles(self.rules, self.tiles)
        if self.newest:
            score(self.win(self.newest), self.rules)  # it holds the flags against each other
        elif self.flags & RIICHI_FLAGS and not self.hand.is_closed:
            raise Impossible("flag_needs_closed", flag="riichi")
        for flag in sorted(self.flags & _FIRST_TURN) if self.own.pond else ():
            raise Impossible("flag_needs_no_discard", flag=flag)

    def view(self, newest: Tile) -> View:
        """Raises `Impossible` for a table that play cannot bring about."""
        table = self.rules, self.standing, self.spreads
        check_table(*table, self.source, self.indicators)
        held, turn = self.hand.minus(newest).concealed, (self.source, newest)
        return view_of(arranged(*table, self.seat, held, turn, self.indicators), self.seat)

    def made_up(self, newest: Tile) -> tuple[list[Tiles], Tiles]:
        """Earlier discards, by seat, that bring every pond to the same turn, and the indicators."""
        held = self.hand.minus(newest)
        shown = tuple(tile for tile in self.tiles[len(self.hand.concealed) :] if not tile.is_bonus)
        filler = PondFiller(self.rules, held, newest, shown)
        needs_indicator = variant_of(self.rules).has_dora and not self.indicators
        indicators = (filler.indicator(),) if needs_indicator else self.indicators
        turns = turns_begun(self.standing, self.spreads, self.source)
        wanted = max(turns) if any(one.pond for one in self.spreads) else MIDDLE_TURN
        return [filler.pond(wanted - turns[s], self.spreads[s].melds) for s in SEATS], indicators


def seat_on(side: int, own_seat: int) -> int:
    return (own_seat + side) % SEAT_COUNT


def suffix_of(side: int) -> str:
    return "" if side == YOU else f"_{SIDES[side]}"
