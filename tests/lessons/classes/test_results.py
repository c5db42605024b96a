"""The grid, the questions most missed, and the file for a spreadsheet."""

import csv
import io
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.pages import text_of

from .school import ALSO_WRONG, RIGHT, WAITS, WRONG, Pupil

pytestmark = [pytest.mark.classes, pytest.mark.storage, pytest.mark.django_db]


def grid_in(page):
    rows = re.findall(r'<tr><th scope="row">(.*?)</th>(.*?)</tr>', page.text, re.S)
    return {
        text_of(name): [text_of(cell) for cell in re.findall("<td.*?</td>", cells, re.S)]
        for name, cells in rows
    }


def test_the_grid_shows_who_has_done_what_and_who_is_stuck(teacher, ana, ben):
    page = teacher.homework(title="One")
    short, long = teacher.task(page), teacher.task(page, add="positions", p=[WAITS] * 6)
    cem, _dina = Pupil(teacher, "Cem"), Pupil(teacher, "Dina")
    ana.answer(short, RIGHT)
    ana.answer(short, "no", 2)
    ana.answer(short, "yes", 2)
    ben.answer(short, WRONG)
    for number in (1, 2, 3):  # all missed at first, and all put right
        for pupil in (ben, cem):
            pupil.answer(long, WRONG, number)
            pupil.answer(long, RIGHT, number)
        cem.answer(long, RIGHT, number + 3)
    assert grid_in(teacher.get("results/")) == {
        "Ana": ["2/2 right: 1", "–"],
        "Ben": ["0/2 right: 0 Stuck", "3/6 right: 0 Stuck"],
        "Cem": ["–", "6/6 right: 3"],
        "Dina": ["–", "–"],
    }
    assert "Could use your help: Ben Learner" in text_of(teacher.get("results/"))
    cem.answer(teacher.task(teacher.homework(title="Two")), RIGHT)
    assert grid_in(teacher.get("results/")) == {
        "Ana": ["2/8 right: 1", "–"],
        "Ben": ["3/8 right: 0 Stuck", "–"],
        "Cem": ["6/8 right: 3", "1/2 right: 1"],
        "Dina": ["–", "–"],
    }
    assert grid_in(teacher.get(f"results/?homework={short.homework_id}"))["Ana"] == [
        "2/2 right: 1",
        "–",
    ]


def test_the_questions_most_missed_come_with_the_answers_given(teacher):
    task = teacher.task()
    for number, answer in enumerate((WRONG, WRONG, ALSO_WRONG, RIGHT)):
        pupil = Pupil(teacher, f"P{number}")
        pupil.answer(task, answer)
        pupil.answer(task, "yes" if number else "no", 2)
    _grid, waits, complete = map(
        text_of, teacher.get("results/").text.split('<section class="card missed">')
    )
    assert "Missed by 3 of 4 [1 characters] [4 characters] Wrong 2" in waits
    assert "[2 characters] Wrong 1" in waits
    assert "[1 characters] [4 characters] [7 characters] Correct 1" in waits
    assert "Missed by 1 of 4 Yes Correct 3 No Wrong 1" in complete


def test_the_number_of_queries_does_not_grow_with_the_class(teacher):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert (
                teacher.get("results/").status_code == teacher.get("results.csv").status_code == 200
            )
        return len(made)

    tasks = [teacher.task(), teacher.task()]
    Pupil(teacher, "First").answer(tasks[0], WRONG)
    small = queries()
    tasks += [teacher.task(), teacher.task()]
    for number in range(8):
        Pupil(teacher, f"P{number}").answer(tasks[number % 4], WRONG)
    assert queries() == small


@pytest.mark.parametrize(
    ("code", "separator"), [("en", ","), ("de", ";"), ("es", ";"), ("ar", ";")]
)
def test_the_file_has_its_languages_separator_and_keeps_names_as_text(teacher, code, separator):
    task = teacher.task(teacher.homework(title="=1+1"))
    plain, risky = (
        ["Jürgen", "ليلى", 'O"Neil; a, b'],
        ["=SUM(A1)", "+Ana", "-Bo", "@Cy", "007", "Jan 2", "wahr"],
    )
    for name in plain + risky:
        Pupil(teacher, name).answer(task, RIGHT if name == "Jürgen" else WRONG)
    response = teacher.client.get(f"/{code}{teacher.home[3:]}results.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    heads, *rows = csv.reader(
        io.StringIO(response.content.decode("utf-8-sig")), delimiter=separator
    )
    assert {len(row) for row in rows} == {len(heads)} == {6}
    assert heads[2].startswith("'=1+1")
    by_name = {name: rest for name, *rest in rows}
    assert set(by_name) == {*plain, *(f"'{name}" for name in risky)}
    assert by_name["Jürgen"] == ["", "1", "1", "1", "1"]
    assert by_name["ليلى"][0]
    assert by_name["ليلى"][1:] == ["0"] * 4


def test_the_other_separator_can_be_had(teacher, ana):
    teacher.task()
    assert "separator=semicolon" in teacher.get("results/").text
    assert '"Ana";"";0;0' in teacher.get("results.csv?separator=semicolon").text
