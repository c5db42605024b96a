"""A player on one keep-alive connection to a real server, for tests and benchmarks."""

import gzip
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from .reading import HTMX, moment_in, seat_in


class Reply(NamedTuple):
    status: int
    text: str
    location: str | None
    size: int


class Player:
    def __init__(self, server, cookies=()):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        self.cookies, self.address = dict(cookies), None

    def ask(self, path, fields=None, fragment=False):
        headers = {"Accept-Encoding": "gzip", **(HTMX if fragment else {})}
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if fields is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["csrftoken"]
            self.connection.request("POST", path, urlencode(fields).encode(), headers)
        else:
            self.connection.request("GET", path, headers=headers)
        response = self.connection.getresponse()
        body = response.read()
        for line in response.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
        text = gzip.decompress(body) if response.getheader("Content-Encoding") else body
        return Reply(response.status, text.decode(), response.getheader("Location"), len(body))

    def sit(self, form, **fields):
        """Send the form that opens or joins a table; returns the address it leads to."""
        self.ask(form)
        location = self.ask(form, fields).location
        self.address = seat_in(self.ask(location).text)
        return location

    def look(self):
        return self.ask(self.address, fragment=True).text

    def press(self, page, **command):
        return self.ask(self.address, {"at": moment_in(page), **command}, fragment=True)

    def twin(self, server):
        """The same seat on another connection."""
        other = Player(server, self.cookies)
        other.address = self.address
        return other

    def close(self):
        self.connection.close()


def table_of_four(server, **fields):
    players = [Player(server) for _ in range(4)]
    lobby = players[0].sit("/en/play/friends/", name="Player 0", **fields)
    for number, guest in enumerate(players[1:], 1):
        guest.sit(lobby, name=f"Player {number}")
    players[0].press(players[0].look(), start=1)
    return players
