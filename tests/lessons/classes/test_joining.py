"""Opening a class, joining it, and what the teacher can do about a learner."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from lessons.classes import limits
from lessons.classes.codes import code_in
from lessons.classes.models import Classroom, HomeworkAnswer, Member
from lessons.play.models import Seat
from lessons.progress.limits import HourlyLimit
from lessons.progress.models import FinishedStep
from tests.lessons.learn.answers import answer_step
from tests.support.pages import text_of

from .school import RIGHT, WRONG, Pupil, Teacher

pytestmark = [pytest.mark.classes, pytest.mark.storage, pytest.mark.django_db]
ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


def test_the_private_link_alone_holds_the_class(teacher):
    page = Client().get(teacher.home)
    assert "Tuesday" in page.text
    assert "no-store" in page["Cache-Control"]
    assert 'content="noindex' in page.text
    assert teacher.home in teacher.client.get("/en/").text


def test_a_form_sent_twice_acts_once(client):
    client.get("/en/classes/")
    twice = [client.post("/en/classes/", {"csrfmiddlewaretoken": "a"})["Location"] for _ in "12"]
    assert twice[0] == twice[1]
    sent = {"csrfmiddlewaretoken": "b", "create": 1}
    assert len({client.post(f"{twice[0]}homework/", sent)["Location"] for _ in "12"}) == 1
    client.post(f"{twice[0]}homework/", sent | {"csrfmiddlewaretoken": "c"})
    first, second = Classroom.objects.get().homework_set.all()
    page, sent = f"{twice[0]}homework/{first.pk}/", {"csrfmiddlewaretoken": "d", "delete": 1}
    assert [client.post(page, sent).status_code for _ in "12"] == [303, 303]
    assert Classroom.objects.get().homework_set.get() == second


def test_names_with_accents_are_listed_by_their_letters(teacher):
    for name in ("Zoe", "Ömer", "anna"):
        Pupil(teacher, name)
    assert "anna Ömer Zoe" in text_of(teacher.get())


@pytest.mark.parametrize(
    "typed",
    [
        "01234567",
        " 0123 4567 ",
        "0123-4567",
        "٠١٢٣ ٤٥٦٧",
        "０１２３４５６７",
        "\u200e0123\u00a04567",
        "https://a.example:81/class/01234567/",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert code_in(typed) == "01234567"


@pytest.mark.parametrize("typed", ["", "0123456", "012345678", "O1234567", "0123456²"])
def test_anything_else_is_no_code(typed):
    assert code_in(typed) == ""


def test_the_qr_code_opens_in_the_learners_language_and_says_what_the_teacher_sees(teacher):
    code = teacher.classroom.code
    assert f"/class/{code}/" in teacher.get().text
    spanish = Client().get(f"/class/{code}/", headers={"Accept-Language": "es"})
    assert spanish["Location"] == f"/es/classes/join/{code}/"
    page = text_of(Client().get("/en/classes/join/", {"code": code.translate(ARABIC_DIGITS)}))
    assert page.index("your answers to this class’s homework") < page.index("Join the class")
    assert "can see your tiles" in page


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" aNA ", "has that name"), ("\u200b", "at least one letter"), ("x" * 21, "allowed: 20")],
)
def test_a_bad_name_is_refused_and_stays_in_its_field(teacher, ana, client, name, cause):
    response = client.post(f"/en/classes/join/{teacher.classroom.code}/", {"name": name})
    assert (response.status_code, Member.objects.count()) == (400, 1)
    assert cause in response.text
    assert f'value="{name}"' in response.text


def test_names_and_titles_stay_text(db):
    teacher = Teacher(title="<i>class")
    pupil, task = Pupil(teacher, "<i>name"), teacher.task(teacher.homework(title="<i>work"))
    pupil.answer(task, WRONG)
    watch, learner = teacher.seat(pupil), f"learners/{pupil.member.pk}/"
    pages = [teacher.get(page) for page in ("", "homework/", "results/", "tables/", watch, learner)]
    pages += [
        teacher.screen(),
        pupil.get(),
        pupil.client.get("/en/"),
        pupil.get(f"tasks/{task.pk}/"),
    ]
    for page in pages:
        assert "&lt;i&gt;" in page.text
        assert not [word for word in ("class", "name", "work") if f"<i>{word}" in page.text]


def test_joining_twice_takes_one_place(teacher, ana):
    again = ana.client.post(f"/en/classes/join/{teacher.classroom.code}/", {"name": "Anna"})
    assert again["Location"] == ana.home
    assert [one.name for one in Member.objects.all()] == ["Ana"]


def test_closing_and_a_new_code_keep_strangers_out_and_learners_in(teacher, ana, client):
    invitation = f"/en/classes/join/{teacher.classroom.code}/"
    teacher.post(close=1)
    refused = client.post(invitation, {"name": "Ben"})
    assert (refused.status_code, "closed to new learners" in refused.text) == (409, True)
    assert ana.client.get(invitation)["Location"] == ana.home
    teacher.post(open=1)
    teacher.post(new_code=1)
    assert client.get(invitation).status_code == 404
    Pupil(teacher, "Ben")
    assert (ana.get().status_code, Member.objects.count()) == (200, 2)


def test_a_full_class_states_its_limit(teacher, ana, client, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 1)
    response = client.post(f"/en/classes/join/{teacher.classroom.code}/", {"name": "Ben"})
    assert "Most learners allowed: 1" in response.text
    assert Member.objects.count() == 1


def test_after_too_many_wrong_codes_even_the_right_one_must_wait(teacher, ana, client, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda now=timezone.now(): now)  # noqa: B008
    monkeypatch.setattr(limits, "WRONG_CODES", HourlyLimit("codes", 2))
    right = f"/en/classes/join/{teacher.classroom.code}/"
    assert [client.get(right).status_code for _ in range(3)] == [200] * 3
    assert [client.get(f"/en/classes/join/{n:012}/").status_code for n in range(3)] == [
        404,
        404,
        429,
    ]
    refused = client.get(right)
    assert (refused.status_code, int(refused["Retry-After"]) > 0) == (429, True)
    assert client.get(right, REMOTE_ADDR="192.0.2.9").status_code == 200
    assert ana.get().status_code == 200


def test_opening_classes_is_limited_by_address(client, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda now=timezone.now(): now)  # noqa: B008
    monkeypatch.setattr(limits, "NEW_CLASSES", HourlyLimit("classes", 2))
    assert [client.post("/en/classes/").status_code for _ in range(3)] == [303, 303, 429]
    assert client.post("/en/play/").status_code == 303


def test_renaming_reaches_the_table_and_refuses_a_name_in_use(teacher, ana, ben):
    teacher.seat(ana, ben)
    page = f"learners/{ana.member.pk}/"
    assert teacher.post(page, rename=1, name="BEN").status_code == 400
    teacher.post(page, rename=1, name="Anabel")
    assert "Anabel" in ana.get().text
    assert "Anabel" in ben.client.get(ben.seat).text


def personal_code(teacher, pupil):
    teacher.post(f"learners/{pupil.member.pk}/", return_code=1)
    return f"/en/classes/join/{Member.objects.get(pk=pupil.member.pk).return_code}/"


def test_a_new_phone_gets_the_place_the_homework_and_the_seat_and_nothing_private(teacher, ana):
    lesson = teacher.task(add="link", link="/en/learn/riichi/suits/")
    first = "suits/" + lesson.questions[0]["step"]
    ana.answer(lesson, "", solution=1)
    answer_step(ana.client, "two-minutes/tiles")
    teacher.seat(ana)
    old_seat, link, phone = ana.seat, personal_code(teacher, ana), Client()
    assert "Ana" in phone.get(link).text
    assert ana.get().status_code == 200  # looking changes nothing
    assert phone.post(link)["Location"] == ana.home
    assert (ana.get().status_code, ana.client.get(old_seat).status_code) == (404, 404)
    assert Client().post(link).status_code == 404
    ana.client = phone
    assert "Questions done: 1 of" in text_of(ana.get())
    assert phone.get(ana.seat).status_code == 200
    steps = FinishedStep.objects.filter(learner=Member.objects.get().learner)
    assert [one.step for one in steps] == [first]


def test_a_new_phone_that_has_joined_anew_becomes_one_learner_again(teacher, ana):
    task, double = teacher.task(), Pupil(teacher, "Ana 2")
    ana.answer(task, WRONG)
    double.answer(task, RIGHT)
    double.answer(task, "yes", 2)
    double.client.post(personal_code(teacher, ana))
    assert [one.name for one in Member.objects.all()] == ["Ana"]
    kept = HomeworkAnswer.objects.order_by("index").values_list("right", "is_done")
    assert list(kept) == [(False, True), (True, True)]


def test_a_personal_code_never_leaves_one_browser_with_two_seats_or_none(teacher, ana, ben):
    double = Pupil(teacher, "Ana 2")
    teacher.seat(ana, ben, double)
    double.client.post(personal_code(teacher, ana))
    ben.client.post(personal_code(teacher, ben))
    assert sorted(Seat.objects.values_list("name", flat=True)) == ["Ana 2", "Ben"]
    assert double.client.get(double.seat).status_code == 200


def test_a_personal_code_runs_out(teacher, ana, client):
    link = personal_code(teacher, ana)
    Member.objects.update(return_until=timezone.now() - timedelta(seconds=1))
    assert client.post(link).status_code == 404


def test_a_replaced_private_link_stops_working(teacher):
    laptop = Client()
    laptop.get(teacher.home)
    new = laptop.post(f"{teacher.home}settings/", {"new_link": 1})["Location"]
    assert (teacher.get().status_code, Client().get(new).status_code) == (404, 200)
    secret = new.split("/")[-3]
    assert secret in laptop.get("/en/classes/").text
    assert secret not in teacher.client.get("/en/classes/").text
