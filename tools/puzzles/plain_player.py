"""A player who goes by counting tiles and a few rules of thumb, and knows nothing of the coach."""

from dataclasses import dataclass

from simulators.engine.distance import FREE, Limits, discard_table, outlook
from simulators.engine.hands import Hand, Meld, MeldKind
from simulators.engine.hong_kong.plans import PLANS, SETS_ONLY, plan_distances
from simulators.engine.riichi.dora import dora_of
from simulators.engine.suji import two_sided_waits
from simulators.engine.table import Action, Move, Table, legal
from simulators.engine.tiles import DRAGONS, Tile, Tiles, after, without
from simulators.engine.variant import shapes_of

# A dora is given up only for a good deal more useful tiles.
WITHOUT_DORA = 0.6
_HONG_KONG_FAN = 3


@dataclass
class PlainPlayer:
    """`stance` is `push`, `fold` or `quiet` for a player who has made up their mind."""

    seat: int
    stance: str = ""
    plan: Limits | None = None

    def choose(self, table: Table) -> Action:
        actions = legal(table, self.seat)
        if len(actions) == 1 or actions[0].move in (Move.WIN, Move.TENPAI):
            return actions[0]
        if table.offer:
            return self._call(table, actions)
        tiles = [one.tiles[0] for one in actions if one.move is Move.DISCARD]
        discard = Action(self.seat, Move.DISCARD, (self._discard(table, tiles),))
        riichi = discard._replace(move=Move.RIICHI)
        return riichi if riichi in actions and self.stance not in ("quiet", "fold") else discard

    def _scoring(self, table: Table) -> Tiles:
        winds = table.standing.wind_of(self.seat).tile, table.standing.round_wind.tile
        return (*DRAGONS, *winds)

    def _limits(self, table: Table, hand: Hand) -> Limits:
        """In Hong Kong, the nearest plan, unless the hand has its fan without one."""
        if table.variant.has_riichi:
            return FREE
        distances = plan_distances(hand)
        if self.plan and self.plan in (FREE, *(PLANS[key] for key in distances)):
            return self.plan
        own, bonus = table.standing.wind_of(self.seat) + 1, table.players[self.seat].bonus
        fan = sum(tile.rank == own for tile in bonus) + (not bonus) + hand.is_closed
        fan += sum(hand.tiles.count(tile) >= 3 for tile in self._scoring(table))
        self.plan = FREE
        if distances and fan < _HONG_KONG_FAN:
            nearest = min(distances, key=distances.__getitem__)
            # With a self-draw, one fan short is enough.
            if fan < _HONG_KONG_FAN - 1 or distances[nearest] <= outlook(hand).shanten + 1:
                self.plan = PLANS[nearest]
        return self.plan

    def _discard(self, table: Table, tiles: list[Tile]) -> Tile:
        hand, seen = table.players[self.seat].hand, self._seen(table)
        limits = self._limits(table, hand)
        shapes = shapes_of(table.rules) if limits == FREE else SETS_ONLY
        after_each = discard_table(hand, shapes, seen, limits)
        steps = min(after_each[tile].shanten for tile in tiles)
        if self._folds(table, steps):
            return min(tiles, key=lambda t: (self._danger(table, t, seen), after_each[t].merit))
        dora, scoring = [dora_of(one) for one in table.indicators], self._scoring(table)
        for_simples = self._needs_simples(table, hand)

        def merit(tile: Tile) -> tuple[object, ...]:
            useful = after_each[tile].left * (WITHOUT_DORA if tile.red or tile in dora else 1)
            ties = tile in scoring, not tile.is_honour, not tile.is_orphan
            return for_simples and not tile.is_orphan, after_each[tile].shanten, -useful, *ties

        return min(tiles, key=merit)

    def _needs_simples(self, table: Table, hand: Hand) -> bool:
        laid = [tile for meld in hand.melds for tile in meld.tiles]
        is_open = table.variant.has_riichi and not hand.is_closed
        return is_open and not any(t.is_orphan for t in laid) and not self._has_yaku(table, hand)

    def _has_yaku(self, table: Table, hand: Hand) -> bool:
        return any(hand.tiles.count(tile) >= 3 for tile in self._scoring(table))

    def _seen(self, table: Table) -> Tiles:
        ponds = [one.tile for p in table.players for one in p.pond if not one.called]
        melds = [t for s in after(self.seat) for meld in table.players[s].melds for t in meld.tiles]
        return (*ponds, *melds, *table.indicators)

    def _threats(self, table: Table) -> list[int]:
        riichi = [seat for seat in after(self.seat) if table.players[seat].riichi]
        return riichi or [seat for seat in after(self.seat) if len(table.players[seat].melds) > 1]

    def _folds(self, table: Table, steps: int) -> bool:
        faces_riichi = any(table.players[seat].riichi for seat in after(self.seat))
        return self.stance == "fold" or (self.stance != "push" and faces_riichi and steps > 0)

    def _danger(self, table: Table, tile: Tile, seen: Tiles) -> float:
        total, in_sight = 0.0, seen + table.players[self.seat].concealed
        for seat in self._threats(table):
            other = table.players[seat]
            let_go = [one.tile.plain for one in other.pond]
            if other.riichi:
                start = next(n for n, e in enumerate(table.events) if e[:2] == ("riichi", seat))
                since = table.events[start:]
                let_go += [
                    e.tile.plain for e in since if e.kind == "discard" and e.tile is not None
                ]
            suits = {meld.tiles[0].suit for meld in other.melds} - {"z"}
            if tile.plain in let_go:
                total += 0 if table.variant.has_furiten else 1
            elif tile.is_honour:
                total += 4 - in_sight.count(tile)
            elif len(suits) == 1 and not other.riichi:
                total += 10 if tile.suit in suits else 1
            else:
                live = sum(not one.reason for one in two_sided_waits(tile, tuple(let_go)))
                total += 2 + 4 * live + (not tile.is_terminal)
        return total

    def _call(self, table: Table, actions: tuple[Action, ...]) -> Action:
        assert table.offer
        hand, tile = table.players[self.seat].hand, table.offer.tile
        limits = self._limits(table, hand)
        now = outlook(hand, SETS_ONLY, limits=limits).shanten
        for action in actions if not self._folds(table, now) else ():
            if action.move is Move.PON or (action.move is Move.CHI and limits.chows):
                meld = Meld(MeldKind(action.move), (*action.tiles, tile))
                called = Hand(without(hand.concealed, *action.tiles), (*hand.melds, meld))
                closer = outlook(called, SETS_ONLY, limits=limits).shanten < now
                if closer and self._can_win_after(table, hand, meld, limits):
                    return action
        return actions[-1]

    def _can_win_after(self, table: Table, hand: Hand, meld: Meld, limits: Limits) -> bool:
        if limits != FREE:
            return meld.tiles[0].suit in limits.suits
        if meld.tiles[0] in self._scoring(table):
            return True
        if hand.is_closed:
            return False
        simple = not any(tile.is_orphan for tile in meld.tiles)
        return simple or not self._needs_simples(table, hand)
