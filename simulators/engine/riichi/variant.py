"""Riichi as shared code sees it."""

from collections.abc import Iterable

from ..hands import Meld
from ..standing import Standing
from ..table import Blocked, Table, Victory
from ..table.wall import DEAD_WALL, MOST_KANS
from ..tiles import SEATS
from ..variant import Variant
from . import endings, outcomes, play, results, scoring, settlement
from .outcomes import Outcome
from .points import STICK
from .results import FinalResult
from .rules import PRESETS, TENHOU, RiichiRules
from .settlement import Settlement


class Riichi(Variant[RiichiRules]):
    slug = "riichi"
    default_rules = TENHOU
    presets = PRESETS
    flags = tuple(scoring.FLAGS)
    last_discard_flag = "houtei"
    dead_wall = DEAD_WALL
    has_dora = has_furiten = has_riichi = True
    has_noten_payments = ends_by_score = True
    stake = STICK

    score = staticmethod(scoring.score)
    start = staticmethod(settlement.start)
    last_round = staticmethod(settlement.last_round)
    settle = staticmethod(settlement.settle)
    several_winners = staticmethod(outcomes.several_winners)
    extra_moves = staticmethod(play.extra_moves)
    extra_move_refusal = staticmethod(play.extra_move_refusal)
    own_kan_refusal = staticmethod(play.own_kan_refusal)
    win_flags = staticmethod(play.win_flags)
    furiten = staticmethod(play.furiten)
    pending_abort = staticmethod(play.pending_abort)
    with_liability = staticmethod(endings.with_liability)
    seats_to_declare = staticmethod(endings.seats_to_declare)
    win_result = staticmethod(endings.win_result)
    draw_result = staticmethod(endings.draw_result)

    def has_red_fives(self, rules: RiichiRules) -> bool:
        return rules.red_fives

    def final_results(
        self,
        end: Standing,
        rules: RiichiRules,
        settlements: Iterable[Settlement] = (),
        winners: Iterable[int] = (),
    ) -> tuple[FinalResult, ...]:
        ended: list[Outcome] = [one.outcome for one in settlements]
        won = {*winners, *(winner.seat for outcome in ended for winner in outcome.winners)}
        fouls = [seat for outcome in ended if outcome.kind == "chonbo" for seat in outcome.seats]
        return results.final_results(end, rules, winless=set(SEATS) - won, chonbo=fouls)

    def bars_swap_calls(self, rules: RiichiRules) -> bool:
        return not rules.swap_calling

    def passing_bars_win(self, rules: RiichiRules) -> bool:
        return True

    def stake_needs_points(self, rules: RiichiRules) -> bool:
        return rules.riichi_needs_points

    def orphans_rob_closed_kan(self, rules: RiichiRules) -> bool:
        return rules.orphans_rob_kan

    def kan_refusal(self, table: Table) -> str | None:
        return "fifth_kan" if len(table.kans) == MOST_KANS else None

    def delays_indicator(self, table: Table, kan: Meld) -> bool:
        return play.rules_at(table).late_kan_dora and kan.is_open

    def counts_as_passed(self, table: Table, attempt: Victory | Blocked) -> bool:
        """Any tile that completes the hand, even without a yaku."""
        return True
