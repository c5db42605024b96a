"""Setting homework and doing it."""

import re
from datetime import date
from html import unescape

import pytest

from lessons.book import library
from lessons.book.quiz.asking import payloads_of
from lessons.classes import limits
from lessons.classes.models import Homework, HomeworkAnswer, Task
from lessons.classes.picking import shelf_of
from lessons.learn.answers import label
from lessons.learn.review_sources import recall
from lessons.progress.models import FinishedStep, ReviewItem
from lessons.puzzles.bank import BANK
from lessons.puzzles.models import PuzzleAttempt
from simulators.display.games import GAMES
from tests.lessons.learn.answers import outcome, right_answer
from tests.support.pages import LANGUAGES, text_of

from .school import ALSO_WRONG, RIGHT, WAITS, WRONG, Pupil, Teacher

pytestmark = [pytest.mark.classes, pytest.mark.django_db]
PUZZLE = min(BANK.puzzles)


@pytest.mark.storage
def test_only_the_first_answer_is_kept(teacher, ana):
    task = teacher.task()
    assert [outcome(ana.answer(task, one)) for one in (WRONG, WRONG, ALSO_WRONG)] == ["bad"] * 3
    stored = HomeworkAnswer.objects.values_list("given", "right", "is_done")
    assert list(stored.all()) == [("0 3", False, False)]
    assert outcome(ana.answer(task, RIGHT)) == "good"
    ana.answer(task, WRONG)
    assert list(stored.all()) == [("0 3", False, True)]


def test_an_empty_answer_counts_for_nothing_and_the_solution_as_a_miss(teacher, ana):
    task = teacher.task()
    assert "Choose an answer first" in ana.answer(task, []).text
    assert not HomeworkAnswer.objects.exists()
    ana.answer(task, [], solution=1)
    assert list(HomeworkAnswer.objects.values_list("given", "right", "is_done")) == [
        ("", False, True)
    ]


def test_a_task_opens_at_its_first_open_question_and_leads_to_the_next_task(teacher, ana):
    page = teacher.homework(title="Waits", due="2030-03-05")
    first, second = teacher.task(page), teacher.task(page)
    ana.answer(first, RIGHT)
    assert "Question 2 of 2" in ana.get(f"tasks/{first.pk}/").text
    home = text_of(ana.client.get("/en/"))
    assert "Waits Homework · Tuesday Questions done: 1 of 4 Due: March 5, 2030" in home
    ana.answer(first, "yes", 2)
    end = ana.get(f"tasks/{first.pk}/").text
    assert "Right at the first try: 2 of 2" in end
    assert f"tasks/{second.pk}/" in end


def test_hidden_and_empty_homework_is_not_offered(teacher, ana):
    teacher.homework(title="Empty")
    page = teacher.homework(title="Later")
    task = teacher.task(page)
    teacher.post(page, save=1, title="Later", is_hidden=1)
    assert "No homework is waiting" in ana.get().text
    assert ana.answer(task, RIGHT).status_code == 404


@pytest.mark.storage
def test_homework_counts_for_the_learners_own_progress_and_review(teacher, ana):
    page = teacher.homework()
    lesson = teacher.task(page, add="lesson", lesson="suits")
    ana.answer(lesson, right_answer(recall("lesson", lesson.questions[0]).question))
    assert FinishedStep.objects.get().step.startswith("suits/")
    others = [teacher.task(page, add=kind) for kind in ("chapter", "drill", "puzzles")]
    for task in (*others, teacher.task(page)):
        ana.answer(task, [], solution=1)
    missed = ReviewItem.objects.all()
    assert sorted(one.source for one in missed) == ["chapter", "drill", "position", "puzzle"]
    assert PuzzleAttempt.objects.count() == 1
    for item in missed:
        assert 'id="question"' in ana.client.get(f"/en/review/?item={item.pk}").text


