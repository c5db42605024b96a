"""Games feed the review queue, follow their learner, and go when the learner goes."""

import pytest

from lessons.learn import review_sources
from lessons.play.models import LiveTable, PastHand, Seat
from lessons.progress import learners, transfer
from lessons.progress.models import Learner, ReviewItem

from .playing import contested_table, finish_hand, fix_wall, room_at, send, start_game

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


@pytest.mark.parametrize(("game", "seed"), [("hong-kong", 13), ("riichi", 10)])
def test_the_three_costliest_decisions_come_back_as_questions(client, game, seed):
    address = start_game(client, game=game, coach="off")
    fix_wall(address, seed=seed)
    finish_hand(client, address, eager=True)
    send(client, address, back=1)
    finish_hand(client, address, eager=True)
    LiveTable.objects.all().delete()
    assert ReviewItem.objects.count() == 3
    for item in ReviewItem.objects.all():
        question = review_sources.recall(item.source, item.payload).question
        mistake = next(key for key, one in question.actions.items() if one == question.mistake)
        assert question.judge(question.solution()).right
        verdict = question.judge((mistake,))
        assert (verdict.right, bool(verdict.reasons)) == (False, True)
        assert {choice.value for choice in question.choices()} == set(question.actions)
        assert question.scene().facts
        assert question.hint()


def test_deleting_a_learner_deletes_their_games(client):
    address = start_game(client)
    fix_wall(address, ["123456789p1155z"], "5z")
    send(client, address, move="win")
    send(client, address, next=1)
    learners.forget(Learner.objects.get())
    assert [model.objects.count() for model in (LiveTable, PastHand, Seat)] == [0, 0, 0]
    assert client.get(address).status_code == 404


def test_a_deleted_learners_name_leaves_a_shared_table_and_a_bot_plays_on():
    host, guest, *_ = contested_table()
    learners.forget(room_at(host.address).people[0].learner)
    assert host.page().status_code == 404
    assert "Ana" not in guest.page().text
    room = room_at(guest.address)
    assert (room.host, room.table.actions[0].seat) == (1, 0)


def test_games_follow_a_learner_into_a_merge(client):
    address = start_game(client)
    source, target = Learner.objects.get(), Learner.objects.create()
    transfer.merge(source, target)
    assert room_at(address).people[0].learner == target
