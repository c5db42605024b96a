"""Who pays whom, and for what, when a riichi hand ends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..standing import Standing
from ..tiles import SEAT_COUNT, SEATS, after
from .outcomes import Outcome, Winner
from .points import HONBA, MANGAN, STICK, Worth, price
from .rules import RiichiRules

NOTEN_TOTAL = 3000


@dataclass(frozen=True, slots=True)
class Transfer:
    """A payer of None is the middle of the table, where the riichi sticks lie."""

    reason: str
    payer: int | None
    receiver: int
    amount: int


def deltas(transfers: Iterable[Transfer]) -> tuple[int, ...]:
    change = [0] * SEAT_COUNT
    for transfer in transfers:
        change[transfer.receiver] += transfer.amount
        if transfer.payer is not None:
            change[transfer.payer] -= transfer.amount
    return tuple(change)


def noten(tenpai: frozenset[int]) -> list[Transfer]:
    """
    >>> deltas(noten(frozenset({0, 2})))
    (1500, -1500, 1500, -1500)
    """
    pairs = [(payer, ready) for payer in SEATS if payer not in tenpai for ready in sorted(tenpai)]
    return [Transfer("noten", *pair, NOTEN_TOTAL // len(pairs)) for pair in pairs]


def transfers(before: Standing, outcome: Outcome, rules: RiichiRules) -> list[Transfer]:
    if outcome.kind == "exhaustive_draw":
        return noten(outcome.tenpai)
    found: list[Transfer] = []
    for seat in sorted(outcome.seats):
        mangan = _self_draw(seat, MANGAN, before, rules).items()
        if outcome.kind == "nagashi_mangan":
            found += [Transfer("nagashi_mangan", other, seat, paid) for other, paid in mangan]
        elif outcome.kind == "chonbo" and rules.chonbo == "mangan":
            found += [Transfer("chonbo", seat, other, paid) for other, paid in mangan]
    for index, winner in enumerate(outcome.winners):
        honba = before.honba if index == 0 or rules.honba_to_all else 0
        found += _win(winner, outcome.discarder, honba, before, rules)
    if outcome.winners:
        found += _sticks(before, outcome, rules)
    return [transfer for transfer in found if transfer.amount]


def _self_draw(seat: int, worth: Worth, before: Standing, rules: RiichiRules) -> dict[int, int]:
    shares = price(worth, rules, dealer=seat == before.dealer, self_draw=True).shares
    return {other: shares[0 if other == before.dealer else -1].amount for other in after(seat)}


def _win(
    winner: Winner, discarder: int | None, honba: int, before: Standing, rules: RiichiRules
) -> Iterator[Transfer]:
    seat, liable = winner.seat, winner.liable
    dealer, self_draw = seat == before.dealer, discarder is None
    rest: Worth | None = winner.worth
    if liable is not None:
        yakuman = winner.worth.yakuman if rules.yakuman_add_up else 1
        fed = yakuman if rules.pao_whole_hand else min(winner.fed, yakuman)
        rest = Worth(0, yakuman=yakuman - fed) if yakuman > fed else None
        owed = price(Worth(0, yakuman=fed), rules, dealer=dealer, self_draw=self_draw).total
        yield Transfer("liability", liable, seat, owed if self_draw else owed // 2)
        if not self_draw:
            yield Transfer("hand", discarder, seat, owed // 2)
    if rest and self_draw:
        for payer, paid in _self_draw(seat, rest, before, rules).items():
            yield Transfer("hand", payer, seat, paid)
    elif rest:
        paid = price(rest, rules, dealer=dealer, self_draw=False).total
        yield Transfer("hand", discarder, seat, paid)
    pays_alone = self_draw and not rest
    if liable is not None and (pays_alone or rules.pao_honba == "liable"):
        payers = [liable]
    else:
        payers = after(seat) if discarder is None else [discarder]
    for payer in payers:
        yield Transfer("honba", payer, seat, honba * HONBA // len(payers))


def _sticks(before: Standing, outcome: Outcome, rules: RiichiRules) -> Iterator[Transfer]:
    nearest, *others = (winner.seat for winner in outcome.winners)
    returned = [seat for seat in others if rules.own_stick_back and seat in outcome.riichi]
    on_table = before.sticks + len(outcome.riichi) - len(returned)
    yield Transfer("sticks", None, nearest, on_table * STICK)
    for seat in returned:
        yield Transfer("sticks", None, seat, STICK)
