"""A referee's answer to one discard: who may call what, who gets it and who plays next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .claims import chows, leaves_a_discard, may_chow, pungs_and_kongs, strongest
from .games import Rules, Score, score
from .hands import Hand, Meld, MeldKind, Win
from .riichi.rules import RiichiRules
from .tiles import Tile, Tiles, Wind, after


@dataclass(frozen=True, slots=True)
class Claimant:
    hand: Hand
    passes: bool = False
    riichi: bool = False
    furiten: bool = False
    bonus: Tiles = ()


@dataclass(frozen=True, slots=True)
class Offer:
    """A call that the tiles allow. `barred` names the rule that forbids it all the same."""

    call: str
    meld: Meld | None = None
    barred: str | None = None
    value: Score | None = field(default=None, compare=False)  # of a win


@dataclass(frozen=True, slots=True)
class Ruling:
    """`reason` is nobody, only, priority, nearest, all_win or triple_ron."""

    offers: dict[int, list[Offer]]
    takers: list[int]
    call: str | None
    reason: str
    next_seat: int | None
    skipped: list[int]


@dataclass(frozen=True, slots=True)
class Discard:
    """Seats are winds here: seat 0 is East."""

    tile: Tile
    seat: int
    round_wind: Wind = Wind.EAST
    last: bool = False


def rule_on(discard: Discard, players: Mapping[int, Claimant], rules: Rules) -> Ruling:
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
        if isinstance(rules, RiichiRules) and len(takers) == 3 and rules.triple_ron:
            takers, reason = [], "triple_ron"
        elif isinstance(rules, RiichiRules) and not rules.head_bump:
            reason = "all_win"
        else:
            takers, reason = takers[:1], "nearest"
    return Ruling(offers, takers, call, reason, None, [])


def _offers(discard: Discard, seat: int, player: Claimant, rules: Rules) -> list[Offer]:
    """Strongest first."""
    is_riichi = isinstance(rules, RiichiRules)
    flags = {"riichi"} if player.riichi else set()
    if discard.last:
        flags.add("houtei" if is_riichi else "last_tile")
    hand = player.hand.plus(discard.tile)
    winds = Wind(seat), discard.round_wind
    value = score(Win(hand, discard.tile, False, *winds, frozenset(flags), player.bonus), rules)
    reason = value.reason or ("furiten" if player.furiten else None)
    offers = [] if reason == "incomplete" else [Offer("win", barred=reason, value=value)]
    sets = [
        *reversed(pungs_and_kongs(player.hand, discard.tile)),
        *chows(player.hand, discard.tile),
    ]
    for meld in sets:
        barred = None
        if meld.kind is MeldKind.CHI and not may_chow(seat, discard.seat):
            barred = "not_from_left"
        elif discard.last:
            barred = "last_discard"
        elif player.riichi:
            barred = "in_riichi"
        elif isinstance(rules, RiichiRules) and not rules.swap_calling:
            barred = None if leaves_a_discard(player.hand, meld) else "swap_calling"
        if not barred or (meld.kind, barred) not in [(one.call, one.barred) for one in offers]:
            offers.append(Offer(meld.kind.value, meld, barred))
    return offers
