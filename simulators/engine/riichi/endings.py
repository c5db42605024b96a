"""From a riichi table at the end of its hand to the hand's result."""

from collections.abc import Iterable, Sequence
from typing import cast

from ..hands import Hand, Meld
from ..liability import has_four_kans, last_honour_set
from ..table import Action, Move, Result, Table, Victory
from ..table.state import Player
from ..tiles import SEATS
from .outcomes import Outcome, Winner, is_tenpai
from .play import rules_at
from .points import YAKUMAN_HAN
from .scoring import HanScore
from .settlement import settle

_FED_YAKUMAN = {"dragons": "daisangen", "winds": "daisuushii"}


def with_liability(table: Table, player: Player, meld: Meld) -> Player:
    fed = _FED_YAKUMAN.get(last_honour_set(player.melds, meld), "")
    if not fed and has_four_kans(player.melds) and rules_at(table).pao_four_kans:
        fed = "suukantsu"
    return player._replace(liable=meld.source, fed=fed) if fed and not player.fed else player


def win_result(table: Table, victories: Sequence[Victory]) -> Result:
    discarder = table.offer.seat if table.offer else None
    winners = tuple(_winner(table, claim) for claim in victories)
    kind = "tsumo" if discarder is None else "ron"
    outcome = Outcome(kind, winners, discarder, riichi=_bets(table))
    settled = settle(table.standing, outcome, rules_at(table))
    kept = tuple(victories[: len(settled.outcome.winners)])
    shown = () if kept else _hands(table, [claim.seat for claim in victories])
    return Result(settled.outcome.kind, settled, kept, discarder, shown=shown)


def seats_to_declare(table: Table) -> list[int]:
    if not rules_at(table).may_declare_noten:
        return []
    return [seat for seat in _ready(table) if not table.players[seat].riichi]


def draw_result(table: Table, kind: str) -> Result:
    if kind == "exhaustive_draw":
        return _exhausted(table)
    settled = settle(table.standing, Outcome(kind, riichi=_bets(table)), rules_at(table))
    seats = {"nine_terminals": [table.turn], "four_riichi": list(SEATS)}.get(kind, [])
    return Result(kind, settled, shown=_hands(table, seats))


def _exhausted(table: Table) -> Result:
    rules = rules_at(table)
    tenpai = tuple(s for s in _ready(table) if Action(s, Move.NOTEN) not in table.answers)
    nagashi = frozenset(s for s in SEATS if rules.nagashi_mangan and _is_nagashi(table.players[s]))
    kind = "nagashi_mangan" if nagashi else "exhaustive_draw"
    outcome = Outcome(kind, tenpai=frozenset(tenpai), seats=nagashi, riichi=_bets(table))
    settled = settle(table.standing, outcome, rules)
    return Result(kind, settled, tenpai=tenpai, shown=_hands(table, tenpai))


def _ready(table: Table) -> list[int]:
    return [seat for seat in SEATS if is_tenpai(table.players[seat].hand, rules_at(table))]


def _hands(table: Table, seats: Iterable[int]) -> tuple[tuple[int, Hand], ...]:
    return tuple((seat, table.players[seat].hand) for seat in seats)


def _winner(table: Table, claim: Victory) -> Winner:
    score = cast(HanScore, claim.score)
    fed = score.yaku.get(table.players[claim.seat].fed, YAKUMAN_HAN) // YAKUMAN_HAN
    return Winner(claim.seat, score.worth, claim.liable, fed)


def _is_nagashi(player: Player) -> bool:
    return bool(player.pond) and all(one.tile.is_orphan and not one.called for one in player.pond)


def _bets(table: Table) -> frozenset[int]:
    return frozenset(seat for seat in SEATS if table.players[seat].paid_stick)
