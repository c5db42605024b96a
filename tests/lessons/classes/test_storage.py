"""What leaving and deleting remove, what expires, what a merge keeps, and answers sent at once."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import OperationalError, connection
from django.utils import timezone

from lessons.classes.models import Classroom, HomeworkAnswer, Member, Vote
from lessons.play.models import LiveTable, Seat
from lessons.progress.models import Learner, ReviewItem
from tests.lessons.learn.answers import arrive
from tests.support.pages import text_of
from tests.support.remote import HTMX, Remote
from tests.support.server import two_servers

from .school import RIGHT, WAITS, WRONG, Pupil, Teacher
from .wire import join_class, open_class

pytestmark = [pytest.mark.classes, pytest.mark.storage]


@pytest.fixture
def busy(teacher, ana, ben):
    teacher.seat(ana, ben)
    task, slide = teacher.task(), teacher.project()
    for pupil in (ana, ben):
        pupil.answer(task, WRONG)
        pupil.vote(slide, WRONG)


def rows_of_classes():
    models = (*apps.get_app_config("classes").get_models(), LiveTable, Seat)
    return sum(model.objects.count() for model in models)


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("way", ["leave", "remove", "delete my data"])
def test_a_learner_goes_with_name_answers_and_seat(teacher, ana, ben, way):
    if way == "leave":
        assert "You have left" in ana.client.post(ana.home, {"leave": 1}, follow=True).text
    elif way == "remove":
        teacher.post(f"learners/{ana.member.pk}/", remove=1)
    else:
        ana.client.post("/en/progress/delete/")
    assert [one.name for one in (*Member.objects.all(), *Seat.objects.all())] == ["Ben", "Ben"]
    assert HomeworkAnswer.objects.get().member == Vote.objects.get().member == ben.member
    assert ReviewItem.objects.count() == (1 if way == "delete my data" else 2)
    assert ana.get().status_code == 404
    assert 'name="move"' in ben.client.get(ben.seat).text


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("way", ["delete the class", "delete my data"])
def test_a_class_goes_whole_and_the_learners_keep_their_progress(teacher, ana, way):
    if way == "delete the class":
        teacher.post("settings/", delete=1)
    else:
        assert "Any class that you opened" in teacher.client.get("/en/progress/delete/").text
        teacher.client.post("/en/progress/delete/")
    assert (rows_of_classes(), ReviewItem.objects.count()) == (0, 2)
    assert teacher.get().status_code == ana.get().status_code == 404


@pytest.mark.usefixtures("busy")
def test_an_unused_class_expires_and_any_visit_keeps_it(teacher, ana):
    def age(days):
        for model in (Classroom, Learner):
            model.objects.update(last_used=timezone.localdate() - timedelta(days=days))

    age(180)
    assert ana.get().status_code == 200
    assert (
        teacher.classroom.last_used == teacher.classroom.teacher.last_used == timezone.localdate()
    )
    age(181)
    invitation = ana.client.get(f"/en/classes/join/{teacher.classroom.code}/")
    assert teacher.get().status_code == ana.get().status_code == invitation.status_code == 404
    call_command("expire_classes", stdout=(said := StringIO()))
    assert (said.getvalue(), rows_of_classes()) == ("Classes removed: 1\n", 0)


def test_a_new_class_clears_expired_ones_away(teacher):
    Classroom.objects.update(last_used=timezone.localdate() - timedelta(days=181))
    assert [Teacher().classroom] == list(Classroom.objects.all())


def merge(linking, opening):
    opening.post(linking.post("/en/progress/link/")["Location"])


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("who_links", ["old", "new"])
def test_merging_two_devices_keeps_the_place_and_the_teachers_list(teacher, ana, client, who_links):
    tablet = arrive(client)
    for old in (ana.client, teacher.client):
        merge(*((old, tablet) if who_links == "old" else (tablet, old)))
    for device in (tablet, ana.client):
        assert "Your name in this class: Ana" in text_of(device.get(ana.home))
        assert 'id="to-table"' in device.get(ana.home).text
    assert teacher.home in tablet.get("/en/classes/").text
    assert HomeworkAnswer.objects.count() == 2


def test_merging_two_places_in_one_class_keeps_each_first_answer(teacher, ana):
    task, tablet = teacher.task(), Pupil(teacher, "Ana’s tablet")
    tablet.answer(task, WRONG)
    ana.answer(task, RIGHT)
    ana.answer(task, "yes", 2)
    merge(ana.client, tablet.client)
    assert [one.name for one in Member.objects.all()] == ["Ana"]
    kept = HomeworkAnswer.objects.order_by("index").values_list("given", "is_done")
    assert list(kept) == [("0 3", True), ("yes", True)]


def test_a_failing_database_gives_a_message_that_a_tap_takes_for_try_again(teacher, ana):
    def fail(*_arguments):
        raise OperationalError

    with connection.execute_wrapper(fail):
        pages = [teacher.get(), ana.get("live/", headers=HTMX)]
        assert teacher.client.get("/en/classes/").status_code == 200
    for page in pages:
        assert (page.status_code, "X-Fragment" in page) == (503, False)
        assert "Nothing was changed" in page.text


def test_joins_and_answers_sent_at_once_count_once(tmp_path):
    with two_servers(tmp_path) as servers, ThreadPoolExecutor(8) as pool:
        teacher, home, invitation = open_class(servers[0])
        page = teacher.ask(f"{home}homework/", {"create": 1}).location
        teacher.ask(page, {"add": "positions", "p": WAITS})
        task = re.search(r'id="task-(\d+)"', teacher.ask(page).text)[1]
        teacher.ask(f"{home}projector/", {"task": task})

        def four_times(jobs):
            def send(server, cookies, *request):
                return Remote(server, cookies).ask(*request)

            sent = [pool.submit(send, server, *job) for job in jobs for server in servers * 2]
            return [one.result() for one in sent]

        phones = [Remote(servers[number % 2]) for number in range(5)]
        for phone in phones:
            phone.ask(invitation)
        joined = four_times(
            [(one.cookies, invitation, {"name": f"P{n}"}) for n, one in enumerate(phones)]
        )
        assert {reply.status for reply in joined} == {303}
        own = join_class(servers[1], invitation, "Last")[1]
        slide = re.search(r'hx-post="([^"]*)"', phones[0].ask(f"{own}live/").text)[1]
        pages = (slide, f"{own}tasks/{task}/?q=1")
        replies = four_times(
            [(one.cookies, page, {"answer": WRONG}, True) for one in phones for page in pages]
        )
        assert {reply.status for reply in replies} == {200}
        assert not [reply for reply in replies if "not saved" in reply.text]
        assert "Answers: 5 of 6" in teacher.ask("/en/classes/screen/").text
        assert "Missed by 5 of 5" in teacher.ask(f"{home}results/").text
