"""What follows a riichi hand: payments, the next dealer, honba and sticks, or the end."""

from dataclasses import dataclass, replace

from ..refusals import Impossible
from ..standing import Standing, places
from ..tiles import SEAT_COUNT, SEATS, Wind
from .outcomes import Outcome, checked
from .points import STICK
from .rules import ABORTIVE_DRAWS, RiichiRules
from .transfers import Transfer, deltas, transfers

GOAL = 30_000


@dataclass(frozen=True, slots=True)
class Settlement:
    """`deltas` leave out sticks paid; `after` has them. `ending` says why the game is over."""

    outcome: Outcome
    transfers: tuple[Transfer, ...]
    deltas: tuple[int, ...]
    after: Standing
    dealer_stays: bool
    dealer_reason: str
    ending: str | None
    extended: bool

    @property
    def game_over(self) -> bool:
        return self.ending is not None


def start(rules: RiichiRules) -> Standing:
    return Standing((rules.start_points,) * SEAT_COUNT)


def last_round(rules: RiichiRules) -> Wind:
    return Wind.EAST if rules.length == "east" else Wind.SOUTH


def settle(before: Standing, outcome: Outcome, rules: RiichiRules) -> Settlement:
    if before.round_wind > last_round(rules) + rules.extension:
        raise Impossible("round_beyond_game")
    outcome = checked(outcome, rules)
    paid = tuple(transfers(before, outcome, rules))
    change = deltas(paid)
    bets = frozenset() if outcome.kind == "chonbo" else outcome.riichi
    if rules.riichi_needs_points and any(before.scores[seat] < STICK for seat in bets):
        raise Impossible("riichi_without_points", count=STICK)
    scores = tuple(before.scores[s] + change[s] - STICK * (s in bets) for s in SEATS)
    reason = _dealer_reason(before, outcome)
    stays = reason not in ("other_won", "dealer_noten")
    honba = 0 if reason == "other_won" else before.honba + (reason != "chonbo")
    sticks = 0 if outcome.winners else before.sticks + len(bets)
    after = replace(before, scores=scores, honba=honba, sticks=sticks)
    ending = _ending(after, reason, rules)
    if not stays and not ending:
        after = Standing(scores, *before.passed_on(), honba, sticks)
    extended = not ending and after.round_wind > last_round(rules)
    return Settlement(outcome, paid, change, after, stays, reason, ending, extended)


def _dealer_reason(before: Standing, outcome: Outcome) -> str:
    if outcome.winners:
        won = any(winner.seat == before.dealer for winner in outcome.winners)
        return "dealer_won" if won else "other_won"
    if outcome.kind in ABORTIVE_DRAWS:
        return "abortive_draw"
    if outcome.kind == "chonbo":
        return "chonbo"
    return "dealer_tenpai" if before.dealer in outcome.tenpai else "dealer_noten"


def _ending(now: Standing, reason: str, rules: RiichiRules) -> str | None:
    if rules.tobi and min(now.scores) < 0:
        return "tobi"
    overtime = now.round_wind > last_round(rules)
    final = overtime or (now.round_wind == last_round(rules) and now.is_last_dealer)
    if not final or reason in ("abortive_draw", "chonbo"):
        return None
    if reason in ("dealer_won", "dealer_tenpai"):
        leads = places(now.scores, share_ties=False)[now.dealer] == 1
        enough = now.scores[now.dealer] >= GOAL or not rules.extension
        ending = "agari_yame" if reason == "dealer_won" else "tenpai_yame"
        if leads and enough and getattr(rules, ending):
            return ending
        return "goal_reached" if overtime and leads and enough else None
    if not rules.extension or max(now.scores) >= GOAL:
        return "goal_reached" if overtime else "last_hand"
    return "extension_over" if overtime and now.is_last_dealer else None
