"""Answers puzzles by their stored moves, and not by asking the judge."""

from lessons.puzzles.asking import question_of
from lessons.puzzles.bank import BANK


def some(game="riichi", theme="calls"):
    return sorted(one for one in BANK.of_game(game) if one.theme == theme)


def value_of(puzzle, *, right=True):
    wanted = puzzle.answer if right else puzzle.rival
    offered = question_of(puzzle).offered
    return next(value for value, move in offered.items() if str(move.action) == wanted)


def solve(client, puzzle, *, right=True, code="en"):
    address = f"/{code}/puzzles/{puzzle.id}/"
    client.get(address)
    return client.post(address, {"answer": value_of(puzzle, right=right)})
