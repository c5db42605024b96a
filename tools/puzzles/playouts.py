"""Plays a puzzle's answer and its rival to the end of the hand, on the same unseen tiles."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from lessons.puzzles.bank import Puzzle
from simulators.engine.distance import FREE, outlook
from simulators.engine.hong_kong.plans import PLANS
from simulators.engine.standing import places
from simulators.engine.table import Action, Move, Table, apply, legal
from simulators.engine.tiles import SEATS

from .plain_player import PlainPlayer
from .worlds import another_world

# In a last hand, what Tenhou's uma and oka add for each place.
PLACE_POINTS = (40_000, 10_000, -10_000, -20_000)
# After so many walls, a lead of so many standard errors is enough.
SCREENING = ((40, 2.5), (80, 2.0), (120, 1.7), (160, 1.3))


class Lead(NamedTuple):
    """How many more points the answer brought than its rival, and the standard error of that."""

    points: float
    error: float


def _leads(puzzle: Puzzle, table: Table, seed: str) -> Iterator[int]:
    chance = Random(f"{seed} {puzzle.id}")
    while True:
        world = another_world(table, puzzle.seat, chance)
        yield _play(puzzle, world, puzzle.answer) - _play(puzzle, world, puzzle.rival)


def _mean(leads: list[int]) -> Lead:
    return Lead(fmean(leads), stdev(leads) / sqrt(len(leads)))


def lead_of_answer(puzzle: Puzzle, table: Table, walls: int, seed: str) -> Lead:
    return _mean(list(islice(_leads(puzzle, table, seed), walls)))


def passes_screening(puzzle: Puzzle, table: Table) -> bool:
    """Plays only until the answer is plainly ahead, or is behind."""
    source = _leads(puzzle, table, "screening")
    leads: list[int] = []
    for walls, errors in SCREENING:
        leads += islice(source, walls - len(leads))
        lead = _mean(leads)
        if lead.points <= 0 or lead.points > errors * lead.error:
            return lead.points > 0
    return False


def _solver(puzzle: Puzzle, table: Table, move: str) -> PlainPlayer:
    """Keeps to what the move set out to do."""
    action, solver = Action.parse(move), PlainPlayer(puzzle.seat)
    if puzzle.plans:
        solver.plan = PLANS.get(puzzle.plans[puzzle.moves.index(move)], FREE)
    if action.move is Move.DISCARD:
        hand = table.players[puzzle.seat].hand
        steps = outlook(hand.minus(action.tiles[0])).shanten
        if action._replace(move=Move.RIICHI) in legal(table, puzzle.seat) and puzzle.moves:
            solver.stance = "quiet"
        elif puzzle.moves and not puzzle.plans:
            solver.stance = "fold" if steps > outlook(hand).shanten else "push"
        elif puzzle.theme == "defence":
            solver.stance = "fold" if steps > 0 else "push"
    return solver


def _play(puzzle: Puzzle, table: Table, move: str) -> int:
    players = [PlainPlayer(seat) for seat in SEATS]
    players[puzzle.seat] = _solver(puzzle, table, move)
    table = apply(table, Action.parse(move))
    while not table.result:
        table = apply(table, players[table.waiting[0]].choose(table))
    scores = table.result.settlement.after.scores
    place = places(scores, share_ties=False)[puzzle.seat]
    return scores[puzzle.seat] + PLACE_POINTS[place - 1] * (puzzle.theme == "last-hand")
