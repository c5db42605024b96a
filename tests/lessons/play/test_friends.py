"""Tables with several people, through their pages."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from lessons.play.models import NAME_LENGTH, Seat
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .playing import (
    CONTESTED,
    contested_table,
    fix_wall,
    gather,
    let_time_pass,
    room_at,
    secret_in,
    without_token,
)
from .reading import is_over, moment_in, moves_in, poll_in

pytestmark = [pytest.mark.django_db, pytest.mark.friends]


@pytest.fixture(params=["hong-kong", "riichi"])
def game(request):
    return request.param


def actions(friend):
    return [str(action) for action in room_at(friend.address).table.actions]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_invitation_opens_in_each_guests_language(code):
    (host,) = gather("Ana")
    page = host.page().text
    link = re.search(r'id="invitation">http://[^/]+([^<]*)<', page)[1]
    assert re.fullmatch(r"/join/[\w-]{24}/", link)
    assert "<svg" in page[page.index('class="qr"') :]
    assert " style=" not in page
    response = Client().get(link, headers={"Accept-Language": code}, follow=True)
    assert f'<html lang="{code}"' in response.text
    assert 'id="sit"' in response.text


def test_the_invitation_gives_a_stranger_no_seat_and_no_secret():
    friends = gather("Ana", "Ben")
    secrets = [secret_in(one.address) for one in friends]
    assert not any(secret in Client().get(friends[0].lobby).text for secret in secrets)
    assert secrets[0] not in friends[1].page().text
    assert Client().get(friends[0].lobby.replace("join", "seat")).status_code == 404
    friends[0].send(start=1)
    late = Client().post(friends[0].lobby, {"name": "Eve"})
    assert (late.status_code, Seat.objects.count()) == (409, 2)
    assert "already begun" in late.text


def test_a_fifth_person_is_told_that_the_table_is_full():
    lobby = gather("Ana", "Ben", "Cem", "Dua")[0].lobby
    assert "All four seats" in Client().post(lobby, {"name": "Eve"}).text


def test_a_form_sent_twice_takes_one_seat_and_the_invitation_leads_back_to_it():
    host, guest = gather("Ana", "Ben")
    guest.client.post(host.lobby, {"name": "Ben"})
    host.send(start=1)
    assert Seat.objects.count() == 2
    assert guest.client.get(host.lobby)["Location"] == guest.address


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>Bo</b>", "&lt;b&gt;Bo&lt;/b&gt;"),
        (" ليلى ", "ليلى"),
        ("%(name)s {{ 1 }}", "%(name)s {{ 1 }}"),
        ("\u202eabc\0d", "abc d"),
        ("麻" * NAME_LENGTH, "麻" * NAME_LENGTH),
    ],
)
def test_a_name_stays_text(typed, kept):
    host, guest = gather(typed, "Ben")
    host.send(start=1)
    assert f"<bdi>{kept}</bdi> is choosing a discard." in guest.page().text


@pytest.mark.parametrize(
    ("typed", "message"),
    [(" \u200b", "Enter a name"), ("x" * 21, "Most characters allowed: 20"), ("ana", "that name")],
)
def test_a_bad_name_is_refused_with_its_cause_and_kept_in_the_field(typed, message):
    response = Client().post(gather("Ana")[0].lobby, {"name": typed})
    assert response.status_code == 400
    assert message in response.text
    assert f'value="{typed.strip()}"' in response.text


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_pung_beats_a_chow_whoever_clicks_first(game, order):
    friends = contested_table(game=game)
    friends[0].move("discard:3m")
    pages = {seat: friends[seat].page() for seat in order}
    for seat in order:
        command = {"at": moment_in(pages[seat]), "move": moves_in(pages[seat])[0]}
        assert friends[seat].client.post(friends[seat].address, command).status_code == 303
    melds = [len(player.melds) for player in room_at(friends[0].address).table.players]
    assert melds == [0, 0, 1, 0]


def test_nothing_tells_who_is_deciding_on_a_call_or_that_somebody_has(game):
    east, south, _west, north = contested_table(game=game, clock=0)
    east.move("discard:3m")
    before = [without_token(one.page()) for one in (east, north)]
    south.move("pass")
    assert [without_token(one.page()) for one in (east, north)] == before
    assert north.client.get(poll_in(before[1]), headers=HTMX).status_code == 204
    assert "Waiting for the table" in before[0]


def test_a_seat_sees_the_same_page_whoever_else_could_call(game):
    east, *_, north = contested_table(game=game)
    own, mine = "123456789p1234z", "78m333666s55577z"
    caller, other = "339m258s258p1234z", "99m14799s147p566z"
    pages = set()
    for hands in ((own, caller, other, mine), (own, other, caller, mine)):
        fix_wall(east.address, hands, "3m")
        east.move("discard:3m")
        pages.add(re.sub(r"seen=\d+", "", without_token(north.page())))
    assert len(pages) == 1


def test_a_poll_costs_one_query_until_something_happens(game, django_assert_num_queries):
    east, south, *_ = contested_table(game=game)
    poll = poll_in(south.page())
    Seat.objects.update(last_seen=timezone.now() + timedelta(hours=1))  # so that none is due
    with django_assert_num_queries(1):
        assert south.client.get(poll, headers=HTMX).status_code == 204
    east.move("discard:3m")
    assert moves_in(south.client.get(poll, headers=HTMX)) == ["chi:12m", "pass"]


@pytest.mark.parametrize("move", ["discard:3m", "0:discard:3m", "discard:1m"])
def test_one_seat_cannot_make_anothers_move(game, move):
    east, south, *_ = contested_table(game=game)
    assert south.send(move=move, seat=0).status_code == 409
    assert actions(east) == []


def test_there_is_no_taking_back_among_friends_and_no_coach_unless_the_host_allows_it(game):
    east, *_ = contested_table(game=game, coach_allowed=0)
    east.send(coach="on")
    assert "The coach suggests" not in east.client.get(f"{east.address}?hint=1").text
    east.move("discard:3m")
    assert east.send(back=1).status_code == 400
    assert actions(east) == ["0:discard:3m"]


def test_the_host_hands_a_seat_to_a_bot_and_its_owner_takes_it_back(game):
    east, south, west, _north = contested_table(game=game)
    east.move("discard:3m")
    east.send(away=south.seat_id)
    assert actions(east)[1].startswith("1:")
    assert room_at(east.address).stood_in == [1]
    assert "A bot is playing for you" in south.page().text
    south.send(present=south.seat_id)
    assert room_at(east.address).present == [0, 1, 2, 3]
    assert moves_in(west.page()) == ["pon:33m", "pass"]


def test_a_guest_can_replace_an_absent_host_only_after_a_minute(game):
    east, south, *_ = contested_table(game=game)
    refused = south.send(away=east.seat_id)
    assert refused.status_code == 403
    assert "stood still for 1 minute" in text_of(refused)
    let_time_pass(61)
    assert south.send(away=east.seat_id).status_code == 200
    assert actions(east)[0].startswith("0:")
    assert room_at(east.address).host == 1


def test_a_stuck_call_can_be_moved_on_without_knowing_whose_it_is(game):
    east, *_, north = contested_table(game=game)
    east.move("discard:3m")
    assert north.send(move_on=1).status_code == 403
    let_time_pass(61)
    north.send(move_on=1)
    assert [action[0] for action in actions(east)] == ["0", "1", "2"]


def test_a_guest_can_start_without_the_host_only_after_five_minutes():
    _host, guest = gather("Ana", "Ben")
    assert guest.send(start=1).status_code == 403
    let_time_pass(301)
    guest.send(start=1)
    assert room_at(guest.address).started


def test_the_host_can_free_a_seat_before_the_start():
    host, guest = gather("Ana", "Ben")
    poll = poll_in(guest.page())
    assert guest.send(remove=host.seat_id).status_code == 403
    host.send(remove=guest.seat_id)
    assert "You have been removed" in guest.client.get(poll, headers=HTMX).text
    assert "You have been removed" in guest.page().text


def test_when_the_clock_runs_out_a_bot_makes_that_one_move(game):
    east, south, *_ = contested_table(game=game, clock=60)
    poll = poll_in(south.page())
    let_time_pass(61)
    assert south.client.get(poll, headers=HTMX).status_code == 200
    assert [action[0] for action in actions(east)] == ["0"]
    assert room_at(east.address).present == [0, 1, 2, 3]


def test_without_a_clock_the_table_waits(game):
    east, south, *_ = contested_table(game=game)
    let_time_pass(3600)
    assert south.client.get(poll_in(south.page()), headers=HTMX).status_code == 204
    assert actions(east) == []


def test_the_next_hand_waits_for_everybody_and_all_can_review_the_last(game):
    east, south, west, north = friends = contested_table(game=game)
    for friend, move in zip(
        (east, south, west, west, north),
        ("discard:3m", "pass", "pon:33m", "discard:9m", "win"),
        strict=True,
    ):
        friend.move(move)
    assert "Dua wins the hand" in text_of(east.page())
    for friend in friends[:3]:
        friend.send(next=1)
    assert "Waiting for Dua." in text_of(east.page())
    assert is_over(east.page())
    north.send(next=1)
    assert room_at(east.address).row.number == 2
    assert all(one.client.get(f"{one.address}review/1/").status_code == 200 for one in friends)


def test_a_riichi_shows_at_every_seat_once_its_discard_has_passed():
    east, _south, _west, north = friends = contested_table(game="riichi")
    fix_wall(east.address, ["123456789p1122z", *CONTESTED["hands"][1:]], "9m")
    east.move("riichi:9m")
    assert not any("24,000" in text_of(one.page()) for one in friends)
    north.move("pass")
    for one in friends:
        assert re.search(r"Ana [^,]* 24,000 Riichi", text_of(one.page()))