@pytest.mark.parametrize("name", [name for name in library.names() if payloads_of(name)])
def test_a_chapters_questions_have_the_answers_that_it_claims(name):
    for payload in payloads_of(name):
        question = recall("chapter", payload).question
        claimed = next(word[3:] for word in payload["ask"] if word.startswith("is=")).split(",")
        right = [one.value for one in question.choices() if question.judge((one.value,)).right]
        assert sorted(right) == sorted(claimed)
        assert label(question, question.solution())


@pytest.mark.parametrize("game", GAMES)
def test_the_ready_plan_has_six_dated_evenings_in_each_learners_language(db, game):
    teacher = Teacher(game)
    for _ in range(2):
        teacher.post("homework/", take_plan=1, first_evening="2030-01-01")
    dues = [one.due for one in Homework.objects.all()]
    assert (len(dues), dues[0], dues[-1]) == (6, date(2030, 1, 8), date(2030, 2, 12))
    assert {task.source for task in Task.objects.all()} == {"lesson", "chapter", "drill", "puzzle"}
    offered = shelf_of(game)
    for task in Task.objects.all():
        first = task.questions[0]
        assert first.get("lesson", "suits") in offered.lessons
        assert first.get("drill", "name-the-tile") in offered.drills
        assert all(recall(task.source, one) for one in task.questions)
    titles = [
        re.search(r"<summary>\s*<b>(.*?)</b>", Pupil(teacher, code, code).get().text)[1]
        for code in LANGUAGES
    ]
    assert len(set(titles)) == len(LANGUAGES)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "code"), [*zip([*GAMES, *GAMES], LANGUAGES, strict=True)])
def test_everything_on_offer_can_be_set_seen_answered_and_projected(db, game, code):
    teacher, shelf = Teacher(game), shelf_of(game)
    pupil, page = Pupil(teacher, "Ana", code), teacher.homework()
    offers = [("lesson", "lesson", shelf.lessons), ("chapter", "chapter", shelf.chapters)]
    offers += [("drill", "drill", shelf.drills), ("puzzles", "theme", shelf.themes)]
    for kind, field, options in offers:
        for option in options:
            task = teacher.task(
                page, add=kind, drill_level=3, drill_count=3, puzzle_count=2, **{field: option}
            )
            teacher.screen(task=task.pk)
            for number, slide in enumerate(teacher.classroom.slide_set.order_by("pk"), 1):
                question = recall(slide.source, slide.question).question
                teacher.screen(show=slide.pk)
                assert 'id="counted"' in pupil.vote(slide, question.solution()).text
                assert 'class="right"' in teacher.screen(reveal=slide.pk).text
                assert outcome(pupil.answer(task, [], number, solution=1)) == "warn"
            assert teacher.get(f"tasks/{task.pk}/").status_code == 200
            assert "Asked for the solution" in teacher.get(f"learners/{pupil.member.pk}/").text
            teacher.post(page, remove=task.pk)


def test_the_plan_can_be_changed(teacher, ana):
    teacher.post("homework/", take_plan=1)
    evening = Homework.objects.first()
    page, (first, second, third, *rest) = f"homework/{evening.pk}/", evening.task_set.all()
    teacher.post(page, up=second.pk)
    teacher.post(page, remove=third.pk)
    added = teacher.task(page)
    assert list(evening.task_set.all()) == [second, first, *rest, added]
    teacher.post(page, save=1, title="Week one")
    assert "Week one" in ana.get().text
    teacher.post(page, delete=1)
    assert Homework.objects.count() == 5


@pytest.mark.parametrize(
    ("link", "source", "size"),
    [
        ("https://club.example/de/rules/riichi/dora/#red", "chapter", 3),
        ("club.example/ar/rules/first-evening", "chapter", 3),
        (" /es/learn/riichi/suits/ ", "lesson", 7),
        ("/en/learn/hong-kong/two-minutes/?step=tiles", "lesson", 1),
        ("/en/drills/find-the-waits/?game=riichi&level=2&n=7", "drill", 1),
        (f"/de/puzzles/{PUZZLE}/", "puzzle", 1),
        ("/en/puzzles/daily/", "puzzle", 1),
        (f"http://club.example/ar/positions/question/?{WAITS}", "position", 1),
        (f"/en/positions/?{WAITS}#simulator", "position", 1),
    ],
)
def test_a_pasted_link_names_its_questions(teacher, link, source, size):
    task = teacher.task(add="link", link=link)
    assert (task.source, task.size) == (source, size)


