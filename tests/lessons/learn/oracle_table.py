"""Calls, and what follows a hand, worked out without the engine."""

from simulators.engine.hands import Win
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.tiles import Wind

from . import oracle_hong_kong, oracle_riichi
from .oracle_payments import NOTEN
from .oracle_shapes import CHOWS, kinds, waits, without

LEFT = 3


def is_hong_kong(rules):
    return isinstance(rules, HongKongRules)


def is_furiten(hand, pond):
    return bool(waits(hand) & set(kinds(pond)))


def may_win(win, rules, pond=()):
    if is_hong_kong(rules):
        return oracle_hong_kong.wins(win, rules)
    barred = not win.self_draw and is_furiten(win.hand.minus(win.tile), pond)
    return oracle_riichi.wins(win, rules) and not barred


def may_riichi(hand):
    closed = all(meld.kind == "closed_kan" for meld in hand.melds)
    return closed and any(waits(hand.minus(tile)) for tile in hand.concealed)


def calls(hand, tile, source, rules, with_win):
    held, kind = kinds(hand.concealed), tile.kind

    def can_make(group):
        own = without(group, [kind])
        if without(own, held):
            return False
        if is_hong_kong(rules) or rules.swap_calling:
            return True
        # Riichi bars discarding a tile that would have made a set with the same two.
        swaps = {kind} | {other for other in held if tuple(sorted([*own, other])) in CHOWS}
        return bool(set(without(held, own)) - swaps)

    possible = {
        "chi": source == LEFT and any(can_make(chow) for chow in CHOWS if kind in chow),
        "pon": can_make([kind] * 3),
        "kan": held.count(kind) == 3,
    }
    if with_win and len(held) + 3 * len(hand.melds) == 13:
        # The question shows these winds.
        win = Win(hand.plus(tile), tile, seat_wind=Wind.SOUTH, round_wind=Wind.EAST)
        possible["win"] = may_win(win, rules)
    return [call for call, allowed in possible.items() if allowed]


def claimant(discarder, wanted):
    order = {"win": 0, "kan": 1, "pon": 1, "chi": 2}
    return min(wanted, key=lambda seat: (order[wanted[seat]], (seat - discarder) % 4))


def _scores_after(before, winner, tenpai):
    """A win in these questions is a tsumo of 1 han 30 fu."""
    if winner is None:
        pays, gets = NOTEN[len(tenpai)]
        changes = [gets if seat in tenpai else -pays for seat in range(4)]
    else:
        shares = [500 if before.dealer in (seat, winner) else 300 for seat in range(4)]
        changes = [-share - 100 * before.honba for share in shares]
        changes[winner] += 1000 * before.sticks - sum(changes)
    return [score + change for score, change in zip(before.scores, changes, strict=True)]


def next_dealer(before, rules, winner, tenpai):
    """A seat, or "over". No question is set in the extra round."""
    dealer = before.dealer
    if is_hong_kong(rules):
        stays = rules.dealer_stays_on_draw if winner is None else winner == dealer
        over = not stays and (before.round_wind + 1, dealer) == (rules.rounds, 3)
    else:
        stays = dealer in tenpai if winner is None else winner == dealer
        scores = _scores_after(before, winner, tenpai)
        over = (before.round_wind, dealer) == (Wind[rules.length.upper()], 3)
        if rules.extension and max(scores) < 30_000:
            over = False
        if stays:
            # The last dealer loses every tie, having sat last.
            leads = scores[dealer] > max(scores[:3])
            over &= leads and (rules.tenpai_yame if winner is None else rules.agari_yame)
        over |= rules.tobi and min(scores) < 0
    return "over" if over else dealer if stays else (dealer + 1) % 4
