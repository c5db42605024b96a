"""A visitor who never sends a learner's cookie cannot fill the database."""

import pytest
from django.test import Client
from django.utils import timezone

from lessons.progress import limits
from lessons.progress.limits import HourlyLimit
from lessons.progress.models import DrillAnswer, Learner, TransferLink
from tests.lessons.classes.school import WAITS
from tests.lessons.learn.answers import arrive, outcome

pytestmark = [pytest.mark.storage, pytest.mark.django_db]
DRILL = "/en/drills/noten-payments/?n="


@pytest.fixture(autouse=True)
def two_an_hour(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda now=timezone.now(): now)  # noqa: B008
    monkeypatch.setattr(limits, "NEW_LEARNERS", HourlyLimit("learners", 2))
    monkeypatch.setattr(limits, "TRANSFER_LINKS", HourlyLimit("links", 3))


def stranger(**meta):
    client = Client(**meta)
    client.cookies["csrftoken"] = "a" * 32
    return client


def test_past_the_limit_an_answer_is_judged_and_not_saved():
    known = arrive(Client())
    replies = [one.post(f"{DRILL}1", {"answer": 7}) for one in (known, stranger(), stranger())]
    assert [outcome(reply) for reply in replies] == ["bad"] * 3
    assert ["too many new learners" in reply.text for reply in replies] == [False, False, True]
    known.post(f"{DRILL}2", {"answer": 7})
    stranger(REMOTE_ADDR="192.0.2.9").post(f"{DRILL}1", {"answer": 7})
    assert (Learner.objects.count(), DrillAnswer.objects.count()) == (3, 4)


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("progress/link/", {}),
        ("play/", {}),
        ("classes/", {}),
        ("positions/saved/", {"save": WAITS}),
    ],
)
def test_every_other_way_to_a_new_learner_is_limited_too(path, fields):
    *_, last = (stranger().post(f"/en/{path}", fields) for _ in range(3))
    assert "our network" in last.text
    assert Learner.objects.count() == 2


def test_links_are_limited_even_with_a_cookie(client):
    replies = [client.post("/de/progress/link/") for _ in range(4)]
    assert [reply.status_code for reply in replies] == [302, 302, 302, 429]
    assert "Aus deinem Netzwerk" in replies[-1].text
    assert int(replies[-1]["Retry-After"]) > 0
    assert TransferLink.objects.count() == 3
