"""A referee's answer to one discard: who may call what, who gets it and who plays next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .claims import (
    Obstacle,
    chows,
    may_chow,
    obstacles,
    pungs_and_kongs,
    strongest,
)
from .hands import Hand, Meld, Win
from .tiles import Tile, Tiles, Wind, after
from .variant import Rules, Score, score, variant_of


@dataclass(frozen=True, slots=True)
class Claimant:
    hand: Hand
    passes: bool = False
    riichi: bool = False
    furiten: bool = False
    bonus: Tiles = ()


@dataclass(frozen=True, slots=True)
class PossibleCall:
    """A call that the tiles allow. `barred` names the rule that forbids it all the same."""

    call: str
    meld: Meld | None = None
    barred: str | None = None
    value: Score | None = field(default=None, compare=False)  # of a win


@dataclass(frozen=True, slots=True)
class Ruling:
    """`reason` is nobody, only, priority, nearest, all_win or triple_ron."""

    offers: dict[int, list[PossibleCall]]
    takers: list[int]
    call: str | None
    reason: str
    next_seat: int | None
    skipped: list[int]


@dataclass(frozen=True, slots=True)
class ContestedTile:
    """Seats are winds here: seat 0 is East."""

    tile: Tile
    seat: int
    round_wind: Wind = Wind.EAST
    last: bool = False


def rule_on(discard: ContestedTile, players: Mapping[int, Claimant], rules: Rules) -> Ruling:
    order = after(discard.seat)
    offers = {seat: _offers(discard, seat, players[seat], rules) for seat in order}
    claims = {
        seat: call
        for seat in order
        if (call := next((offer.call for offer in offers[seat] if not offer.barred), None))
        and not players[seat].passes
    }
    takers = strongest(claims, discard.seat)
    if not takers:
        return Ruling(offers, [], None, "nobody", None if discard.last else order[0], [])
    call, reason = claims[takers[0]], "priority" if len(claims) > 1 else "only"
    if call != "win":
        return Ruling(offers, takers, call, reason, takers[0], order[: order.index(takers[0])])
    if len(takers) > 1:
        reason = variant_of(rules).several_winners(len(takers), rules)
        takers = {"all_win": takers, "nearest": takers[:1]}.get(reason, [])
    return Ruling(offers, takers, call, reason, None, [])


def _offers(
    discard: ContestedTile, seat: int, player: Claimant, rules: Rules
) -> list[PossibleCall]:
    """The calls that this player's tiles allow, strongest first."""
    flags = {"riichi"} if player.riichi else set()
    if discard.last and (flag := variant_of(rules).last_discard_flag):
        flags.add(flag)
    hand = player.hand.plus(discard.tile)
    winds = Wind(seat), discard.round_wind
    value = score(Win(hand, discard.tile, False, *winds, frozenset(flags), player.bonus), rules)
    reason = value.reason or ("furiten" if player.furiten else None)
    offers = [] if reason == "incomplete" else [PossibleCall("win", barred=reason, value=value)]
    sets = [
        *reversed(pungs_and_kongs(player.hand, discard.tile)),
        *chows(player.hand, discard.tile),
    ]
    for meld in sets:
        from_left = may_chow(seat, discard.seat)
        found = obstacles(
            player.hand,
            meld,
            rules,
            from_left=from_left,
            in_riichi=player.riichi,
            last=discard.last,
        )
        barred = next((one.value for one in Obstacle if one in found), None)
        if not barred or (meld.kind, barred) not in [(one.call, one.barred) for one in offers]:
            offers.append(PossibleCall(meld.kind.value, meld, barred))
    return offers
