import gzip
import re

import pytest
from django.utils import translation

from lessons.learn.courses import COURSES, LESSONS, SECOND_COURSES, lessons_for_chapter, lessons_of
from lessons.learn.drills import DRILLS
from lessons.learn.urls import public_paths
from lessons.progress.models import FinishedStep
from simulators.engine.distance import discard_table, must_discard, outlook
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .answers import EVERY_LESSON, answer_step, outcome, right_answer, step_address, wrong_answer

JAPANESE = r"\b(riichi|tenpai|noten|yaku|han|fu|ron|tsumo|pon|chii|kan|dora|furiten|honba)\b"


def test_the_courses_have_24_lessons_and_160_steps():
    assert len(LESSONS) >= 24
    assert sum(len(lesson.steps) for lesson in LESSONS.values()) >= 160


def test_every_step_has_a_key_of_its_own_that_fits_the_database():
    keys = [lesson.key(step) for lesson in LESSONS.values() for step in lesson.steps]
    assert len(set(keys)) == len(keys)
    assert max(map(len, keys)) <= FinishedStep._meta.get_field("step").max_length
    assert not [key for key in keys if key.endswith("/recap")]
    for game in COURSES:
        assert all(LESSONS[lesson.slug] is lesson for lesson in lessons_of(game))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("slug", EVERY_LESSON)
def test_a_right_answer_passes_and_a_wrong_answer_fails_with_its_reason(client, slug, code):
    game, lesson = EVERY_LESSON[slug]
    for step in lesson.steps:
        address, question = step_address(game, lesson, step, code), step.question
        client.cookies.clear()
        right = client.post(address, {"answer": right_answer(question)}, headers=HTMX)
        assert outcome(right) == "good", address
        assert len(gzip.compress(right.content)) < 10_000
        client.cookies.clear()
        wrong = client.post(address, {"answer": wrong_answer(question)}, headers=HTMX)
        assert outcome(wrong) == "bad", address
        with translation.override(code):
            reasons = question.judge(wrong_answer(question)).reasons
        assert reasons, address
        assert all(text_of(reason) in text_of(wrong) for reason in reasons), address


# What the teaching text promises, held against the engine.
@pytest.mark.parametrize(
    ("key", "claimed"),
    [
        ("two-minutes/counting-fan", "4"), ("two-minutes/ready-to-play", "yes"),
        ("claims/wrong-side", "pass"), ("claims/no-pair", "pass"), ("kongs/claimed", "pon kan"),
        ("kongs/undeclared", "no"), ("fan/dragon", "2"), ("fan/double-wind", "2"),
        ("fan/concealed", "all_chows concealed"), ("fan/together", "3"),
        ("bigger-hands/pure", "7"), ("bigger-hands/both", "6"), ("bigger-hands/dragons", "5"),
        ("bigger-hands/limit", "13"), ("three-fan/small-ones", "yes"),
        ("three-fan/on-a-discard", "no"), ("flowers/own", "1 5"), ("flowers/none", "4"),
        ("flowers/all-four", "3"), ("payment/who-pays", "24 0"), ("payment/self-drawn", "8"),
        ("payment/everyone", "16 8"), ("rounds/drawn", "1"), ("rounds/last-hand", "over"),
        ("riichi/no-yaku", "no"), ("riichi/open", "no"), ("riichi/ippatsu", "3"),
        ("yaku/other-wind", "no"), ("yaku/pinfu", "pinfu riichi"), ("more-yaku/straight", "1"),
        ("more-yaku/half-flush", "3"), ("more-yaku/together", "5"), ("dora/not-a-yaku", "no"),
        ("dora/ura", "4"), ("furiten/other-end", "no"), ("furiten/tsumo", "yes"),
        ("fu/wait", "40"), ("fu/open-plain", "30"), ("fu/kan", "70"), ("fu/seven-pairs", "25"),
        ("points/dealer", "3900"), ("points/tsumo", "2000 1000"), ("points/mangan", "8000"),
        ("points/haneman", "6000 3000"), ("noten/three-tenpai", "3000 1000"),
        ("noten/nobody", "0"), ("honba/after-a-draw", "2"), ("honba/cleared", "0"),
        ("in-your-head/pinfu", "2000"), ("in-your-head/closed-ron", "2600"),
        ("in-your-head/pinfu-tsumo", "1300 700"), ("in-your-head/dealer", "12000"),
        ("suji/trap", "no"), ("riichi-or-quiet/quiet-needs-a-yaku", "no"),
        ("liability/price", "24"), ("honba/ron", "8600"), ("honba/tsumo", "4100 2100"),
    ],
)  # fmt: skip
def test_a_step_has_the_answer_that_its_text_teaches(key, claimed):
    lesson, step = key.split("/")
    assert LESSONS[lesson].step(step).question.solution() == tuple(claimed.split())


