"""What friends are told when the table does something that they did not ask for."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import translation

from lessons.play.models import Seat
from simulators.display.narration import player_names
from tests.support.pages import LANGUAGES, text_of
from tests.support.remote import HTMX

from .playing import contested_table, fix_wall, gather, let_time_pass, secret_in, without_token
from .reading import moves_in, poll_in

pytestmark = [pytest.mark.django_db, pytest.mark.friends]


def test_a_beaten_chow_is_told_to_whom_and_why_and_nobody_else_hears_of_it():
    east, south, west, north = contested_table()
    east.move("discard:3m")
    assert "You called “Chow”. Waiting" in text_of(south.move("chi:12m"))
    west.move("pon:33m")
    told = "You called “Chow”, but [3 characters] goes to Cem, who called “Pung”. “Pung” comes"
    assert told in text_of(south.page())
    assert not any("Chow" in text_of(one.page()) for one in (east, west, north))


def test_a_mahjong_beaten_by_a_nearer_player_is_told_so():
    east, south, _west, north = contested_table()
    hands = ["1479m258p369s127z", "12m456789p555z11s", "69m147p258s12347z", "45m456789s666z22p"]
    fix_wall(east.address, hands, "3m")
    east.move("discard:3m")
    north.move("win")
    south.move("win")
    text = text_of(north.page())
    assert "goes to Ben, who called “Mahjong”." in text
    assert "the first in turn order after the discarder" in text


def test_a_lobbys_own_browser_is_always_led_to_the_invitation():
    host, guest = gather("Ana", "Ben")
    tables = host.client.get("/en/play/").text
    assert (host.lobby in tables, secret_in(host.address) in tables) == (True, False)
    assert host.page()["Refresh"] == f"0; url={host.lobby}"
    assert "Refresh" not in Client().get(host.address)  # another device would lose its seat
    assert host.client.post(host.address, {"remove": guest.seat_id})["Location"] == host.lobby
    host.send(start=1)
    assert "Refresh" not in host.page()


def tags(page):
    found = re.findall(r'id="player-\d">(.*?)</b>\s*(?:<small>(.*?)</small>)?', page.text)
    return {text_of(name): tag for name, tag in found}


def test_bots_and_absent_players_are_marked_until_they_return():
    ana, ben, cem = gather("Ana", "Ben", "Cem")
    ana.send(start=1)
    fix_wall(ana.address, ["1479m258p369s125z"], "7z")
    poll = poll_in(ben.page())
    ana.send(away=cem.seat_id)
    Seat.objects.update(last_seen=F("last_seen") - timedelta(seconds=26))
    assert tags(ana.page()) == {"Ana": "", "Ben": "Absent", "Cem": "Bot stands in", "Lotus": "Bot"}
    ana.move(moves_in(ana.page())[-1])
    assert 'id="replace-1"' in ana.page().text
    ben.client.get(poll, headers=HTMX)
    assert tags(ana.page())["Ben"] == ""


def test_going_on_is_offered_once_the_table_stands_still_and_names_nobody():
    east, south, west, north = contested_table()
    east.move("discard:3m")
    pages = [east.page(), north.page()]
    assert not any('id="stalled"' in page.text for page in pages)
    let_time_pass(31)
    offer = east.client.get(poll_in(pages[0]), headers=HTMX)
    assert 'id="stalled"' in offer.text
    assert east.client.get(poll_in(offer), headers=HTMX).status_code == 204
    assert 'id="stalled"' not in north.page().text  # a guest waits for a minute
    let_time_pass(30)
    before = without_token(north.page())
    assert 'id="stalled"' in before
    south.move("pass")
    assert without_token(north.page()) == before
    north.send(move_on=1)
    assert "The table was waiting, so a bot chose for you" in text_of(west.page())
    assert "waiting for Cem" not in text_of(north.page())


def test_a_discard_by_the_clock_says_so_to_all_and_an_answer_only_to_its_own_seat():
    east, south, west, north = contested_table(clock=15)
    east.move("discard:3m")
    let_time_pass(16)
    assert "Time ran out" not in text_of(north.page())
    for late in (south, west):
        assert "Your time ran out, so a bot chose for you" in text_of(late.page())
    east, *_, north = contested_table(clock=15)
    let_time_pass(16)
    assert "Your time ran out, so a bot chose for you: Discard" in text_of(east.page())
    assert "Time ran out for Ana, so a bot made that move." in text_of(north.page())


@pytest.mark.parametrize("typed", ["ANA", "Ａｎａ", "An\u200ba", "A na"])
def test_a_name_that_looks_like_anothers_is_taken(typed):
    assert Client().post(gather("Ana")[0].lobby, {"name": typed}).status_code == 400


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_bot_gives_way_to_a_person_with_its_name(code):
    with translation.override(code):
        bots = [text_of(name) for name in player_names([None] * 4)]
        for people in ([bots[1].upper(), None, None, None], [bots[3], bots[0], bots[1], None]):
            assert len({text_of(name).casefold() for name in player_names(people)}) == 4


def test_a_poll_carries_the_others_draws_without_their_tiles():
    """The same discards, from different hands and draws, give the same answer."""
    east, south, west, north = contested_table(game="riichi", coach_allowed=0)
    own, mine = "123456789p1234z", "78m333666s55577z"
    answers = set()
    for hands, draws in (
        (("14m14799s147p126z", "25m258s258p12346z"), "9p1p2p3p"),
        (("25m258s258p12346z", "14m14799s147p126z"), "9p8s5m7s"),
    ):
        fix_wall(east.address, [own, *hands, mine], draws, indicators="1m")
        poll = poll_in(east.page())
        for friend in (east, south, west):
            friend.move("discard:1z")
        answer = east.client.get(poll, headers=HTMX)
        assert answer.text.count('"draw"') == 3
        answers.add(re.sub(r"seen=\d+", "", without_token(answer)))
    assert len(answers) == 1
    assert "data-beats" not in north.page().text
