"""The referee's own record of a hand, kept from the wall and from what is drawn and played."""

from dataclasses import dataclass, field

from simulators.engine.riichi.rules import RiichiRules

DISCARDS = ("discard", "riichi")
CALLS = ("chi", "pon", "kan")
OWN_KANS = ("added_kan", "closed_kan")


@dataclass
class Seat:
    """`discarded` and the two lists of other seats' tiles that went by hold kinds."""

    tiles: list
    is_open: bool = False
    in_riichi: bool = False
    discarded: set = field(default_factory=set)
    gone_by_this_turn: set = field(default_factory=set)
    gone_by_in_riichi: set = field(default_factory=set)

    @property
    def kinds(self):
        return [tile.kind for tile in self.tiles]


class Notebook:
    """`offer`, `draw` and `call` are events: the one that is set is what the table now answers."""

    def __init__(self, rules, dealer, wall):
        self.rules = rules
        self.is_riichi = isinstance(rules, RiichiRules)
        self.seven_pairs = self.is_riichi or rules.seven_pairs
        hands = [wall[13 * ((seat - dealer) % 4) :][:13] for seat in range(4)]
        self.seats = [Seat([tile for tile in hand if not tile.is_bonus]) for hand in hands]
        # A dealt bonus tile is counted off when it is shown, like a drawn one.
        dealt = sum(len(seat.tiles) for seat in self.seats)
        self.left = len(wall) - dealt - (14 if self.is_riichi else 0)
        self.turn = dealer
        self.offer = self.draw = self.call = None

    def follow(self, event):
        seat = self.seats[event.seat]
        if event.kind == "bonus":
            self.left -= 1
        elif event.kind in ("draw", "replacement"):
            self._let_offer_go()
            self.left -= 1
            seat.tiles.append(event.tile)
            # Before the first discard the others only replace their bonus tiles.
            if event.seat == self.turn or any(one.discarded for one in self.seats):
                self.turn, self.draw, self.call = event.seat, event, None
        elif event.kind in DISCARDS:
            seat.tiles.remove(event.tile)
            seat.discarded.add(event.tile.kind)
            seat.gone_by_this_turn.clear()
            seat.in_riichi |= event.kind == "riichi"
            self.offer, self.draw, self.call = event, None, None
        elif event.kind in CALLS:
            self._let_offer_go()
            seat.tiles.append(event.tile)
            for tile in event.meld.tiles:
                seat.tiles.remove(tile)
            seat.is_open = True
            self.turn, self.call = event.seat, event
        elif event.kind in OWN_KANS:
            seat.tiles = [tile for tile in seat.tiles if tile.kind != event.tile.kind]
            self.offer, self.draw = event, None

    def _let_offer_go(self):
        offer, self.offer = self.offer, None
        if offer is None or offer.kind == "closed_kan":
            return
        for number, seat in enumerate(self.seats):
            if number != offer.seat:
                gone_by = seat.gone_by_in_riichi if seat.in_riichi else seat.gone_by_this_turn
                gone_by.add(offer.tile.kind)