@pytest.mark.parametrize(
    "link",
    [
        "",
        "hello",
        "//[",
        "/en/about/",
        "/en/rules/riichi/nothing/",
        "/en/drills/safe-tile/",
        "/en/puzzles/x/",
        "/en/learn/riichi/suits/?step=x",
    ],
)
def test_another_link_is_refused_and_kept(teacher, link):
    response = teacher.post(teacher.homework(), add="link", link=link)
    assert (response.status_code, Task.objects.count()) == (400, 0)
    assert f'name="link" value="{link}"' in response.text


@pytest.mark.parametrize("due", ["05.03.2030", "2030-02-30", "0030-01-01"])
def test_a_date_is_never_guessed(teacher, due):
    response = teacher.post("homework/", create=1, title="Waits", due=due)
    assert (response.status_code, Homework.objects.count()) == (400, 0)
    assert 'value="Waits"' in response.text


def test_sizes_are_limited_and_stated(teacher, monkeypatch):
    assert "Learners in a class 60" in text_of(teacher.client.get("/en/classes/guide/"))
    page = teacher.homework()
    assert "from 1 to 12" in teacher.post(page, add="drill", drill_count=13).text
    assert "from 1 to 12" in teacher.post(page, add="positions", p=[WAITS] * 13).text
    monkeypatch.setattr(limits, "HOMEWORK", 3)
    assert "The limit is 3" in teacher.post("homework/", take_plan=1).text
    monkeypatch.setattr(limits, "TASKS", 1)
    teacher.task(page)
    assert "The limit is 1" in teacher.post(page, add="lesson").text
    assert (Homework.objects.count(), Task.objects.count()) == (1, 1)


def test_drills_follow_the_rules_of_the_class_until_somebody_has_begun(db):
    teacher = Teacher("hong-kong")
    ana, page = Pupil(teacher, "Ana"), teacher.homework()
    begun, fresh = (teacher.task(page, add="drill", drill="hong-kong-payment") for _ in "12")
    ana.answer(begun, [], solution=1)
    version = re.search(r'name="version" value="(\d+)"', ana.get(f"tasks/{fresh.pk}/").text)[1]
    assert teacher.post("rules/", save=1, limit=8).status_code == 303
    assert 'id="setting"' in ana.get(f"tasks/{fresh.pk}/").text
    assert 'id="setting"' not in ana.get(f"tasks/{begun.pk}/").text
    assert "was not counted" in ana.answer(fresh, ["1"], version=version).text
    assert HomeworkAnswer.objects.count() == 1
    sheet = re.search(r'id="print" href="([^"]*)"', teacher.get(f"tasks/{fresh.pk}/").text)[1]
    assert "limit=8" in unescape(sheet)


def test_a_learner_may_adopt_the_rules_and_contradictory_ones_are_refused(teacher, ana):
    assert teacher.post("rules/", save=1, preset="ema", fill_in=1).status_code == 200
    assert teacher.post("rules/", save=1, preset="tenhou", return_points=1).status_code == 400
    assert "Your own house rules are the same" in ana.get().text
    teacher.post("rules/", save=1, preset="ema")
    ana.client.post(ana.home, {"adopt": 1})
    assert "preset=ema" in ana.client.cookies["house_rules"].value


def test_a_question_that_is_gone_does_not_block_its_task(teacher, ana):
    task = teacher.task(add="puzzles", puzzle_count=1)
    Task.objects.update(questions=[{"puzzle": "gone"}])
    assert "no longer on the site" in ana.get(f"tasks/{task.pk}/").text
    assert "Task finished" in ana.get(f"tasks/{task.pk}/").text
    assert "no longer on the site" in teacher.screen(task=task.pk).text
