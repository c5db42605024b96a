"""Each role tries the pages and actions of the others."""

import re
from itertools import product

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import resolve

from lessons.classes import urls
from tests.lessons.learn.answers import answer_step
from tests.support.junk import ODDITIES
from tests.support.pages import text_of

from .school import RIGHT, WAITS, WRONG, Pupil, Teacher, finish_hand, rooms

pytestmark = [pytest.mark.classes, pytest.mark.storage, pytest.mark.django_db]


def stored():
    models = [*apps.get_app_config("classes").get_models(), apps.get_model("play", "Seat")]
    rows = {model: list(model.objects.order_by("pk").values()) for model in models}
    return re.sub(r"'last_(form|address)': '[^']*'", "", str(rows))


@pytest.fixture
def busy(teacher, ana, ben):
    """A class with one of everything: the teacher's pages, the learners', and every command."""
    page, watch = teacher.homework(), teacher.seat(ana, ben)
    task, slide = teacher.task(page), teacher.project()
    ana.answer(task, WRONG)
    finish_hand(rooms()[0])
    with_ids = [f"learners/{ana.member.pk}/", page, f"tasks/{task.pk}/", watch]
    with_ids += [f"{watch}hand/1/", f"{watch}hand/1/1/"]
    plain = [
        "",
        "settings/",
        "rules/",
        "homework/",
        "results/",
        "results.csv",
        "projector/",
        "tables/",
    ]
    learners = ["", "now/", f"live/?slide={slide.pk}", f"tasks/{task.pk}/?q=1"]
    seat = rooms()[0].people[0].pk
    commands = [
        *(
            {name: 1, "name": "X", "title": "X"}
            for name in ("close", "new_code", "rename", "retitle")
        ),
        *(
            {name: 1}
            for name in (
                "return_code",
                "new_link",
                "delete",
                "save",
                "create",
                "take_plan",
                "clear",
            )
        ),
        *({name: task.pk} for name in ("remove", "up", "task")),
        *({name: slide.pk} for name in ("reveal", "show")),
        {"add": "positions", "p": WAITS},
        {"seat": 1, "members": ana.member.pk},
        {"away": seat},
    ]
    return plain, with_ids, learners, commands


def test_every_private_route_is_tried(teacher, ana, busy):
    plain, with_ids, learners, _commands = busy
    paths = [teacher.home + page for page in plain + with_ids] + [
        ana.home + page for page in learners
    ]
    tried = {resolve(path.partition("?")[0]).url_name for path in paths}
    assert {one.name for one in urls.urlpatterns} - tried == {
        "index",
        "guide",
        "code",
        "join",
        "screen",
        "back",
    }
    assert {teacher.get(page, follow=True).status_code for page in plain + with_ids} == {200}
    assert {ana.get(page, follow=True).status_code for page in learners} == {200}


def test_neither_the_code_nor_the_number_of_a_class_opens_the_teachers_pages(teacher, ana, busy):
    plain, with_ids, _learners, commands = busy
    before = stored()
    for key in (teacher.classroom.code, teacher.number):
        ana.client.cookies["projector"] = key
        pages = [f"/en/classes/teach/{key}/{page}" for page in plain + with_ids]
        for page in (*pages, "/en/classes/screen/"):
            assert ana.client.get(page).status_code == 404
            assert {ana.client.post(page, one).status_code for one in commands[::4]} == {404}
    assert stored() == before


def test_a_learner_cannot_send_the_teachers_commands_to_their_own_pages(ana, busy):
    _plain, _with_ids, learners, commands = busy
    before = stored()
    for page in learners:
        for command in commands:
            ana.client.post(ana.home + page, command)
    assert stored() == before


def test_another_teacher_reaches_nothing_by_its_number(teacher, ana, busy):
    _plain, with_ids, _learners, commands = busy
    other = Teacher()
    own = other.homework()
    other.get("projector/")
    before = stored()
    for page in with_ids:
        assert other.get(page).status_code == 404
        assert {other.post(page, **one).status_code for one in commands} == {404}
    naming = [
        one for one in commands if one.keys() & {"remove", "up", "task", "reveal", "show", "seat"}
    ]
    for page in (
        other.home + own,
        f"{other.home}projector/",
        f"{other.home}tables/",
        "/en/classes/screen/",
    ):
        for command in naming:
            other.client.post(page, command)
    assert stored() == before


