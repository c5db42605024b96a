"""Two workers of the real server, on whichever database the environment names."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from lessons.learn.courses import LESSONS
from tests.lessons.puzzles.solving import some, value_of
from tests.support.pages import text_of
from tests.support.server import two_servers

pytestmark = pytest.mark.storage


class Visitor:
    """One learner, whose cookies go to every port."""

    def __init__(self, server):
        jar = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(jar))
        self.send(server, "/en/learn/riichi/suits/")
        self.token = next(cookie.value for cookie in jar if cookie.name == "csrftoken")

    def send(self, server, path, **fields):
        """The port that answered, and the page."""
        body = None
        if fields:
            body = urlencode({"csrfmiddlewaretoken": self.token, **fields}, doseq=True).encode()
        with self.opener.open(server.url + path, body, timeout=120) as response:
            return urlsplit(response.url).port, text_of(response.read().decode())


def test_answers_sent_at_once_count_once_and_survive_a_restart(tmp_path):
    steps = LESSONS["suits"].steps
    answers = [(f"/en/learn/riichi/suits/?step={s.slug}", s.question.solution()) for s in steps]
    answers += [("/en/drills/noten-payments/?n=1", "7")]
    answers += [(f"/en/puzzles/{one.id}/", value_of(one)) for one in some()[:3]]
    with two_servers(tmp_path) as (first, second), ThreadPoolExecutor(8) as pool:
        visitor = Visitor(first)
        Visitor(second)  # a worker's first page is slow, and it would miss the race
        sent = [
            pool.submit(visitor.send, server, path, answer=answer)
            for path, answer in answers
            for server in (first, second, first, second)
        ]
        ports, pages = zip(*(one.result() for one in sent), strict=True)
        assert Counter(ports) == {first.port: 2 * len(answers), second.port: 2 * len(answers)}
        assert not [page for page in pages if "not saved" in page]
        first.kill()
        second.kill()
        first.start()
        _port, progress = visitor.send(first, "/en/progress/")
    assert f"Steps done: {len(steps)} of" in progress
    assert "Right: 0 of 1" in progress
    assert "Right: 3 of 3" in progress
    assert "1 question to review" in progress
