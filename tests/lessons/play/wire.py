"""A player on one keep-alive connection to a real server, for tests and benchmarks."""

from tests.support.remote import Remote

from .reading import moment_in, seat_in

NAMES = [f"Player {number}" for number in range(4)]


class Player(Remote):
    address = None

    def sit(self, form, **fields):
        """Send the form that opens or joins a table; returns the address it leads to."""
        self.ask(form)
        location = self.ask(form, fields).location
        self.address = seat_in(self.ask(location).text)
        return location

    def page(self):
        return self.ask(self.address, fragment=True).text

    def press(self, page, **command):
        return self.ask(self.address, {"at": moment_in(page), **command}, fragment=True)

    def twin(self, server):
        """The same seat on another connection."""
        other = Player(server, self.cookies)
        other.address = self.address
        return other


def act(player, **command):
    """Closes the connection, which the server would drop while a browser takes its turn."""
    assert player.press(player.page(), **command).status == 200
    player.close()


def table_of_four(server, names=NAMES, **fields):
    players = [Player(server) for _ in range(4)]
    lobby = players[0].sit("/en/play/friends/", name=names[0], **fields)
    for name, guest in zip(names[1:], players[1:], strict=True):
        guest.sit(lobby, name=name)
    players[0].press(players[0].page(), start=1)
    return players
