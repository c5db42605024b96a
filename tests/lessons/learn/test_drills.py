import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from lessons.learn.drills import DRILLS, LEVELS, generate
from lessons.learn.questions.patterns import PickPatterns
from lessons.progress.achievements import Exercise
from simulators.engine.hands import Hand, Win, check_copies
from simulators.engine.riichi.rules import TENHOU
from simulators.inputs import house_rules
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .answers import outcome, right_answer, wrong_answer
from .variants import VARIANTS, any_rules

DEFAULTS = house_rules.HouseRules()


def tiles_on_show(question):
    tiles = []
    if win := getattr(question, "win", None):
        tiles += win.hand.tiles + win.bonus + win.dora_indicators
    if hand := getattr(question, "hand", None):
        tiles += hand.tiles + ((question.tile,) if hasattr(question, "tile") else ())
    for row in ("pond", "passed", "indicators"):
        tiles += getattr(question, row, ())
    return tiles


def check_questions(slug, game, count):
    random = Random(slug)
    for number in range(count):
        rules, exercise = any_rules(game, random), Exercise(slug, game, number % 3 + 1, number)
        question = generate(exercise, rules)
        tiles = tiles_on_show(question)
        check_copies(tiles)
        assert getattr(rules, "red_fives", False) or not any(t.red for t in tiles), exercise
        assert getattr(rules, "flowers", False) or not any(t.is_bonus for t in tiles), exercise
        assert not hasattr(question, "result") or question.result.wins, exercise
        assert question.solution(), exercise
        right, wrong = question.judge(question.solution()), question.judge(wrong_answer(question))
        assert right.right, exercise
        assert right.reasons or question.working(), exercise
        assert not wrong.right, exercise
        assert wrong.reasons, exercise
        assert question.prompt(), exercise
        assert question.hint(), exercise
        question.scene()
        question.working()


@pytest.mark.parametrize(("slug", "game"), VARIANTS)
def test_questions_are_legal_answerable_and_explained_under_any_house_rules(slug, game):
    check_questions(slug, game, 45)


@pytest.mark.slow
@pytest.mark.parametrize(("slug", "game"), VARIANTS)
def test_many_more_questions_are_sound(slug, game):
    check_questions(slug, game, 450)


@pytest.mark.parametrize("slug", DRILLS)
def test_a_number_always_gives_the_same_question_and_other_numbers_others(slug):
    game = DRILLS[slug].games[-1]
    exercises = [Exercise(slug, game, 2, number) for number in range(12)]
    made = [generate(one, DEFAULTS.of(game)) for one in exercises]
    assert made == [generate(one, DEFAULTS.of(game)) for one in exercises]
    assert len(set(made)) >= 6


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("slug", DRILLS)
def test_a_drill_judges_answers_on_every_level(client, slug, code):
    game = DRILLS[slug].games[-1]
    for level in LEVELS:
        question = generate(Exercise(slug, game, level, 8), DEFAULTS.of(game))
        address = f"/{code}/drills/{slug}/?game={game}&level={level}&n=8"
        for answer, expected in ((right_answer, "good"), (wrong_answer, "bad")):
            client.cookies.clear()
            response = client.post(address, {"answer": answer(question)}, headers=HTMX)
            assert outcome(response) == expected


def test_common_yaku_are_common():
    questions = [generate(Exercise("name-the-yaku", "riichi", 2, n), TENHOU) for n in range(200)]
    seen = Counter(key for question in questions for key in question.solution())
    assert seen.most_common(1)[0][0] == "riichi"
    assert min(seen["tanyao"], seen["pinfu"], seen["menzen_tsumo"]) > 2 * seen["chinitsu"]
    assert sum(question.result.worth.yakuman for question in questions) <= 2


@pytest.mark.parametrize("slug", ["is-it-complete", "am-i-furiten"])
@pytest.mark.parametrize("level", LEVELS)
def test_neither_yes_nor_no_is_a_good_guess(slug, level):
    answers = [generate(Exercise(slug, "riichi", level, n), TENHOU).solution() for n in range(100)]
    assert 30 <= answers.count(("yes",)) <= 70


@pytest.mark.django_db
def test_an_answer_is_judged_under_the_house_rules_that_asked_the_question(client):
    own = house_rules.HouseRules(
        replace(DEFAULTS.of("hong-kong"), minimum=5, payment="traditional")
    )
    exercise, address = Exercise("hong-kong-payment", "hong-kong", 1, 3), "?level=1&n=3"
    answer = right_answer(generate(exercise, own.of("hong-kong")))
    assert answer != right_answer(generate(exercise, DEFAULTS.of("hong-kong")))
    client.cookies[house_rules.COOKIE] = house_rules.encode(own)
    page = client.get(f"/en/drills/hong-kong-payment/{address}").content.decode()
    sent = re.search(r'name="rules" value="([^"]*)"', page)[1].replace("&amp;", "&")
    del client.cookies[house_rules.COOKIE]
    data = {"answer": answer, "rules": sent}
    assert outcome(client.post(f"/en/drills/hong-kong-payment/{address}", data)) == "good"


@pytest.mark.parametrize(
    ("query", "message"),
    [("level=9", "from 1 to 3"), ("n=-4", "from 0 to 999,999,999"), ("game=go", "not one of")],
)
def test_junk_in_the_address_is_named_and_a_question_still_comes(client, query, message):
    response = client.get(f"/en/drills/find-the-waits/?{query}")
    assert message in text_of(response)
    assert b'id="question"' in response.content


@pytest.mark.parametrize(
    ("hand", "melds", "ticked", "reason"),
    [
        ("111m333p555777s22z", "", "toitoi", "beside a yakuman no ordinary yaku counts"),
        ("234m567p22345s", "678s", "tanyao", "Under these rules this yaku needs a closed hand"),
        ("123m567p22345s", "678s", "tanyao", "Every tile must be a number from 2 to 8"),
    ],
)
def test_a_wrong_yaku_is_never_told_that_it_lacks_what_the_hand_has(hand, melds, ticked, reason):
    held = Hand.of(hand, melds)
    win = Win(held, held.concealed[0], self_draw=True, flags=frozenset({"haitei"}))
    verdict = PickPatterns(win, replace(TENHOU, open_tanyao=False), (ticked,)).judge((ticked,))
    assert not verdict.right
    assert reason in verdict.reasons[0]
