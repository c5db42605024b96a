"""Start a game and play it through Django's test client, as a browser would.

address = start_game(client, game="riichi")
response = make_move(client, address)
"""

import re
from datetime import timedelta
from random import Random

from django.db.models import F
from django.test import Client

from lessons.play import guide
from lessons.play.models import LiveTable
from lessons.play.room import room_of
from lessons.replay import stored
from simulators.engine.notation import parse
from simulators.engine.table import deal, stacked, start
from tests.support.remote import HTMX

from .reading import is_over, moment_in, moves_in, seat_in, suggested_in

# East may discard 3m, which South can chow and West can pung. North wins on 6m or 9m.
CONTESTED = {
    "hands": ("123456789p1234z", "12m14799s147p567z", "339m258s258p1234z", "78m333666s55577z"),
    "draws": "3m9p9p",
}


def secret_in(address):
    return address.split("/")[-2]


def room_at(address):
    return room_of(secret_in(address))


def start_game(client, code="en", **fields):
    """The address of a seat against three bots. `fields` are those of the form."""
    return client.post(f"/{code}/play/", fields)["Location"]


def send(client, address, **command):
    """Press a button on the page as it stands now; returns the fragment."""
    at = moment_in(client.get(address))
    return client.post(address, {"at": at, **command}, headers=HTMX)


def make_move(client, address, move=None):
    """Make `move`, such as "discard:5m"; by default the suggested one, or the last legal one."""
    page = client.get(address)
    move = move or suggested_in(page) or moves_in(page)[-1]
    return client.post(address, {"at": moment_in(page), "move": move}, headers=HTMX)


def finish_hand(client, address, *, eager=False):
    """Discard and pass until the hand is over, or if `eager` make every call."""
    page = client.get(address)
    while not is_over(page):
        command = {"at": moment_in(page), "move": moves_in(page)[0 if eager else -1]}
        page = client.post(address, command, headers=HTMX)
    return page


def fixed_hand(rules, hands=(), draws="", seed=1, standing=None, **dead_wall):
    """A hand just dealt, as it is stored. What is not given is shuffled by `seed`."""
    fixed = {name: parse(tiles) for name, tiles in dead_wall.items()}
    wall = stacked(rules, Random(seed), [*map(parse, hands)], parse(draws), **fixed)
    return stored.hand_json(deal(rules, standing or start(rules), wall), [])


def fix_wall(address, *arguments, **options):
    """Deal the hand in play afresh, as `fixed_hand` does, keeping the dealer and the scores."""
    room = room_at(address)
    options.setdefault("standing", room.table.standing)
    LiveTable.objects.filter(pk=room.row.pk).update(
        hand=fixed_hand(room.rules, *arguments, **options)
    )


def others_discard_their_draws(address, after=""):
    """Bring the turn to seat 0 after the actions `after`, without asking the bots."""
    room = room_at(address)
    table = guide.play_others(stored.table_from(room.rules, room.row.hand | {"actions": after}))
    LiveTable.objects.filter(pk=room.row.pk).update(hand=stored.hand_json(table, []))


def let_time_pass(seconds):
    LiveTable.objects.update(moved=F("moved") - timedelta(seconds=seconds))


def without_token(response):
    return re.sub(r'csrfmiddlewaretoken" value="\w+"', "", response.text)


class Friend:
    """One person's browser at a table with friends."""

    def __init__(self, client, lobby):
        self.client, self.lobby = client, lobby
        self.address = seat_in(client.get(lobby))

    @property
    def seat_id(self):
        return room_at(self.address).seat_with(secret_in(self.address)).pk

    def page(self):
        return self.client.get(self.address)

    def send(self, **command):
        return send(self.client, self.address, **command)

    def move(self, move):
        response = self.send(move=move)
        assert response.status_code == 200
        return response


def gather(*names, code="en", **fields):
    """The first name opens a table and the others sit down."""
    host = Client()
    fields = {"name": names[0], "minimum": 1, **fields}
    lobby = host.post(f"/{code}/play/friends/", fields)["Location"]
    friends = [Friend(host, lobby)]
    for name in names[1:]:
        guest = Client()
        guest.post(lobby, {"name": name})
        friends.append(Friend(guest, lobby))
    return friends


def contested_table(code="en", **fields):
    friends = gather("Ana", "Ben", "Cem", "Dua", code=code, **fields)
    friends[0].send(start=1)
    fix_wall(friends[0].address, **CONTESTED)
    return friends
