"""Decisions at the table, which the coach judges. Every move close to the best is right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import coaching, grading, strategy
from simulators.display.games import game_for
from simulators.display.narration import move_label, move_text
from simulators.display.sentences import say
from simulators.engine import coach
from simulators.engine.distance import discard_table
from simulators.engine.hong_kong.plans import ALL_PUNGS, PLANS, SETS_ONLY
from simulators.engine.table import Action, Move, View
from simulators.engine.table.actions import DISCARDS
from simulators.engine.tiles import Tile
from simulators.web.macros import macro

from .at_table import AtTable
from .base import Answer, Choice, Control, Verdict, tile_choices
from .move_faults import fault_of, gives_up_dora
from .plans import plan_name

_LEAST_FOR_A_PLAN = 0.08  # the chance of winning
_OTHER_DANGER = 0.02  # the chance of dealing in to anybody else from which that matters too


@dataclass(frozen=True)
class BestMove(AtTable):
    """`moves` are on offer. `rival` stands beside the best unless the learner chose a wrong one."""

    moves: tuple[Action, ...] = ()
    rival: Action | None = None

    @cached_property
    def advice(self) -> coach.Advice:
        return coach.advise(self.view)

    @cached_property
    def offered(self) -> dict[str, coach.RatedMove]:
        """By the value of each choice."""
        return {_value(one): self.advice.choice_for(one) for one in self.moves}

    @cached_property
    def best(self) -> coach.RatedMove:
        return next(one for one in self.advice.choices if one in self.offered.values())

    def cost(self, move: coach.RatedMove) -> coach.Cost:
        both = self._weighed(self.best), self._weighed(move)
        return coach.cost(replace(self.advice, choices=both), both[1].action)

    def is_wrong(self, cost: coach.Cost) -> bool:
        return cost.is_mistake

    def _weighed(self, move: coach.RatedMove) -> coach.RatedMove:
        return self.compared(move)

    def _fault(self, move: coach.RatedMove) -> Markup:
        return fault_of(self.view, self.compared(move), self.compared(self.best), self.cost(move))

    def label(self, action: Action) -> Markup:
        return move_label(self.view, action)

    def choices(self) -> Sequence[Choice]:
        return [Choice(_value(one), self.label(one)) for one in self.moves]

    def judge(self, answer: Answer) -> Verdict:
        move = self.offered[answer[0]]
        lost = self.cost(move)
        if self.is_wrong(lost):
            price = grading.price(lost, self.advice.ordinary_win)
            return Verdict(False, [self._fault(move), price])
        if move is self.best:
            return Verdict(True, self.reasons())
        text = _("A close choice: “%(move)s” is about as good.")
        return Verdict(True, [say(text, move=move_label(self.view, self.best.action))])

    def reasons(self) -> list[Markup]:
        """Why the best move is best."""
        plain = say(_("On average, this move brings the most points."))
        return coaching.reasons(self.view, self.best) or [plain]

    def solution(self) -> Answer:
        return (next(value for value, move in self.offered.items() if move is self.best),)

    def working(self) -> Markup:
        return self.working_after(())

    def working_after(self, answer: Answer) -> Markup:
        other, heading = self.offered[answer[0]] if answer else None, _("Your move")
        is_told = other is self.best  # the verdict has given the reasons
        if other is None or not self.is_wrong(self.cost(other)):
            other, heading = self._runner_up(), _("The other move")
        lost, view = self.cost(other), self.view
        notes = [(self.best, [] if is_told else self.reasons())]
        notes.append((other, [self._fault(other)] if lost.difference else []))
        for move, sentences in notes:
            sentences += self._safety(move)
        columns = [(_("Best move"), self.compared(self.best)), (heading, self.compared(other))]
        goal = strategy.goal(view, self.advice.goal) if self.advice.goal else []
        arguments = view, game_for(view.rules), self.advice, columns, notes, goal
        return macro("learn/working.jinja", "both_moves", *arguments)

    def compared(self, move: coach.RatedMove) -> coach.RatedMove:
        """The move as it stands in the table of the two. A remote plan would only mislead."""
        is_remote = move.estimate.win < _LEAST_FOR_A_PLAN or bool(move.warnings)
        return replace(move, plan=None) if is_remote else move

    def _runner_up(self) -> coach.RatedMove:
        if self.rival:
            return self.advice.choice_for(self.rival)
        # What tempts is the wrong move that leaves the hand nearest to winning.
        others = (one for one in self.offered.values() if one is not self.best)
        return max(
            others, key=lambda one: (self.is_wrong(self.cost(one)), -one.shanten, one.points)
        )

    def _safety(self, move: coach.RatedMove) -> list[Markup]:
        """Only where a single riichi is the danger: the sentence speaks of one player."""
        if len(self.advice.threats) != 1 or move.action.move not in DISCARDS:
            return []
        found = next(one for one in self.advice.threats[0].tiles if one.tile in move.action.tiles)
        if move.risk - found.risk >= _OTHER_DANGER:
            return []
        return [say(coaching.SAFETY[found.reason], tiles=found.because)]


def _value(action: Action) -> str:
    """It is also part of the button's id."""
    return move_text(action).replace(":", "-")


