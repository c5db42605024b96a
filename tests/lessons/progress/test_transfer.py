from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from lessons.progress import achievements, review_queue, signals, transfer
from lessons.progress.models import (
    Device,
    DrillAnswer,
    FinishedStep,
    Learner,
    ReviewItem,
    TransferLink,
)
from tests.lessons.learn.answers import answer_step, arrive
from tests.support.pages import text_of

pytestmark = [pytest.mark.storage, pytest.mark.django_db]
MODELS = (Learner, Device, TransferLink, FinishedStep, DrillAnswer, ReviewItem)


def device(*steps):
    client = arrive(Client())
    for step in steps:
        answer_step(client, step)
    client.post("/en/drills/noten-payments/?n=1", {"solution": "1"})
    return client


def link_from(client):
    return client.post("/en/progress/link/")["Location"]


def rows():
    return [list(model.objects.order_by("pk").values()) for model in MODELS]


@pytest.fixture
def heard():
    calls = []

    def listen(signal, **arguments):
        learner = arguments.get("source") or arguments["learner"]
        calls.append((signal, Learner.objects.filter(pk=learner.pk).exists()))

    for signal in (signals.merging, signals.forgetting):
        signal.connect(listen)
    yield calls
    for signal in (signals.merging, signals.forgetting):
        signal.disconnect(listen)


def test_joining_merges_both_sides_and_counts_nothing_twice(heard):
    phone, laptop = device("suits/dots", "suits/bird"), device("suits/dots", "sets/pair")
    link = link_from(phone)
    for _ in range(2):
        assert laptop.post(link).status_code == 302
    learner = Learner.objects.get()
    assert sorted(achievements.finished_steps(learner)) == ["sets/pair", "suits/bird", "suits/dots"]
    assert (DrillAnswer.objects.count(), ReviewItem.objects.count()) == (1, 1)
    assert heard == [(signals.merging, True)]
    answer_step(laptop, "sets/row")
    assert "Steps done: 4 of" in text_of(phone.get("/en/progress/"))


def test_a_device_that_was_linked_before_follows_a_merge():
    phone, laptop, tablet = device(), device(), device("sets/pair")
    laptop.post(link_from(phone))
    phone.post(link_from(tablet))
    assert "Steps done: 1 of" in text_of(laptop.get("/en/progress/"))


@pytest.mark.parametrize("side", [0, 1])
def test_a_question_still_missed_on_one_side_stays_in_the_queue(side):
    both = [Learner.objects.create(), Learner.objects.create()]
    for learner in both:
        review_queue.add(learner, "lesson", "suits/dots", {})
    ReviewItem.objects.filter(learner=both[side]).update(due=None)
    assert transfer.merge(*both)
    assert review_queue.due(both[1]).count() == 1


def test_merging_into_a_learner_who_is_gone_loses_nothing():
    source = Learner.objects.create()
    assert not transfer.merge(source, Learner(pk=source.pk + 1))
    assert Learner.objects.get() == source


def test_opening_the_link_changes_nothing():
    link, laptop = link_from(device("suits/dots")), device("sets/pair")
    before = rows()
    for visitor in (laptop, Client()):
        page = visitor.get(link)
        assert b'id="join"' in page.content
        assert b"noindex" in page.content
    assert rows() == before
    assert link.split("/")[-2] not in str(before)


def test_the_owner_sees_a_qr_code_without_inline_styles():
    phone = device()
    page = phone.get(link_from(phone)).content.decode()
    assert "<svg" in page.partition('class="qr"')[2]
    assert "style=" not in page


def test_an_expired_or_unknown_link_leads_nowhere():
    link = link_from(device())
    TransferLink.objects.update(expires=timezone.now() - timedelta(seconds=1))
    for address in (link, "/en/progress/link/guess/"):
        assert Client().get(address).status_code == Client().post(address).status_code == 404
    assert Learner.objects.count() == 1


def test_linking_joining_and_deleting_need_the_csrf_token():
    phone = device("suits/dots")
    addresses = (link_from(phone), "/en/progress/link/", "/en/progress/delete/")
    phone.handler.enforce_csrf_checks = True
    assert [phone.post(address).status_code for address in addresses] == [403] * 3


def test_deleting_removes_every_row_of_that_learner_and_no_other(heard):
    device("sets/pair")
    others = rows()
    phone = device("suits/dots")
    link_from(phone)
    phone.get("/en/progress/delete/")
    assert rows() != others
    assert phone.post("/en/progress/delete/").cookies["learner"].value == ""
    assert rows() == others
    assert heard == [(signals.forgetting, True)]


def test_the_command_removes_only_learners_unused_for_the_stated_time():
    device("suits/dots")
    returning = device("sets/pair")
    link_from(returning)
    TransferLink.objects.update(expires=timezone.now() - timedelta(seconds=1))
    Learner.objects.update(last_used=timezone.localdate() - timedelta(days=40))
    answer_step(returning, "sets/row")
    said = StringIO()
    call_command("remove_unused_learners", stdout=said)
    call_command("remove_unused_learners", days=30, stdout=said)
    assert said.getvalue() == "Learners removed: 0\nLearners removed: 1\n"
    assert achievements.finished_steps(Learner.objects.get()) == ["sets/pair", "sets/row"]
    assert not TransferLink.objects.exists()
    with pytest.raises(CommandError):
        call_command("remove_unused_learners", days=0)
