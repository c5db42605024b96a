"""The real server with two workers, on whichever database the environment names."""

from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from lessons.learn.courses import LESSONS
from tests.support.pages import text_of
from tests.support.server import serving

pytestmark = pytest.mark.storage


class Visitor:
    def __init__(self, server):
        self.url, jar = server.url, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(jar))
        self.send("/en/learn/riichi/suits/")
        self.token = next(cookie.value for cookie in jar if cookie.name == "csrftoken")

    def send(self, path, **fields):
        body = None
        if fields:
            body = urlencode({"csrfmiddlewaretoken": self.token, **fields}, doseq=True).encode()
        with self.opener.open(self.url + path, body, timeout=120) as response:
            return text_of(response.read().decode())


def test_answers_sent_at_once_count_once_and_survive_a_restart(tmp_path):
    steps = LESSONS["suits"].steps
    answers = [(f"/en/learn/riichi/suits/?step={s.slug}", s.question.solution()) for s in steps]
    answers += [("/en/drills/noten-payments/?n=1", "7")]
    with serving(tmp_path, workers=2) as server, ThreadPoolExecutor(8) as pool:
        visitor = Visitor(server)
        thrice = [one for one in answers for _ in range(3)]
        pages = list(pool.map(lambda one: visitor.send(one[0], answer=one[1]), thrice))
        assert not [page for page in pages if "not saved" in page]
        server.kill()
        server.start()
        progress = visitor.send("/en/progress/")
    assert f"Steps done: {len(steps)} of" in progress
    assert "Right: 0 of 1" in progress
    assert "1 question to review" in progress
