"""Every code that docs/table.md gives the coach has its sentence, in every language."""

import re
from pathlib import Path

import pytest
from django.utils import translation

from lessons.play.words import LEVEL_NAMES
from simulators.display import coaching, grading, strategy
from simulators.display.sentences import say
from simulators.display.words.readiness import READY, TENPAI
from simulators.engine import bots
from simulators.engine.coach import GRADES, Threat
from simulators.engine.coach.differences import THEMES
from simulators.engine.judgement.safety import Safety
from simulators.engine.notation import parse
from tests.support.pages import LANGUAGES, text_of

from .playing import fix_wall, others_discard_their_draws, start_game

MANUAL = (Path(__file__).parents[3] / "docs" / "table.md").read_text()


def test_every_reason_warning_and_level_has_words():
    tables = MANUAL[MANUAL.index("| Reason |") :]
    cells = re.findall(r"^\| (`.*?) \|", tables[: tables.index("Safety reasons")], re.M)
    codes = {code for cell in cells for code in re.findall(r"`(\w+)`", cell)}
    assert codes == set(coaching.notes(READY)) == set(coaching.notes(TENPAI))
    assert tuple(LEVEL_NAMES) == tuple(bots.LEVELS)


def test_every_grade_difference_and_theme_has_words():
    assert tuple(grading.GRADES) == GRADES
    assert grading.DIFFERENCES.keys() == THEMES.keys()
    assert grading.THEMES.keys() == set(THEMES.values())


@pytest.mark.parametrize(
    ("points", "ordinary_win", "shown"),
    [
        (1344, 5000, "1,300"),
        (447, 5000, "450"),
        (4, 5000, "0"),
        (13.2, 22, "13"),
        (1.84, 22, "1.8"),
    ],
)
def test_estimates_are_rounded_to_what_they_can_tell(points, ordinary_win, shown):
    assert grading.amount(points, ordinary_win) == shown


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_sentence_can_be_filled(code):
    with translation.override(code):
        for sentence in [
            *coaching.NOTES.values(),
            *coaching.EXACT.values(),
            *coaching.SAFETY.values(),
            *coaching.BARS.values(),
            *strategy.CAUSES.values(),
        ]:
            assert "%(" not in say(sentence, tiles=parse("5m"), plan="", fan="", suit="")


@pytest.mark.django_db
def test_the_coach_names_safe_tiles_against_a_riichi(client):
    address = start_game(client, game="riichi")
    hands = ["1479m258p369s125z", "123456789p1155s", "2258m369p47s3467z", "3369m147p28s3467z"]
    fix_wall(address, hands, "7z9m3z4z6z")
    others_discard_their_draws(address, after="0:discard:7z 1:riichi:9m")
    text = text_of(client.get(address))
    assert "Plum declares riichi and discards [9 characters]" in text
    assert "[9 characters] Safe: this player has discarded the same tile." in text


def test_safety_runs_from_safe_to_dangerous_whatever_the_single_risks():
    three, east = parse("3m1z")
    tiles = (Safety(east, "honour", (), 0.04), Safety(three, "suji", parse("6m"), 0.07))
    assert [faces for faces, _ in coaching.safety(Threat(1, tiles))] == [[three], [east]]


@pytest.mark.django_db
def test_the_coach_warns_before_a_call_that_loses_the_only_yaku(client):
    address = start_game(client, game="riichi")
    others = ["2258m358p19s2567z", "3469m147p28s2567z", "4779m247p29s2567z"]
    fix_wall(address, ["123m99p456789s23p", *others], "4z9p")
    others_discard_their_draws(address, after="0:discard:4z")
    assert "After this call no yaku is within easy reach" in text_of(client.get(address))