def test_nobody_else_opens_a_learners_pages(teacher, ana, busy):
    _plain, _with_ids, learners, _commands = busy
    with_code, elsewhere = Client(), Pupil(Teacher(), "Ana")
    with_code.get(f"/en/classes/join/{teacher.classroom.code}/")
    before = stored()
    for client in (Client(), with_code, elsewhere.client, teacher.client):
        for page in learners:
            assert client.get(ana.home + page).status_code == 404
            for command in ({"answer": RIGHT}, {"leave": 1}):
                assert client.post(ana.home + page, command).status_code == 404
    assert elsewhere.get(learners[-1]).status_code == 404
    assert stored() == before


def test_a_classmate_sees_no_name_answer_or_secret(teacher, ana, busy):
    newcomer = Pupil(teacher, "Cem")
    pages = [newcomer.get(page, follow=True) for page in busy[2]]
    pages += [
        Client().get(f"/en/classes/join/{teacher.classroom.code}/"),
        newcomer.client.get("/en/"),
    ]
    for page in pages:
        assert not re.search(r"\b(Ana|Ben)\b", text_of(page))
        assert teacher.secret not in page.text
        assert not re.search(r'name="answer"[^>]* checked', page.text)


def test_the_teacher_sees_no_work_outside_the_homework_and_no_seat(teacher, ana, busy):
    plain, with_ids, _learners, _commands = busy
    teacher.task(add="lesson", lesson="suits")
    pages = ["results/", "results.csv", with_ids[0]]
    teacher.get()  # it takes the notice that the task is saved
    before = [text_of(teacher.get(page)) for page in pages]
    answer_step(
        ana.client,
        "suits/" + teacher.classroom.homework_set.last().task_set.get().questions[0]["step"],
    )
    ana.client.post("/en/drills/name-the-tile/?n=1", {"solution": 1})
    assert [text_of(teacher.get(page)) for page in pages] == before
    for page in plain + with_ids:
        assert "/play/seat/" not in teacher.get(page, follow=True).text


def test_a_change_needs_the_csrf_token(teacher, ana):
    for owner, command in ((teacher, {"close": 1}), (ana, {"leave": 1})):
        strict = Client(enforce_csrf_checks=True)
        strict.cookies = owner.client.cookies
        assert strict.post(owner.home, command).status_code == 403


@pytest.mark.slow
def test_junk_in_any_field_of_a_command_gives_no_500(teacher, ana, busy):
    _plain, (learner, homework, _task, watch, *_rest), (*_pages, live, task), _commands = busy
    teacher.get("projector/")
    seating = {"seat": 1, "members": ana.member.pk, "teacher_plays": 1, "name": "Tom"}
    forms = [
        (learner, {"rename": 1}, "name"),
        ("settings/", {"retitle": 1}, "title"),
        ("rules/", {"save": 1}, "preset shown_rules shown_preset"),
        ("homework/", {"create": 1}, "title due is_hidden"),
        ("homework/", {"take_plan": 1}, "first_evening"),
        ("projector/", {}, "task"),
        ("tables/", seating, "name members per_table hand_limit level same_deal"),
        (watch, {}, "away"),
        (homework, {}, "up remove add"),
        *((homework, {"add": kind}, kind) for kind in ("chapter", "lesson", "link")),
        (homework, {"add": "drill"}, "drill drill_level drill_count"),
        (homework, {"add": "puzzles"}, "theme puzzle_level puzzle_count"),
        (homework, {"add": "positions"}, "p"),
    ]
    tries = [(teacher, teacher.home + page, *rest) for page, *rest in forms]
    tries += [(teacher, "/en/classes/screen/", {}, "show reveal task link")]
    tries += [(ana, ana.home + page, {}, "answer version") for page in (live, task)]
    for owner, page, sent, fields in tries:
        for field, junk in product(fields.split(), ODDITIES):
            with transaction.atomic():
                assert owner.client.post(page, sent | {field: junk}).status_code < 500, (
                    field,
                    junk,
                )
                transaction.set_rollback(True)
