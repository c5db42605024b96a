"""What follows a Hong Kong hand: payments, the next dealer, or the end of the game."""

from dataclasses import dataclass

from ..refusals import Impossible
from ..standing import Standing
from ..tiles import SEAT_COUNT
from .payment import deltas, false_win_deltas
from .rules import HongKongRules

START = Standing((0,) * SEAT_COUNT)


@dataclass(frozen=True, slots=True)
class Outcome:
    """Without a winner the hand was drawn; without a discarder it was self-drawn.

    `false_win` is the seat that showed a hand which does not win.
    """

    winner: int | None = None
    fan: int = 0
    discarder: int | None = None
    liable: int | None = None
    false_win: int | None = None


@dataclass(frozen=True, slots=True)
class Settlement:
    deltas: tuple[int, ...]
    after: Standing
    dealer_stays: bool
    dealer_reason: str
    game_over: bool


def settle(before: Standing, outcome: Outcome, rules: HongKongRules) -> Settlement:
    players = before.players
    change: tuple[int, ...] = (0,) * players
    named = (outcome.winner, outcome.discarder, outcome.liable, outcome.false_win)
    if any(seat is not None and seat >= players for seat in named):
        raise Impossible("empty_seat")
    if before.round_wind >= rules.rounds:
        raise Impossible("round_beyond_game")
    if outcome.false_win is not None:
        change = false_win_deltas(outcome.false_win, rules, players)
        stays, reason = True, "false_win"
    elif outcome.winner is None:
        stays = rules.dealer_stays_on_draw
        reason = "draw_stays" if stays else "draw_passes"
    else:
        if outcome.fan < rules.fan_to_win:
            raise Impossible("below_minimum", count=rules.fan_to_win)
        change = deltas(
            outcome.fan, rules, outcome.winner, outcome.discarder, outcome.liable, players
        )
        stays = outcome.winner == before.dealer
        reason = "dealer_won" if stays else "other_won"
    scores = tuple(score + delta for score, delta in zip(before.scores, change, strict=True))
    over = not stays and before.is_last_dealer and before.round_wind == rules.rounds - 1
    position = (before.round_wind, before.dealer) if stays or over else before.passed_on()
    return Settlement(change, Standing(scores, *position), stays, reason, over)
