"""Worksheets and their keys."""

import re
from html import unescape

import pytest

from lessons.learn.answers import label
from lessons.learn.drills import DRILLS, LEVELS, generate
from lessons.progress.achievements import Exercise
from simulators.display.games import GAMES
from tests.lessons.classes.school import COMPLETE, WAITS
from tests.lessons.learn.answers import arrive
from tests.lessons.learn.oracle import right_answers
from tests.support.pages import text_of

pytestmark = [pytest.mark.classes, pytest.mark.django_db]
SHEET = "/en/worksheets/sheet/"


def items_in(page):
    return re.split(r'<(?:p|h2) class="task(?: bare)?"', page.text.partition("</article>")[0])[1:]


@pytest.mark.parametrize("slug", DRILLS)
def test_every_drill_prints_for_a_pencil_and_its_key_is_right(client, slug):
    drill = DRILLS[slug]
    for level, game in zip(LEVELS, drill.games * 3, strict=False):
        query = {"drill": slug, "game": game, "level": level, "count": 6, "edition": drill.edition}
        sheet, key = (items_in(client.get(SHEET, query | {"key": one})) for one in (0, 1))
        assert len(sheet) == len(key) == 6
        article = client.get(SHEET, query).text.partition("<article")[2]
        assert not re.search(r"\b[Tt]ap\b|<input|<button", article)
        for number, item in enumerate(key, 1):
            exercise = Exercise(slug, game, level, number, drill.edition)
            question = generate(exercise, GAMES[game].variant.default_rules)
            printed = item.partition("</h2>")[0]
            assert any(label(question, answer) in printed for answer in right_answers(question))


def test_the_address_fixes_the_rules_so_that_the_key_fits_anywhere(client):
    client.cookies["house_rules"] = "minimum=1&limit=8"
    sheet = client.get(
        SHEET, {"drill": "hong-kong-payment", "game": "riichi", "count": 12}, follow=True
    )
    key_address = unescape(re.search(r'id="key" href="([^"]*)"', sheet.text)[1])
    here = items_in(client.get(key_address))
    client.cookies["house_rules"] = "minimum=3&scale=full"
    key = client.get(key_address)
    assert (len(here), items_in(key)) == (12, here)
    assert re.search(r"Sheet \d+", sheet.text)[0] == re.search(r"Sheet \d+", key.text)[0]
    assert "n=13" in re.search(r'id="another" href="([^"]*)"', sheet.text)[1]


def test_positions_print_from_saved_ones_and_from_pasted_links(client):
    arrive(client).post("/en/positions/saved/", {"save": WAITS})
    ticked = unescape(
        re.search(r'name="p" value="([^"]*)" checked', client.get("/en/worksheets/").text)[1]
    )
    pasted = f"https://club.example/de/positions/question/?{COMPLETE}#feedback"
    pasted += f"\r\n\r\n /en/positions/?{WAITS} "
    key = [
        text_of(f"<h2{one}")
        for one in items_in(client.get(SHEET, {"p": [ticked, pasted], "key": 1}))
    ]
    assert key[0].startswith("1 [1 characters] [4 characters] [7 characters]")
    assert (len(key), key[1][:5]) == (3, "2 Yes")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"drill": "safe-tile", "count": 13}, "from 6 to 12"),
        ({"drill": "nothing"}, "not one of the choices"),
        ({"p": ""}, "Chosen now: 0"),
        ({"p": [WAITS] * 13}, "Chosen now: 13"),
        ({"p": f"/?{WAITS}\n/?hand=11111m"}, "Position 2: That makes five"),
    ],
)
def test_a_sheet_that_cannot_be_made_says_why(client, query, cause):
    response = client.get(SHEET, query)
    assert (response.status_code, cause in text_of(response)) == (400, True)
