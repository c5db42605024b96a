"""The stored puzzles are what the pages say that they are."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from lessons.puzzles.asking import question_of
from lessons.puzzles.bank import BANK
from lessons.puzzles.choosing import daily_puzzle
from lessons.puzzles.themes import themes_of
from simulators.display.games import GAMES

EVERY = sorted(BANK.puzzles.values())


def test_there_are_a_thousand_in_every_theme_of_both_games():
    assert len(EVERY) >= 1000
    counts = Counter((one.game, one.theme) for one in EVERY)
    assert set(counts) == {(game, theme.slug) for game in GAMES for theme in themes_of(game)}
    assert min(counts.values()) >= 20
    for game in GAMES:
        assert all(game in theme.lesson(game).chapters for theme in themes_of(game))


def test_an_id_names_its_position_and_nothing_else():
    for one in EVERY:
        _rules, hand = BANK.position(one)
        position = f"{hand['wall']} {hand['actions']}"
        assert one.id == sha256(position.encode()).hexdigest()[:6]


@pytest.mark.parametrize("game", GAMES)
def test_the_obvious_move_is_wrong_about_as_often_as_right(game):
    puzzles = BANK.of_game(game)
    assert 0.4 < sum(one.surprising for one in puzzles) / len(puzzles) < 0.7


@pytest.mark.parametrize("game", GAMES)
def test_the_puzzle_of_the_day_does_not_return_within_half_a_year(game):
    days = [date(2027, 1, 1) + timedelta(days=n) for n in range(183)]
    assert len({daily_puzzle(game, day).id for day in days}) == len(days)


def check_puzzle(puzzle):
    question = question_of(puzzle)
    losses = {}
    for value, move in question.offered.items():
        lost = (question.best.points - move.points) / question.advice.ordinary_win
        losses[str(move.action)] = lost
        assert question.judge((value,)).right == (lost < 0.05), puzzle.id
    assert losses[puzzle.answer] < 0.02 < 0.09 <= losses[puzzle.rival], puzzle.id
    assert question.judge(question.solution()).reasons, puzzle.id
    assert question.working().count('<th scope="col">') == 2


def test_some_puzzles_have_a_clear_answer_and_take_every_move_close_to_it():
    for puzzle in EVERY[::25]:
        check_puzzle(puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_coach_still_agrees_with_every_stored_answer(game):
    for puzzle in BANK.of_game(game):
        check_puzzle(puzzle)
