"""Practice tables: seating, watching and comparing."""

import re

import pytest
from django.test import Client

from lessons.classes import limits
from lessons.play import commands, turns
from lessons.play.models import LiveTable
from simulators.display.games import GAMES
from simulators.display.tile_names import tile_name
from simulators.engine.riichi.rules import PRESETS
from tests.lessons.play.playing import make_move
from tests.support.pages import text_of
from tests.support.remote import HTMX

from .school import Pupil, Teacher, finish_hand, mark_in, rooms

pytestmark = [pytest.mark.classes, pytest.mark.storage, pytest.mark.django_db]


def has_tiles(page):
    return bool(re.search(r'class="t t\d', page.text))


def next_hand(room):
    for seat in room.present:
        room = commands.perform(room, lambda now, seat=seat: turns.get_ready(now, seat))
    return room


def test_those_present_are_seated_evenly_under_the_rules_of_the_class(teacher):
    *present, absent = (Pupil(teacher, f"P{number}") for number in range(10))
    teacher.post("rules/", save=1, preset="ema")
    teacher.seat(*present)
    assert [len(room.people) for room in rooms()] == [3, 3, 3]
    assert all(room.started and room.rules == PRESETS["ema"] for room in rooms())
    assert len({one.seat for one in present}) == 9
    assert absent.seat is None


@pytest.mark.parametrize("same_deal", [1, 0])
def test_the_tables_have_the_same_walls_only_if_wished(teacher, ana, ben, same_deal):
    teacher.seat(ana, ben, per_table=1, hand_limit=2, same_deal=same_deal)
    first = {room.table.wall for room in rooms()}
    second = {next_hand(finish_hand(room, -n)).table.wall for n, room in enumerate(rooms())}
    assert len(first) == len(second) == 2 - same_deal
    assert first.isdisjoint(second)


def test_the_teacher_sees_every_hand_without_a_seat_and_the_players_are_told(teacher, ana, ben):
    watch = teacher.seat(ana, ben, per_table=1)
    page = teacher.get(watch)
    assert page.text.count('class="board upright"') == 2
    for player in rooms()[0].table.players[1:]:
        assert " ".join(f"[{tile_name(tile)}]" for tile in player.concealed) in text_of(page)
    assert [len(room.people) for room in rooms()] == [1, 1]
    for seen in (ana.get(), ana.client.get(ana.seat)):
        assert "Your teacher can see your tiles." in seen.text
    assert teacher.client.get(mark_in(page), headers=HTMX).status_code == 204
    make_move(ana.client, ana.seat)
    assert teacher.client.get(mark_in(page), headers=HTMX).status_code == 200


def test_a_teacher_who_plays_sees_no_tile_of_a_deal_that_they_have_yet_to_finish(teacher, ana):
    watch = teacher.seat(ana, per_table=1, hand_limit=2, teacher_plays=1, name="Tom")
    assert "cannot see your tiles" in ana.get().text
    assert "can see your tiles" not in ana.client.get(ana.seat).text
    own, other = sorted(rooms(), key=lambda room: room.names[0] != "Tom")
    assert own.people[0].secret in teacher.get(watch).text
    finish_hand(next_hand(finish_hand(other)))

    def visible():
        pages = [
            watch,
            *(f"{watch}hand/{hand}/{table}" for hand in (1, 2) for table in ("", "1/", "2/")),
        ]
        return [
            page.removeprefix(watch)
            for page in pages
            if has_tiles(Client().get(teacher.home + page))
        ]

    assert visible() == []
    finish_hand(own)
    assert visible() == ["hand/1/", "hand/1/1/", "hand/1/2/"]


def test_a_teacher_who_joined_as_a_learner_counts_as_playing(teacher, ana, ben):
    watch = teacher.seat(ana, Pupil(teacher, "Tom", client=teacher.client))
    assert not has_tiles(Client().get(teacher.home + watch))
    watch = teacher.seat(ana, ben)
    assert has_tiles(teacher.get(watch))
    assert not has_tiles(ben.client.get(teacher.home + watch))


@pytest.mark.parametrize("game", GAMES)
def test_the_comparison_shows_one_deal_and_where_the_tables_parted(db, game):
    teacher = Teacher(game)
    watch = teacher.seat(Pupil(teacher, "Ana"), Pupil(teacher, "Ben"), per_table=1)
    assert teacher.get(f"{watch}hand/1/").status_code == 404
    dealt = rooms()[0].table.players[0].concealed
    for room, tile in zip(rooms(), (dealt[0], dealt[-1]), strict=True):
        finish_hand(
            commands.perform(room, lambda now, tile=tile: turns.move(now, 0, f"discard:{tile}"))
        )
        if tile == dealt[0]:
            assert "not finished this hand: 2" in teacher.get(f"{watch}hand/1/").text
    east = teacher.get(f"{watch}hand/1/").text.split('class="compared-wind"')[1]
    assert "Dealt at every table " + " ".join(f"[{tile_name(tile)}]" for tile in dealt) in text_of(
        east
    )
    assert re.findall(r'class="t t(\w+) mark"', east) == [str(dealt[0]), str(dealt[-1])]
    assert 'id="make-question"' in teacher.get(f"{watch}hand/1/2/").text


def test_the_teacher_can_hand_an_empty_chair_to_a_bot(teacher, ana, ben):
    watch = teacher.seat(ana, ben)
    teacher.post(watch, away=rooms()[0].people[0].pk)
    assert rooms()[0].table.waiting == (1,)
    finish_hand(rooms()[0])
    assert teacher.get(f"{watch}hand/1/").text.count("Bot stands in") == 1


def test_seating_is_refused_with_its_cause(teacher, ana, ben, monkeypatch):
    both = [ana.member.pk, ben.member.pk]
    assert "Tick at least one" in teacher.post("tables/", seat=1).text
    assert "Enter a name" in teacher.post("tables/", seat=1, members=both, teacher_plays=1).text
    monkeypatch.setattr(limits, "TABLES", 1)
    assert "allowed: 1" in teacher.post("tables/", seat=1, members=both, per_table=1).text
    assert not LiveTable.objects.exists()


def test_seating_ends_the_projectors_question_and_a_table_leads_back_to_the_class(teacher, ana):
    teacher.project()
    watch = teacher.seat(ana, teacher_plays=1, name="Tom")
    assert 'id="to-table"' in ana.get("live/").text
    finish_hand(rooms()[0])
    back = re.search(r'id="to-class" href="([^"]*)"', ana.client.get(ana.seat).text)[1]
    leads = [client.get(back)["Location"] for client in (ana.client, teacher.client, Client())]
    assert leads == [ana.home, teacher.home + watch, "/en/classes/"]
