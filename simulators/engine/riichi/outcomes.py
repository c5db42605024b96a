"""The ways in which a riichi hand can end."""

from dataclasses import dataclass, replace

from ..hands import Hand
from ..refusals import Impossible
from ..tiles import SEATS, after
from ..waits import shape_waits, waits
from .points import Worth, check_exists
from .rules import ABORTIVE_DRAWS, RiichiRules

KINDS = ("ron", "tsumo", "exhaustive_draw", "nagashi_mangan", *ABORTIVE_DRAWS, "chonbo")


@dataclass(frozen=True, slots=True)
class Winner:
    """`liable` fed the last set of a pattern worth `fed` of the hand's yakuman."""

    seat: int
    worth: Worth
    liable: int | None = None
    fed: int = 1


@dataclass(frozen=True, slots=True)
class Outcome:
    """`riichi` lists who paid a stick; `seats` who made nagashi mangan or committed chonbo.

    `dead` hands are noten, even in riichi. `on_declaration` says that the winning tile was the
    discard with which its player declared riichi, so that the stick was never due.
    """

    kind: str
    winners: tuple[Winner, ...] = ()
    discarder: int | None = None
    tenpai: frozenset[int] = frozenset()
    seats: frozenset[int] = frozenset()
    riichi: frozenset[int] = frozenset()
    dead: frozenset[int] = frozenset()
    on_declaration: bool = False


def is_tenpai(hand: Hand, rules: RiichiRules) -> bool:
    return bool(shape_waits(hand.concealed) if rules.melded_wait_tenpai else waits(hand))


def has_outcome(rules: RiichiRules, kind: str) -> bool:
    """The rarer outcomes each have an option of the same name."""
    return getattr(rules, kind, True) not in (False, "none")


def several_winners(count: int, rules: RiichiRules) -> str:
    if count == 3 and rules.triple_ron:
        return "triple_ron"
    return "nearest" if rules.head_bump else "all_win"


def checked(outcome: Outcome, rules: RiichiRules) -> Outcome:
    """As these rules see it: winners nearest first, head bump and triple ron applied."""
    kind = outcome.kind
    if not has_outcome(rules, kind):
        raise Impossible("not_in_rules", name=kind)
    if kind in ("nagashi_mangan", "chonbo") and not outcome.seats:
        raise Impossible("who_was_it")
    accounted_for = outcome.tenpai | outcome.dead
    if kind in ("exhaustive_draw", "nagashi_mangan") and outcome.riichi - accounted_for:
        raise Impossible("riichi_not_tenpai")
    scorers = outcome.seats if kind == "nagashi_mangan" else {one.seat for one in outcome.winners}
    if outcome.dead & scorers:
        raise Impossible("dead_hand_wins")
    if kind == "four_riichi":
        return Outcome(kind, riichi=frozenset(SEATS))
    if kind not in ("ron", "tsumo"):
        return replace(outcome, winners=(), discarder=None, tenpai=outcome.tenpai - outcome.dead)
    _check_winners(outcome)
    if kind == "tsumo" or outcome.discarder is None:
        return Outcome(kind, outcome.winners, riichi=outcome.riichi)
    order = after(outcome.discarder)
    if outcome.on_declaration:
        outcome = replace(outcome, riichi=outcome.riichi - {outcome.discarder})
    winners = tuple(sorted(outcome.winners, key=lambda winner: order.index(winner.seat)))
    ruling = several_winners(len(winners), rules)
    if ruling in ABORTIVE_DRAWS:
        return Outcome(ruling, riichi=outcome.riichi)
    winners = winners[:1] if ruling == "nearest" else winners
    return Outcome(kind, winners, outcome.discarder, riichi=outcome.riichi)


def _check_winners(outcome: Outcome) -> None:
    seats = [winner.seat for winner in outcome.winners]
    self_draw = outcome.kind == "tsumo"
    if not seats:
        raise Impossible("no_winner")
    if len(set(seats)) < len(seats) or (self_draw and len(seats) > 1):
        raise Impossible("too_many_winners")
    if not self_draw and outcome.discarder is None:
        raise Impossible("no_discarder")
    for winner in outcome.winners:
        check_exists(winner.worth, self_draw=self_draw)
        if winner.seat == winner.liable or (not self_draw and winner.seat == outcome.discarder):
            raise Impossible("winner_pays")
        if winner.liable is not None and not winner.worth.yakuman:
            raise Impossible("liable_without_yakuman")
