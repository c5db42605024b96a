"""The templates of a live table are given nothing that their seat may not know."""

from collections.abc import Mapping

import pytest
from django.db.models import Model
from django.template.backends.jinja2 import Template
from django.test import Client

from lessons.play.room import Room
from simulators.engine.table import Table
from simulators.engine.table.state import Player

from .playing import finish_hand, gather, room_at, start_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def contexts(monkeypatch):
    """What each template was given, before Django adds the visitor's own request."""
    given, render = [], Template.render

    def noting(self, context=None, request=None):
        given.append(dict(context or {}))
        return render(self, context, request)

    monkeypatch.setattr(Template, "render", noting)
    return given


def reachable(value, seen):
    """Every object that a template could get at through attributes and items."""
    if id(value) in seen:
        return
    seen[id(value)] = value
    if isinstance(value, Mapping):
        parts = [*value, *value.values()]
    elif isinstance(value, list | tuple | set | frozenset):
        parts = list(value)
    else:
        slots = [getattr(value, name, None) for name in getattr(type(value), "__slots__", ())]
        parts = (
            [] if isinstance(value, type) else [*getattr(value, "__dict__", {}).values(), *slots]
        )
    for part in parts:
        reachable(part, seen)


def leaks(contexts, secrets):
    seen = {}
    reachable(contexts, seen)
    whole = [one for one in seen.values() if isinstance(one, Room | Table | Player | Model)]
    return whole + [
        one for one in seen.values() if isinstance(one, str) and any(s in one for s in secrets)
    ]


@pytest.mark.parametrize("game", ["hong-kong", "riichi"])
def test_a_friend_gets_no_room_table_or_secret_of_another(contexts, game):
    host, guest = gather("Ada", "Ben", game=game)
    room = room_at(host.address)
    contexts.clear()
    Client().get(guest.lobby)
    guest.page()
    host.send(start=1)
    del contexts[2:]
    guest.client.get(f"{guest.address}?hint=1")
    assert ["terms" in contexts[0], bool(contexts[1]["lobby"]), bool(contexts[2]["turn"])] == [
        True
    ] * 3
    assert not leaks(contexts, [room.people[0].secret])


@pytest.mark.parametrize("game", ["hong-kong", "riichi"])
def test_nor_does_a_whole_hand_against_bots(client, contexts, game):
    finish_hand(client, start_game(client, game=game, coach="off"))
    assert contexts[-1]["ending"]
    assert not leaks(contexts, [])


def test_the_check_finds_what_a_room_holds(client):
    room = room_at(start_game(client))
    assert leaks([{"seats": (room.table.players,)}], [])
    assert leaks([{"link": f"/seat/{room.people[0].secret}/"}], [room.people[0].secret])
