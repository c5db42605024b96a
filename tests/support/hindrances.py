"""Clients that stall, and databases that hang."""

import os
import secrets
import socket
import sqlite3
from contextlib import ExitStack, closing, contextmanager, suppress
from threading import Event, Thread
from urllib.parse import urlsplit

import pytest

from .server import free_port


def sent(server, request):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    client.sendall(request)
    return client


@contextmanager
def stalled_clients(server, count=50):
    """Each sends a POST's headers and the first bytes of its body, and then nothing."""
    paths = [b"/api/v1/analyse", b"/en/drills/noten-payments/", b"/en/play/", b"/en/house-rules/"]
    rest = b" HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=%s\r\n" % (b"a" * 32)
    rest += b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\na="
    with ExitStack() as clients:
        for number in range(count):
            clients.enter_context(sent(server, b"POST " + paths[number % len(paths)] + rest))
        yield


@contextmanager
def locked(server):
    """Another program holds SQLite's write lock."""
    with closing(sqlite3.connect(server.folder / "mahjong.sqlite3", timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def own_postgresql():
    """The address of an empty database beside the one that DATABASE_URL names."""
    if not (address := os.environ.get("DATABASE_URL")):
        pytest.skip("DATABASE_URL names no PostgreSQL")
    import psycopg

    name = f"mahjong_{secrets.token_hex(4)}"
    with psycopg.connect(address, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(address)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Relay:
    """Stands before PostgreSQL. While it is paused it takes everything and passes nothing on."""

    def __init__(self, address):
        parts, self._port = urlsplit(address), free_port()
        self._target = (parts.hostname, parts.port or 5432)
        user = "".join(parts.netloc.rpartition("@")[:2])
        self.address = parts._replace(netloc=f"{user}127.0.0.1:{self._port}").geturl()
        self.connections_made = 0
        self._flowing = Event()
        self._flowing.set()

    def open(self):
        listener = socket.create_server(("127.0.0.1", self._port))
        Thread(target=self._accept, args=[listener], daemon=True).start()

    @contextmanager
    def paused(self):
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def _accept(self, listener):
        while True:
            ends = listener.accept()[0], socket.create_connection(self._target)
            self.connections_made += 1
            for pair in (ends, ends[::-1]):
                Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and self._flowing.wait():
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)
