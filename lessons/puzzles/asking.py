"""A stored puzzle as a question, for its own page and for the review."""

from typing import Any

from lessons.learn.questions.decisions import BestMove, decision
from lessons.learn.review_sources import Recalled
from lessons.learn.setting import setting_of
from simulators.engine.table import Action, view_of

from .bank import BANK, Puzzle

SOURCE = "puzzle"  # under which misses are stored in a learner's review queue


def question_of(puzzle: Puzzle) -> BestMove:
    view = view_of(BANK.table(puzzle), puzzle.seat)
    moves = [Action.parse(one) for one in puzzle.moves]
    return decision(view, moves, puzzle.plans, Action.parse(puzzle.rival))


def recall(payload: dict[str, Any]) -> Recalled:
    question = question_of(BANK.puzzles[payload["puzzle"]])
    return Recalled(question, setting_of(question.view.rules))
