"""Junk in every route, parameter, form field and cookie."""

import logging
import re
from html import unescape
from urllib.parse import quote

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.play.models import FinishedGame
from lessons.puzzles.bank import BANK
from mahjong_site.logs import WithoutSecrets
from tests.lessons.classes import school
from tests.lessons.learn.answers import answer_step, arrive
from tests.lessons.play.playing import finish_hand, gather, send, start_game
from tests.support.junk import junk_text

PLAIN = [
    *("/", "/healthz", "/readyz", "/robots.txt", "/favicon.ico", "/sitemap.xml", "/language/de/"),
    "/service-worker.js",
    *(
        f"/api/v1/{path}"
        for path in ("analyse", "riichi/score", "riichi/settle", "hong-kong/score")
    ),
]
PAGES = """
    about/ simulators/ simulators/scorekeeper/ house-rules/ rules/ rules/compare/ rules/riichi/
    rules/riichi/questions/ rules/riichi/sheet/ rules/hong-kong/fan/ glossary/ search/ learn/
    learn/riichi/ learn/hong-kong/two-minutes/ drills/ drills/count-the-fu/ review/ progress/
    progress/link/ progress/delete/ play/ play/friends/ play/guided/riichi/
    rules/first-evening/ rules/first-evening/tile-key/ rules/three-players/ offline/
    offline/unreachable/ manifest.webmanifest learn/riichi/second-course/ learn/riichi/placement/
    drills/count-the-fan/sprint/ puzzles/ puzzles/daily/ puzzles/next/
    classes/ classes/guide/ classes/join/ classes/screen/ positions/ positions/question/
    positions/saved/ worksheets/ worksheets/sheet/
"""
PARAMETERS = [
    "q",
    "next",
    "step",
    "n",
    "level",
    "game",
    "rules",
    "hint",
    "done",
    "answer",
    "at",
    "move",
    "idle",
    "wait",
    "theme",
    "edition",
    "results",
    "item",
    "skip",
    *(
        "seen",
        "slide",
        "homework",
        "separator",
        "code",
        "p",
        "drill",
        "count",
        "key",
        "save",
        "task",
    ),
    *("hand", "ask", "do", "from", "pond_left", "melds_right", "riichi_across", "score_you"),
]


def routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


def class_pages(client):
    teacher = school.Teacher(client=client)
    pupil, homework = school.Pupil(teacher, "Ana", client=client), teacher.homework()
    task, watch, code = teacher.task(homework), teacher.seat(pupil), teacher.classroom.code
    teacher.project()
    school.finish_hand(school.rooms()[0])
    learners = ("now/", "back/", "live/", f"tasks/{task.pk}/", "")
    teachers = ["", "rules/", "results/", "results.csv", "projector/", "tables/", "homework/"]
    teachers += [watch, f"{watch}hand/1/", f"{watch}hand/1/1/", f"tasks/{task.pk}/", homework]
    teachers += [f"learners/{pupil.member.pk}/", "settings/"]
    return [
        *("/class/", f"/class/{code}/", f"/en/classes/join/{code}/"),
        *(pupil.home + page for page in learners),
        *(teacher.home + page for page in teachers),
    ]


@pytest.fixture
def visitor(db):
    """A browser with progress, a review item, a game and a lobby, and the addresses it knows."""
    client = arrive(Client())
    answer_step(client, "two-minutes/tiles", right=False)
    seat, (host,) = start_game(client), gather("Host")
    finish_hand(client, seat)
    private = [seat, f"{seat}poll/", f"{seat}review/1/", host.lobby, host.address]
    ended = start_game(client)
    finish_hand(client, ended)
    send(client, ended, end=1)
    replay = f"/replay/{FinishedGame.objects.get().token}/"
    private += [f"{ended}game/1/", replay, f"/en/play{replay}", f"/en/play{replay}1/"]
    private += [
        *(f"/en/{page}/{min(BANK.puzzles)}/" for page in ("puzzles", "play/puzzle")),
        f"/join/{host.lobby.split('/')[-2]}/",
        client.post("/en/progress/link/")["Location"],
    ]
    private += class_pages(client)
    return client, [*PLAIN, "/en/", *(f"/en/{page}" for page in PAGES.split()), *private]


def test_the_junk_reaches_every_route(visitor):
    assert {resolve(path).route for path in visitor[1]} == set(routes(get_resolver().url_patterns))


@pytest.mark.slow
def test_no_junk_gives_a_500(visitor):
    client, paths = visitor
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    for path in paths:
        html = unescape(client.get(path).content.decode())
        names = sorted({*PARAMETERS, *re.findall(r' name="(\w+)"', html)})
        values = sorted({"1", *re.findall(r' value="([^"]*)"', html)})
        fields = st.dictionaries(
            st.sampled_from(names), junk_text | st.sampled_from(values), max_size=4
        )
        jar = st.dictionaries(
            st.sampled_from(
                [
                    "learner",
                    "house_rules",
                    "language",
                    "corners",
                    "table",
                    "game",
                    "notice",
                    "projector",
                ]
            ),
            junk_text,
            max_size=1,
        )

        @given(st.just(path), fields, fields, jar, st.none() | st.none() | junk_text, st.booleans())
        @settings(max_examples=80)
        def throw(path, query, body, bad_cookies, last_part, htmx):
            if last_part is not None:
                path = re.sub(r"[^/]+(?=/?$)", lambda _: quote(last_part), path)
            sent = cookies | {name: quote(text) for name, text in bad_cookies.items()}
            headers = {
                "Cookie": "; ".join(map("=".join, sent.items())),
                "HX-Request": str(htmx).lower(),
            }
            with transaction.atomic():  # junk that deletes something must not hide it from the rest
                options = {"query_params": query, "headers": headers}
                assert Client().get(path, **options).status_code < 500
                assert Client().post(path, body, **options).status_code < 500
                transaction.set_rollback(True)

        throw()


def test_no_private_page_may_be_cached_or_have_its_address_logged(visitor):
    client, paths = visitor
    private = [path for path in paths if re.search(r"/([\w-]{24,}|\d{8})/", path)]
    own = [path for path in paths if re.match(r"/en/(classes/(\d|screen)|positions/saved)", path)]
    assert len(private) > 25
    assert len(own) > 5
    for path in private + own:
        response = client.get(path)
        assert "no-store" in response.get("Cache-Control", "") or response.status_code == 302, path
    for path in private:
        logged = WithoutSecrets().format(logging.makeLogRecord({"msg": path}))
        assert "[private]" in logged, path
