"""Requests that no browser sends, to the real server."""

import json
from http.client import HTTPConnection

import pytest
from django.test import RequestFactory

from mahjong_site import wsgi
from tests.support.hindrances import sent

HAND = json.dumps({"hand": "123m456p789s1122z"}).encode()
ODD_TYPES = [
    "text/plain; charset=hex",
    "a/b; x*=bad'x'%41",
    "a/b; x*=hex''%41",
    "text/plain; charset=utf-16",
    "multipart/form-data; boundary=a; x*=bad'x'%41",
    "multipart/form-data; boundary=\"a\\\"; x*=bad'x'%41",
    "multipart/form-data; boundary=\"a; x*=bad'x'%41\"",
]


def ask(site, method, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response.status, response.read()


def test_a_chunked_body_is_read_like_any_other(site):
    whole = ask(site, "POST", "/api/v1/analyse", HAND)
    assert json.loads(whole[1])["shanten"] == 0
    assert ask(site, "POST", "/api/v1/analyse", iter([HAND[:9], HAND[9:]])) == whole


def test_too_large_a_body_is_refused_before_it_ends(site):
    start = b"POST /api/v1/analyse HTTP/1.1\r\nHost: localhost\r\n"
    chunk = b"Transfer-Encoding: chunked\r\n\r\n10001\r\n" + b" " * 0x10001 + b"\r\n"
    for rest in (b"Content-Length: 9999999\r\n\r\n", chunk):
        with sent(site, start + rest) as client:
            assert client.recv(12) == b"HTTP/1.1 413"


def test_half_a_form_is_not_acted_on(site):
    token = "a" * 32
    start = f"POST /en/classes/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={token}\r\n"
    start += f"X-CSRFToken: {token}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    with sent(site, f"{start}Content-Length: 99\r\n\r\ntitle=Half".encode()) as client:
        client.shutdown(1)
        assert b" 303 " not in client.recv(99)


@pytest.mark.parametrize("kind", ODD_TYPES)
def test_a_content_types_parameters_change_nothing(site, kind):
    assert ask(site, "GET", "/?n=1", Content_Type=kind)[0] == 302
    assert ask(site, "GET", "/en/search/?q=dora", Content_Type=kind)[0] == 200
    assert ask(site, "POST", "/api/v1/analyse", HAND, Content_Type=kind)[0] == 200
    assert ask(site, "POST", "/en/drills/noten-payments/", b"a", Content_Type=kind)[0] < 500


@pytest.mark.django_db
@pytest.mark.parametrize("kind", ODD_TYPES)
def test_nor_do_they_under_wsgi(kind):
    statuses = []
    environ = RequestFactory().get("/?n=1").environ | {"CONTENT_TYPE": kind}
    wsgi.application(environ, lambda status, _headers: statuses.append(status))
    assert statuses == ["302 Found"]


def test_a_multipart_form_still_arrives(site):
    body = b'--x y\r\nContent-Disposition: form-data; name="answer"\r\n\r\n7\r\n--x y--\r\n'
    kind = 'multipart/form-data; charset=hex; boundary="x y"'
    assert (
        b"outcome bad"
        in ask(site, "POST", "/en/drills/noten-payments/?n=1", body, Content_Type=kind)[1]
    )


def test_wrong_hosts_log_one_line_and_no_traceback(site):
    logged = len(site.log)
    assert {ask(site, "GET", "/en/", Host=f"wrong{n}.example")[0] for n in range(5)} == {400}
    (line,) = site.log[logged:].splitlines()
    assert "wrong0.example" in line