def test_shared_lessons_hold_for_the_shapes_of_both_games():
    shared = [lesson for lesson in LESSONS.values() if len(lesson.chapters) == 2]
    questions = [s.question for one in shared for s in one.steps if hasattr(s.question, "shapes")]
    assert questions
    for question in questions:
        look = discard_table if must_discard(question.hand) else outlook
        assert look(question.hand, question.shapes) == look(question.hand)


@pytest.mark.django_db
def test_hong_kong_lessons_use_no_japanese_words(client):
    for lesson in lessons_of("hong-kong"):
        assert not re.search(JAPANESE, str(lesson.recap), re.IGNORECASE)
        for step in lesson.steps:
            address = step_address("hong-kong", lesson, step)
            seen = client.post(address, {"answer": wrong_answer(step.question)}, headers=HTMX)
            assert not re.search(JAPANESE, text_of(seen), re.IGNORECASE), address


@pytest.mark.parametrize("game", COURSES)
@pytest.mark.django_db
def test_a_recap_links_to_its_chapter_its_drill_and_the_next_lesson(client, game):
    first, second = (
        [f"/en/learn/{game}/{lesson.slug}/" for lesson in course[game]]
        for course in (COURSES, SECOND_COURSES)
    )
    following = [*first[1:], f"/en/play/guided/{game}/", *second[1:], second[0]]
    for lesson, after in zip(lessons_of(game), following, strict=True):
        page = client.get(f"/en/learn/{game}/{lesson.slug}/?step=recap").content.decode()
        links = dict(re.findall(r'<a id="([\w-]+)"[^>]* href="([^"]+)"', page))
        assert links["next-lesson"] == after
        assert links["chapter"] == f"/en/rules/{game}/{lesson.chapters[game]}/"
        assert client.get(links["chapter"]).status_code == 200
        assert lesson in lessons_for_chapter(game, lesson.chapters[game])
        assert not lesson.drill or game in DRILLS[lesson.drill].games


@pytest.mark.django_db
def test_every_public_page_opens_with_one_heading(client):
    for path in public_paths():
        assert client.get(path).content.count(b"<h1") == 1, path


def test_hints_fade_once_a_kind_of_question_is_known(client):
    for step, opened in (("pair", True), ("seven", False)):
        page = client.get(f"/en/learn/riichi/ready/?step={step}").content.decode()
        assert bool(re.search(r'<details id="hint[^>]* open>', page)) is opened


def test_the_solution_is_shown_on_request(client):
    shown = client.post("/en/learn/riichi/ready/?step=both-ends", {"solution": "1"})
    assert outcome(shown) == "warn"
    assert shown.content.count(b" checked") == 2


@pytest.mark.parametrize(
    ("address", "answer", "message"),
    [
        ("sets/?step=pair", [], "Choose an answer first."),
        ("sets/?step=pair", ["1", "99"], "Choose an answer first."),
        ("ready/?step=middle", ["0", "1"], "Choose an answer first."),
        ("points/?step=ron", ["<b>lots"], "Enter a whole number in each field."),
        ("points/?step=ron", ["9" * 500], "Enter a whole number in each field."),
        ("points/?step=tsumo", ["2000"], "Enter a whole number in each field."),
    ],
)
def test_an_unreadable_answer_is_not_judged(client, address, answer, message):
    response = client.post(f"/en/learn/riichi/{address}", {"answer": answer})
    assert outcome(response) is None
    assert message in text_of(response)
    assert b"<b>lots" not in response.content


@pytest.mark.parametrize("typed", ["1000", "1,000", "1.000", " ١٠٠٠ "])
def test_a_number_may_be_typed_as_any_of_the_languages_writes_it(client, typed):
    assert outcome(client.post("/en/learn/riichi/points/", {"answer": typed})) == "good"


@pytest.mark.parametrize(
    "path", ["chess/", "riichi/nothing/", "hong-kong/fu/", "riichi/fu/?step=x"]
)
def test_a_lesson_that_does_not_exist_is_not_found(client, path):
    assert client.get(f"/en/learn/{path}").status_code == 404


def test_the_name_of_a_tile_to_be_named_is_not_read_out(client):
    page = client.get("/en/learn/riichi/honours/?step=east").content.decode()
    assert re.search(r'class="t t1z" role="img" aria-label="a tile with the sign 東"></span>', page)


def test_an_answer_without_cookies_is_judged_and_said_to_be_unsaved(client):
    client.handler.enforce_csrf_checks = True
    response = answer_step(client, "suits/dots")
    assert outcome(response) == "good"
    assert "progress is not saved" in text_of(response)
    assert "learner" not in response.cookies