@dataclass(frozen=True)
class BestDiscard(BestMove):
    """Every tile must be free to go, and counts with riichi or without, whichever is better."""

    control = Control.TILE

    @cached_property
    def offered(self) -> dict[str, coach.RatedMove]:
        discards = [one for one in self.advice.choices if one.action.move in DISCARDS]
        best = {one.action.tiles[0]: one for one in reversed(discards)}
        return {str(index): best[tile] for index, tile in enumerate(self.view.hand.concealed)}

    def prompt(self) -> Markup:
        return say(_("Which tile do you discard?"))

    def choices(self) -> Sequence[Choice]:
        return tile_choices(self.view.hand.concealed)

    def reasons(self) -> list[Markup]:
        """Where safety decides, that the tile also suits the hand's shape is beside the point."""
        is_safest = self.best.risk <= min(one.risk for one in self.offered.values())
        rival, reasons = self._runner_up(), super().reasons()
        difference, plan = self.cost(rival).difference, self.compared(self.best).plan
        if is_safest and difference == "riskier":
            return [say(_("No other discard is safer."))]
        told = {note.code for note in self.best.reasons}
        if difference != "cheaper" or told & {"keeps_value", "follows_plan"}:
            return reasons
        if gives_up_dora(self.view, rival, self.best):
            return [say(_("This move keeps the dora %(tile)s."), tile=rival.action.tiles), *reasons]
        if plan and plan != rival.plan:
            return [coaching.note(self.view, self.best.action, plan), *reasons]
        return reasons

    def _weighed(self, move: coach.RatedMove) -> coach.RatedMove:
        """The learner chose a tile, and neither for nor against riichi."""
        return replace(move, action=move.action._replace(move=Move.DISCARD))

    def hint(self) -> Markup:
        if self.advice.threats:
            return say(_("Ask of each tile whether a player in riichi could win on it."))
        return say(_("Compare the useful tiles, the value and the risk that each discard leaves."))


@dataclass(frozen=True)
class CallOrPass(BestMove):
    def prompt(self) -> Markup:
        return say(_("Do you take this discard, or pass?"))

    def hint(self) -> Markup:
        return say(_("With the set face up, what could you still win with, and for how much?"))


@dataclass(frozen=True)
class RiichiOrNot(BestMove):
    def prompt(self) -> Markup:
        return say(_("Do you declare riichi?"))

    def label(self, action: Action) -> Markup:
        if action.move is Move.RIICHI:
            return super().label(action)
        return say(_("Stay quiet and discard %(tile)s"), tile=action.tiles)

    def hint(self) -> Markup:
        return say(_("Can the hand win without riichi? And how much would riichi add?"))


@dataclass(frozen=True)
class PushOrFold(BestMove):
    """The first move pushes, and the second folds."""

    def prompt(self) -> Markup:
        return say(_("Do you push on, or fold?"))

    def label(self, action: Action) -> Markup:
        if action != self.moves[0]:
            text = _("Fold: discard %(tile)s")
        elif action.move is Move.RIICHI:
            text = _("Push: riichi with %(tile)s")
        else:
            text = _("Push: discard %(tile)s")
        return say(text, tile=action.tiles)

    def reasons(self) -> list[Markup]:
        if self.best.action != self.moves[0]:
            return [say(_("This hand’s chances are not worth the risk of pushing."))]
        own = (note for note in self.best.reasons if not note.code.startswith("pushes"))
        notes = [coaching.note(self.view, self.best.action, note) for note in own]
        return [*notes, say(_("This hand is worth the risk."))]

    def hint(self) -> Markup:
        return say(_("How near is your win, how much is it worth, and how great is the danger?"))


@dataclass(frozen=True)
class BestPlan(BestMove):
    """`plans` name the moves, in their order."""

    plans: tuple[str, ...] = ()

    def prompt(self) -> Markup:
        return say(_("Which plan do you follow?"))

    def label(self, action: Action) -> Markup:
        name = plan_name(self.plans[self.moves.index(action)])
        return Markup("%s <small>%s</small>") % (name, super().label(action))

    def reasons(self) -> list[Markup]:
        plan = self.compared(self.best).plan
        return [coaching.note(self.view, self.best.action, plan)] if plan else super().reasons()

    def compared(self, move: coach.RatedMove) -> coach.RatedMove:
        """Counted within the plan that its button names."""
        plan, view = self.plans[self.moves.index(move.action)], self.view
        if plan not in PLANS:
            return replace(move, plan=None)
        after = discard_table(view.hand, SETS_ONLY, view.seen, PLANS[plan])[move.action.tiles[0]]
        if plan == ALL_PUNGS:
            name = coach.Note("follows_plan", key="all_pungs")
        else:
            is_pure = move.plan is not None and move.plan.key == "pure_one_suit"
            key = "pure_one_suit" if is_pure else "mixed_one_suit"
            name = coach.Note("follows_plan", (Tile.of(f"1{plan}"),), key=key)
        return replace(move, shanten=after.shanten, useful=after.useful, plan=name)

    def hint(self) -> Markup:
        return say(_("Count what each plan still needs, and check that it reaches the minimum."))


def decision(
    view: View, moves: Sequence[Action], plans: Sequence[str] = (), rival: Action | None = None
) -> BestMove:
    """The kind of question that suits the moves on offer."""
    offered = tuple(moves)
    if plans:
        return BestPlan(view, offered, rival, tuple(plans))
    if not offered:
        return BestDiscard(view, offered, rival)
    if view.offer:
        return CallOrPass(view, offered, rival)
    same_tile = offered[0].tiles == offered[1].tiles
    return (RiichiOrNot if same_tile else PushOrFold)(view, offered, rival)
