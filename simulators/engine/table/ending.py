"""The end of a hand: wins, draws and liability, handed to each game's settlement."""

from collections.abc import Sequence

from ..hands import SETS, Meld
from ..hong_kong import settlement as hong_kong
from ..hong_kong.rules import HongKongRules
from ..hong_kong.scoring import FanScore
from ..riichi import settlement as riichi
from ..riichi.outcomes import Outcome, Winner, is_tenpai
from ..riichi.points import YAKUMAN_HAN
from ..riichi.rules import RiichiRules
from ..riichi.scoring import HanScore
from ..tiles import DRAGONS, SEATS, WINDS
from .actions import Action, Move
from .state import NO_CHOICES, Event, Player, Result, Table, Victory
from .winning import try_win


def with_liability(table: Table, player: Player, meld: Meld) -> Player:
    """Marks whoever fed the set just called, if the rules make them answer for the hand."""
    rules, melds, tile = table.rules, player.melds, meld.tiles[0]
    firsts = {one.tiles[0] for one in melds}
    four_kans = sum(one.is_kan for one in melds) == SETS
    fed = ""
    if tile.is_dragon and firsts.issuperset(DRAGONS):
        fed = "daisangen"
    elif firsts.issuperset(WINDS):
        fed = "daisuushii"
    if isinstance(rules, HongKongRules):
        twelve = sum(one.is_open for one in melds) == SETS
        liable = rules.liability and (fed or four_kans or twelve)
        return player._replace(liable=meld.source) if liable else player
    fed = fed or ("suukantsu" if four_kans and rules.pao_four_kans else "")
    return player._replace(liable=meld.source, fed=fed) if fed and not player.fed else player


def won(table: Table, seats: Sequence[int]) -> Table:
    """`seats` claim the win, nearest the discarder first."""
    rules, discarder = table.rules, table.offer.seat if table.offer else None
    claims = [one for seat in seats if isinstance(one := try_win(table, seat, ura=True), Victory)]
    kind = "tsumo" if discarder is None else "ron"
    if isinstance(rules, HongKongRules):
        first = claims[0] if discarder is None else claims[0]._replace(liable=None)
        assert isinstance(first.score, FanScore)
        outcome = hong_kong.Outcome(first.seat, first.score.fan, discarder, first.liable)
        paid = hong_kong.settle(table.standing, outcome, rules)
        return _finished(table, Result(kind, paid, (first,), discarder))
    winners = tuple(_winner(table, claim) for claim in claims)
    settled = riichi.settle(
        table.standing, Outcome(kind, winners, discarder, riichi=_bets(table)), rules
    )
    kept = tuple(claims[: len(settled.outcome.winners)])
    shown = () if kept else tuple((seat, table.players[seat].hand) for seat in seats)
    return _finished(table, Result(settled.outcome.kind, settled, kept, discarder, shown=shown))


def _winner(table: Table, claim: Victory) -> Winner:
    assert isinstance(claim.score, HanScore)
    fed = claim.score.yaku.get(table.players[claim.seat].fed, YAKUMAN_HAN) // YAKUMAN_HAN
    return Winner(claim.seat, claim.score.worth, claim.liable, fed)


def aborted(table: Table, kind: str) -> Table:
    assert isinstance(table.rules, RiichiRules)
    settled = riichi.settle(table.standing, Outcome(kind, riichi=_bets(table)), table.rules)
    seats = {"nine_terminals": [table.turn], "four_riichi": list(SEATS)}.get(kind, [])
    shown = tuple((seat, table.players[seat].hand) for seat in seats)
    return _finished(table, Result(kind, settled, shown=shown))


def exhausted(table: Table) -> Table:
    """The wall is empty. Where the rules allow it, ready seats first choose whether to show."""
    rules = table.rules
    if isinstance(rules, HongKongRules):
        paid = hong_kong.settle(table.standing, hong_kong.Outcome(), rules)
        return _finished(table, Result("exhaustive_draw", paid))
    asked = [s for s in _ready(table, rules) if not table.players[s].riichi]
    if not rules.may_declare_noten or not asked:
        return declared(table)
    choices = tuple(
        (Action(seat, Move.TENPAI), Action(seat, Move.NOTEN)) if seat in asked else ()
        for seat in SEATS
    )
    return table._replace(choices=choices, offer=None)


def declared(table: Table) -> Table:
    rules = table.rules
    assert isinstance(rules, RiichiRules)
    tenpai = tuple(s for s in _ready(table, rules) if Action(s, Move.NOTEN) not in table.answers)
    nagashi = frozenset(s for s in SEATS if rules.nagashi_mangan and _is_nagashi(table.players[s]))
    kind = "nagashi_mangan" if nagashi else "exhaustive_draw"
    outcome = Outcome(kind, tenpai=frozenset(tenpai), seats=nagashi, riichi=_bets(table))
    shown = tuple((seat, table.players[seat].hand) for seat in tenpai)
    settled = riichi.settle(table.standing, outcome, rules)
    return _finished(table, Result(kind, settled, tenpai=tenpai, shown=shown))


def _is_nagashi(player: Player) -> bool:
    return bool(player.pond) and all(one.tile.is_orphan and not one.called for one in player.pond)


def _ready(table: Table, rules: RiichiRules) -> list[int]:
    return [seat for seat in SEATS if is_tenpai(table.players[seat].hand, rules)]


def _bets(table: Table) -> frozenset[int]:
    return frozenset(seat for seat in SEATS if table.players[seat].paid_stick)


def _finished(table: Table, result: Result) -> Table:
    events = [Event(result.kind, one.seat, one.win.tile) for one in result.winners]
    events = events or [Event(result.kind, table.turn)]
    return table._replace(
        result=result, choices=NO_CHOICES, answers=(), events=(*table.events, *events)
    )
