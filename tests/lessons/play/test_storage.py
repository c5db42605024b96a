"""What is stored stays, is stored once, and is limited and expires."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from io import StringIO
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.test import RequestFactory
from django.utils import timezone

from lessons.play import limits, turns
from lessons.play.models import KEPT_DAYS, LiveTable
from lessons.play.room import change
from lessons.progress.limits import client_of
from lessons.replay import stored
from simulators.engine.riichi.rules import PRESETS
from tests.support.remote import HTMX
from tests.support.server import two_servers

from . import rigging
from .playing import CONTESTED, contested_table, fix_wall, room_at, send, start_game
from .reading import moment_in, moves_in
from .wire import table_of_four

pytestmark = pytest.mark.storage


@pytest.mark.django_db
def test_a_repeated_move_changes_nothing(client):
    address = start_game(client)
    fix_wall(address)
    page = client.get(address)
    command = {"at": moment_in(page), "move": moves_in(page)[0]}
    client.post(address, command)
    once = room_at(address).row
    assert client.post(address, command).status_code == 409
    assert room_at(address).row.version == once.version


@pytest.mark.django_db
@pytest.mark.friends
def test_two_answers_made_from_the_same_version_both_count():
    east, *_ = contested_table()
    east.move("discard:3m")
    first, second = room_at(east.address), room_at(east.address)
    change(first, lambda room: turns.move(room, 2, "pon:33m"))
    change(second, lambda room: turns.move(room, 1, "chi:12m"))
    assert room_at(east.address).row.hand["actions"] == "0:discard:3m 2:pon:33m 1:chi:12m"


@pytest.mark.django_db
def test_the_stored_hand_holds_the_wall_and_the_bots_actions_and_no_earlier_hand(client):
    address = start_game(client, game="riichi")
    fix_wall(address, ["1479m258p369s125z"], "7z")
    send(client, address, move="discard:7z")
    row = room_at(address).row
    assert (row.format, len(row.hand["wall"].split())) == (1, 136)
    assert {action[0] for action in row.hand["actions"].split()} > {"0"}
    assert row.rules["options"]["red_fives"] is True


@pytest.mark.django_db
def test_an_abandoned_table_expires(client):
    old, recent = start_game(client), start_game(client)
    long_ago = timezone.now() - timedelta(days=KEPT_DAYS, minutes=1)
    LiveTable.objects.filter(pk=room_at(old).row.pk).update(moved=long_ago)
    response = client.get(old)
    assert response.status_code == 404
    assert "30 days" in response.text
    call_command("expire_tables", stdout=(said := StringIO()))
    assert said.getvalue() == "Tables removed: 1\n"
    assert LiveTable.objects.get() == room_at(recent).row


@pytest.mark.django_db
def test_opening_tables_is_limited_by_address_and_hour(client, monkeypatch):
    now = datetime(2030, 1, 1, 9, 50, tzinfo=UTC)
    monkeypatch.setattr(limits, "TABLES_AN_HOUR", 2)
    monkeypatch.setattr(timezone, "now", lambda: now)

    def attempt(**meta):
        return client.post("/en/play/friends/", {"name": "Ana"}, **meta)

    assert [attempt().status_code for _ in range(3)] == [303, 303, 429]
    refused = attempt(HTTP_X_FORWARDED_FOR="192.0.2.9")
    assert (refused.status_code, refused["Retry-After"]) == (429, "601")
    assert "Try again in 11 minutes" in refused.text
    assert attempt(REMOTE_ADDR="192.0.2.9").status_code == 303
    now += timedelta(minutes=10)
    assert attempt().status_code == 303


@pytest.mark.parametrize(
    ("peer", "forwarded", "client_address"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("10.0.0.5", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        ("10.0.0.5", "198.51.100.7:4711, 10.0.0.6", "198.51.100.7"),
        ("::ffff:10.0.0.5", "2001:db8::1:2", "2001:db8::"),
        ("10.0.0.5", "junk", "10.0.0.5"),
    ],
)
def test_only_a_trusted_proxy_may_name_the_client(settings, peer, forwarded, client_address):
    settings.TRUSTED_PROXIES = ["10.0.0.0/24"]
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert client_of(request) == client_address


@pytest.mark.django_db
def test_a_failing_database_gives_a_message_and_loses_nothing(client):
    address = start_game(client)
    fix_wall(address)
    page = client.get(address)
    command = {"at": moment_in(page), "move": moves_in(page)[0]}

    def disk_full(execute, sql, *arguments):
        if sql.startswith(("UPDATE", "INSERT")):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    with connection.execute_wrapper(disk_full):
        responses = [client.post(address, command, headers=HTMX), client.post(address, command)]
    for response in responses:
        assert response.status_code == 503
        assert "Nothing was changed" in response.text
    assert client.post(address, command).status_code == 303


def all_at_once(servers, *moves):
    """Send each move twice to each server, and return the statuses."""
    presses = [
        (one.twin(server), one.page(), move) for one, move in moves for server in servers * 2
    ]
    together = Barrier(len(presses), timeout=120)

    def press(player, page, move):
        player.page()  # a worker's first page is slow, and it would miss the race
        _host, port = player.connection.sock.getpeername()
        together.wait()
        status = player.press(page, move=move).status
        player.close()
        return port, status

    with ThreadPoolExecutor(len(presses)) as pool:
        ports, statuses = zip(*pool.map(press, *zip(*presses, strict=True)), strict=True)
    assert [ports.count(server.port) for server in servers] == [2 * len(moves)] * 2
    return sorted(statuses)


@pytest.mark.friends
@pytest.mark.slow
def test_two_workers_apply_each_action_once_and_a_kill_loses_none(tmp_path):
    with two_servers(tmp_path) as servers:
        first, second = servers
        east, south, west, north = players = table_of_four(first, minimum=1)
        rigging.fix_wall(first, east.address, **CONTESTED)
        assert all_at_once(servers, (east, "discard:3m")) == [200] + [409] * 3
        calls = (south, "chi:12m"), (west, "pon:33m")
        assert all_at_once(servers, *calls) == [200] * 2 + [409] * 6
        elsewhere = west.twin(second)
        assert elsewhere.press(west.page(), move="discard:9m").status == 200
        for player in (*players, elsewhere):
            player.close()
        first.kill()
        second.kill()
        first.workers = 2  # as users run it
        first.start()
        assert "win" in moves_in(north.page())
        north.close()
        (stored,) = rigging.stored_actions(first, east.address)
        assert sorted(stored) == ["0:discard:3m", "1:chi:12m", "2:discard:9m", "2:pon:33m"]


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_stored_before_an_option_existed_are_still_their_preset(preset):
    written = stored.rules_json(PRESETS[preset])
    del written["options"]["equal_stick_shares"]
    assert stored.rules_from(written) == PRESETS[preset]
