"""How likely each opponent is to win on a tile, and what that would cost."""

from math import exp, log

import numpy as np

from ..hands import MeldKind
from ..table import SeatView
from ..tiles import Tile
from .position import FULL_WALL, Position, only_suit
from .ready import edge_of
from .safety import TWO_SIDED_WAITS, Safety, SafetyReader
from .terms import Terms, Weights, weighed

# Below this chance a concealed hand is no reason to prefer one tile to another.
NO_THREAT = 0.0005


class Opponent:
    """The log-odds of dealing in are a sum of `readiness_terms` and `tile_terms`.

    `threat` is the chance for a middle tile of which nothing is known, and `points` their win's.
    """

    def __init__(self, position: Position, other: SeatView, weights: Weights) -> None:
        self.position, self.other, self.reader = position, other, SafetyReader(position, other)
        self._sets = sum([meld.is_open for meld in other.melds])
        self.state = "riichi" if other.riichi else "open" if self._sets else "quiet"
        firsts = [meld.tiles[0] for meld in other.melds]
        self._suit = only_suit(other.melds)
        chows = any(meld.kind is MeldKind.CHI for meld in other.melds)
        one_suit = self._suit or all(tile.is_honour for tile in firsts)
        self._shape = "one_suit" if one_suit else "mixed" if chows else "pungs"
        self._winds = [other.wind.tile, position.view.standing.round_wind.tile]
        pungs = sum([tile.is_dragon + self._winds.count(tile) for tile in firsts])
        planned = self._shape != "mixed" and len(firsts) > 1
        self._value, self._short = position.tactics.shown_value(other, pungs, planned=planned)
        self._simple = self._short and not any(t.is_orphan for m in other.melds for t in m.tiles)
        self._thrown = [one.tile.suit for one in other.pond]
        self._weights = weights[f"deal_in_{self.state}"]
        self._readiness = weighed(self.readiness_terms(), self._weights)
        self.threat = 1 / (1 + exp(-self._readiness))
        self.shown_points = self._shown_points()
        self.points = self.shown_points * exp(weighed(self.value_terms(), weights["their_win"]))
        self._chances: dict[int, float] = {}

    def chance(self, tile: Tile) -> float:
        if self.threat < NO_THREAT and not self._sets:
            return 0.0
        if tile.kind not in self._chances:
            odds = self._readiness + weighed(self.tile_terms(tile), self._weights)
            barred = self.reader.barred >> tile.kind & 1
            self._chances[tile.kind] = 0.0 if barred else 1 / (1 + exp(-odds))
        return self._chances[tile.kind]

    def safety(self, tile: Tile) -> Safety:
        return Safety(tile, *self.reader.reason(tile), self.chance(tile))

    def readiness_terms(self) -> Terms:
        position, reader, discards = self.position, self.reader, len(self.other.pond)
        terms = [
            ("base", 1.0),
            ("waits_ruled_out", -log((reader.live_waits + 1) / (TWO_SIDED_WAITS + 1))),
        ]
        if self.other.riichi:
            return [*terms, ("late", max(0.0, 1 - position.view.left / FULL_WALL))]
        time, hurdle = log((discards + 1) / 10), position.tactics.hurdle()
        middle = sum([edge_of(one.tile) >= 3 for one in self.other.pond[-4:]])
        riichi = any(one.riichi for one in position.view.seats)
        # A hand of three sets is nearly ready, however few discards it has taken.
        time = max(time, log((2 * self._sets + 1) / 10))
        terms += [
            (f"sets_{self._sets}", 1),
            (f"time_{min(self._sets, 3)}", time),
            ("time_squared", time * time * (self._sets < 2)),
            (f"unchanged_{min(reader.unchanged, 3)}", 1),
            ("middle_discards", middle),
            ("faces_riichi", riichi),
            (f"short_{min(self._short, 4)}", 1),
            ("hurdle", hurdle),
            ("hurdle_time", hurdle * time),
        ]
        if self._suit and self._suit in self._thrown[-3:]:
            terms.append(("throws_own_suit", self._short > 1 or self._sets > 1))
        return terms

    def tile_terms(self, tile: Tile) -> Terms:
        reader, unseen = self.reader, self.position.unseen[tile.kind]
        terms: Terms = [("dora", self.position.dora[tile.kind])]
        if tile.is_honour:
            terms.append((f"honour_{unseen}_unseen", 1))
            terms.append(("scoring_honour", tile.is_dragon or tile in self._winds))
        else:
            sides = reader.sides(tile)[2]
            terms.append((f"rank_{edge_of(tile)}_sides_{len(sides)}", 1))
            terms.append(("thin_sides", sides.count(1) / len(sides) if sides else 0))
            terms.append((f"copies_seen_{'live' if sides else 'suji'}", max(0, 2 - unseen)))
        if self.other.riichi:
            return terms
        if reader.passed >> tile.kind & 1:
            terms.append(("passed", 1))
        elif reader.pond >> tile.kind & 1:
            terms.append(("in_pond", 1))
        need = "needy" if self._short > 1 else "free"
        if not tile.is_honour and self._thrown and self._shape != "mixed":
            thrown = self._thrown.count(tile.suit) / len(self._thrown)
            terms.append((f"suit_thrown_{need}", thrown))
        if self._sets:
            fit = "honour" if tile.is_honour else "in" if self._suit in ("", tile.suit) else "off"
            terms.append((f"{self._shape}_{need}_{fit}_{min(self._sets, 2)}", 1))
            terms.append(("outside_simples", self._simple and tile.is_orphan))
            if self._shape == "pungs" and not tile.is_honour:
                terms += [("pungs_edge", 4 - edge_of(tile)), (f"pungs_{unseen}_unseen", 1)]
        return terms

    def _shown_points(self) -> float:
        """What their win would bring with no more than the tiles on show."""
        position, other = self.position, self.other
        dora = sum([position.dora_in(tile) for meld in other.melds for tile in meld.tiles])
        value = np.array(float(self._value + dora))
        points = position.tactics.average_points(value, closed=not self._sets)
        return float(points) * position.stake_of(other.seat)

    def value_terms(self) -> Terms:
        position = self.position
        hidden = sum([n * position.unseen[kind] for kind, n in enumerate(position.dora) if n])
        shown = self.shown_points / position.stake_of(self.other.seat)
        return [
            (self.state, 1),
            ("shown", log(shown / position.tactics.ordinary_win)),
            ("unseen_dora", hidden + len(position.unseen_reds)),
            (f"{self._shape}_sets", self._sets),
            ("short", self._short),
            ("hurdle", position.tactics.hurdle()),
        ]


class Danger:
    """The risk of each discard against all opponents."""

    def __init__(self, position: Position, weights: Weights, *, heeded: bool = True) -> None:
        self.opponents = [Opponent(position, one, weights) for one in position.others if heeded]
        self.riichi = [one for one in self.opponents if one.other.riichi]

    def against_riichi(self, tile: Tile) -> float:
        return sum([one.chance(tile) for one in self.riichi])

    def against_open(self, tile: Tile) -> float:
        return sum([one.chance(tile) for one in self.opponents if one.state == "open"])

    def risk(self, tile: Tile) -> float:
        return min(1.0, sum([one.chance(tile) for one in self.opponents]))
