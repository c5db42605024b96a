"""A link or a waiting review question stays the question that it was."""

import re
from pathlib import Path

import pytest

from lessons.learn import review_sources
from lessons.learn.courses import COURSES
from lessons.learn.drills import DRILLS, generate
from lessons.progress.achievements import Exercise
from lessons.progress.models import DrillAnswer, ReviewItem
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import write
from tests.support.pages import text_of

from . import oracle_hong_kong, oracle_riichi
from .answers import arrive
from .fingerprints import fingerprint
from .variants import RULES

# The first editions of the drills that format 1 had are as that release gave them.
KNOWN = (Path(__file__).parents[2] / "data" / "drill-questions.txt").read_text("utf-8")
ROWS = [line.split() for line in KNOWN.splitlines()]
FAN = "/en/drills/count-the-fan/?level=1"


@pytest.mark.parametrize(("slug", "game", "edition", "known"), ROWS)
def test_a_generator_that_changes_needs_a_new_edition(slug, game, edition, known):
    assert fingerprint(slug, game, RULES[game], int(edition)) == known


def test_every_edition_is_on_record():
    editions = {
        (slug, game, str(edition))
        for slug, drill in DRILLS.items()
        for game in drill.games
        for edition in range(1, drill.edition + 1)
    }
    assert {tuple(row[:3]) for row in ROWS} == editions


def _first_course_patterns(game, patterns_of):
    questions = (step.question for lesson in COURSES[game] for step in lesson.steps)
    wins = [one for one in questions if hasattr(one, "result") and hasattr(one, "win")]
    return {key for one in wins for key in patterns_of(one.win, one.rules)}


@pytest.mark.parametrize("level", [1, 2])
def test_easy_fan_questions_hold_only_what_the_course_teaches(level):
    taught = _first_course_patterns("hong-kong", oracle_hong_kong.patterns)
    # The text on flowers teaches these beside their twins.
    taught = taught - {"thirteen_orphans"} | {"own_season", "all_seasons"}
    for number in range(1, 200):
        question = generate(
            Exercise("count-the-fan", "hong-kong", level, number, 2), HongKongRules()
        )
        assert set(oracle_hong_kong.patterns(question.win, question.rules)) <= taught, number


@pytest.mark.parametrize("level", [1, 2])
def test_easy_yaku_questions_hold_only_what_the_course_teaches(level):
    taught = _first_course_patterns("riichi", oracle_riichi.yaku) | {"hatsu", "bakaze"}
    for number in range(1, 200):
        question = generate(
            Exercise("name-the-yaku", "riichi", level, number, 2), RULES["riichi"]()
        )
        assert set(oracle_riichi.yaku(question.win, question.rules)) <= taught, number


def test_the_first_edition_still_has_its_limit_hands():
    questions = (
        generate(Exercise("count-the-fan", "hong-kong", 1, n), HongKongRules())
        for n in range(1, 60)
    )
    assert sum(one.solution() == ("13",) for one in questions) == 9


def _hand_shown(response):
    return re.search(r'<div class="felt scene">.*?</fieldset>', response.text, re.DOTALL)[0]


@pytest.mark.django_db
def test_an_old_link_keeps_its_question_and_leads_on_to_the_new_edition(client):
    old, new = client.get(f"{FAN}&n=5"), client.get(f"{FAN}&n=5&edition=2")
    assert _hand_shown(old) != _hand_shown(new)
    assert "n=1&amp;edition=2" in client.get(FAN).text
    assert "n=6&amp;edition=2" in client.post(f"{FAN}&n=5", {"solution": "1"}).text
    assert "from 1 to 2" in text_of(client.get(f"{FAN}&n=5&edition=3"))


@pytest.mark.django_db
def test_each_edition_is_counted_and_reviewed_by_itself(client):
    for edition in ("", "&edition=2"):
        arrive(client).post(f"{FAN}&n=5{edition}", {"solution": "1"})
    assert DrillAnswer.objects.count() == 2
    keys = ["count-the-fan/hong-kong/1/5", "count-the-fan/hong-kong/1/5/2"]
    assert list(ReviewItem.objects.order_by("pk").values_list("key", flat=True)) == keys


def test_a_review_question_stored_without_an_edition_is_of_the_first():
    payload = {"drill": "count-the-fan", "game": "hong-kong", "level": 1, "number": 5, "rules": ""}
    recalled = review_sources.recall("drill", payload).question
    first = generate(Exercise("count-the-fan", "hong-kong", 1, 5, 1), HongKongRules())
    assert write(recalled.win.hand.tiles) == write(first.win.hand.tiles)
