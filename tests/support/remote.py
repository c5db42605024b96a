"""A visitor on one keep-alive connection to a real server, for tests and benchmarks."""

import gzip
from email.message import Message
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

HTMX = {"HX-Request": "true"}


class Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes
    milliseconds: float

    @property
    def text(self):
        zipped = self.headers["Content-Encoding"]
        return (gzip.decompress(self.body) if zipped else self.body).decode()

    @property
    def location(self):
        return self.headers["Location"]

    @property
    def size(self):
        return len(self.body)


class Remote:
    def __init__(self, server, cookies=(), headers=()):
        self.headers = dict(headers)
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        self.cookies = dict(cookies)

    def ask(self, path, fields=None, fragment=False):
        """GET, or POST if there are fields."""
        headers = {"Accept-Encoding": "gzip", **self.headers, **(HTMX if fragment else {})}
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        body = None
        if fields is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["csrftoken"]
            body = urlencode(fields, doseq=True).encode()
        began = perf_counter()
        self.connection.request("GET" if body is None else "POST", path, body, headers)
        response = self.connection.getresponse()
        reply = Reply(
            response.status, response.headers, response.read(), 1000 * (perf_counter() - began)
        )
        for line in response.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
        return reply

    def close(self):
        self.connection.close()
