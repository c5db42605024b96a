"""Every judge accepts the oracle's right answers, and no others."""

from random import Random

import pytest

from lessons.learn.drills import DRILLS, LEVELS, generate
from lessons.progress.achievements import Exercise
from simulators.engine.notation import parse

from .answers import EVERY_LESSON
from .judging import check_judge
from .variants import RULES, VARIANTS, any_rules


def check_drill(slug, game, level, numbers):
    random = Random(f"{slug}/{level}/{numbers}")
    for number in numbers:
        rules = any_rules(game, random) if number % 3 else RULES[game]()
        edition = number % DRILLS[slug].edition + 1
        check_judge(generate(Exercise(slug, game, level, number, edition), rules))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("slug", "game"), VARIANTS)
def test_a_drill_accepts_exactly_the_right_answers(slug, game, level):
    check_drill(slug, game, level, range(6))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("slug", "game"), VARIANTS)
def test_a_drill_accepts_exactly_the_right_answers_to_many_more_questions(slug, game, level):
    check_drill(slug, game, level, range(6, 45))


@pytest.mark.parametrize("slug", EVERY_LESSON)
def test_a_lesson_accepts_exactly_the_right_answers(slug):
    _game, lesson = EVERY_LESSON[slug]
    for step in lesson.steps:
        check_judge(step.question)


# These steps carry their own test of a tile, which the oracle takes on trust.
TILES_TO_FIND = {
    "two-minutes/tiles": "369s",
    "suits/dots": "259p",
    "suits/bamboo": "148s",
    "suits/characters": "269m",
    "suits/mixed": "1289s",
    "honours/winds": "134z",
    "honours/dragons": "567z",
    "honours/honours": "2467z",
    "honours/terminals": "1m9p9s",
    "kongs/added": "5p",
    "flowers/bonus": "24f3g",
    "flowers/own": "2f2g",
    "flowers/own-north": "4f4g",
    "reading-sets/fitting-tiles": "1468s35z",
    "holding-back/all-pungs": "4p3z",
    "holding-back/just-discarded": "4p",
    "yaku/simples": "2m5p48s",
}


def test_a_step_that_asks_for_a_sort_of_tile_wants_just_those_tiles():
    wanted = {
        lesson.key(step): sorted(filter(step.question.wanted.test, step.question.tiles))
        for _game, lesson in EVERY_LESSON.values()
        for step in lesson.steps
        if type(step.question).__name__ == "FindTiles"
    }
    assert wanted == {key: sorted(parse(tiles)) for key, tiles in TILES_TO_FIND.items()}
