from collections import Counter
from random import Random

import pytest

from lessons.puzzles.bank import BANK
from simulators.display.games import GAMES
from simulators.engine.table import view_of
from tests.lessons.learn import oracle_shapes as shapes
from tests.lessons.puzzles.solving import some
from tools.puzzles.harvest import finds_in_game
from tools.puzzles.playouts import lead_of_answer, passes_screening
from tools.puzzles.selecting import candidates
from tools.puzzles.worlds import another_world


@pytest.mark.parametrize("game", GAMES)
def test_another_world_looks_the_same_from_the_seat_and_has_every_tile_once(game):
    for puzzle in some(game, "push-or-fold")[:10]:
        table = BANK.table(puzzle)
        world = another_world(table, puzzle.seat, Random(1))
        assert view_of(world, puzzle.seat) == view_of(table, puzzle.seat)
        assert world.players != table.players
        assert _hidden(world) == _hidden(table)
        for other in (one for one in world.players if one.riichi):
            waits = shapes.waits(other.hand)
            assert waits
            assert not waits & set(shapes.kinds(one.tile for one in other.pond))


def _hidden(table):
    held = [tile for one in table.players for tile in one.concealed]
    return Counter([*held, *table.wall[table.front : len(table.wall) - table.back]])


def test_play_outs_refuse_a_puzzle_whose_answer_and_rival_are_swapped():
    puzzle = min(some("riichi", "waits"), key=lambda one: one.rating)
    swapped = puzzle._replace(answer=puzzle.rival, rival=puzzle.answer)
    table = BANK.table(puzzle)
    assert lead_of_answer(puzzle, table, 40, "test").points > 0
    assert not passes_screening(swapped, table)


@pytest.mark.slow
def test_the_script_still_finds_the_stored_puzzles_of_its_first_games():
    finds = [one for seed in range(4) for one in finds_in_game("riichi", seed)]
    found = [one.puzzle for kind in candidates("riichi", finds).values() for one in kind]
    again = [one for one in found if one.id in BANK.puzzles]
    assert len(again) >= 3
    for one in again:
        assert one == BANK.puzzles[one.id]
