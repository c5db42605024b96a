from itertools import chain
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import given, strategies

from lessons.book.search.entries import Entry, book_entries
from lessons.book.search.index import LONGEST_QUERY, Index, find
from lessons.book.search.phrases import phrases_by_address
from lessons.book.search.site_entries import site_entries
from lessons.book.word_forms import words_of
from simulators.pages.catalogue import SIMULATORS
from tests.support.pages import LANGUAGES, text_of
from tests.support.search import finds, questions_in

QUESTIONS = questions_in(Path(__file__).with_name("questions.toml"))


def addresses(query):
    return [found.entry.address for found in find(query)]


@pytest.mark.parametrize(
    ("code", "question"), [(code, one) for code, asked in QUESTIONS.items() for one in asked]
)
def test_a_beginners_question_finds_its_page_among_the_first_three(code, question):
    assert finds(code, question, QUESTIONS[code][question])


@pytest.mark.parametrize(
    ("code", "typed", "written"),
    [
        ("de", "GROSSE", "große"),
        ("de", "wuerfel", "Würfel"),
        ("de", "wurfel", "Würfel"),
        ("de", "3900", "3.900"),
        ("es", "dragon", "dragón"),
        ("ar", "احجار", "الأَحْجَار"),
        ("ar", "حائط", "بالحائط"),
        ("ar", "مباراه", "والمبـاراة"),
        ("ar", "موشر", "مؤشر"),
        ("ar", "ماجونج", "ماجونغ"),
        ("ar", "٥", "5"),
    ],
)
def test_spelling_does_not_matter(code, typed, written):
    with translation.override(code):
        assert words_of(typed) == words_of(written)


def test_one_languages_folding_leaves_the_others_alone():
    with translation.override("es"):
        assert words_of("puesto dueño") == ["puesto", "dueno"]
    with translation.override("de"):
        assert words_of("Mauer neue") == ["mauer", "neue"]


@pytest.mark.parametrize(
    ("code", "query", "place", "answer"),
    [
        ("en", "haneman", "rules/riichi/scoring/#limits", "12,000"),
        ("en", "can i kan after riichi", "rules/riichi/riichi/#kan", "you may still declare"),
        ("en", "double ron", "rules/riichi/winning/#double-ron", "two players call ron"),
        ("en", "honitsu", "rules/riichi/more-yaku/#honitsu", "Open: 2 han"),
        ("de", "Was zahlt man bei 5 Fan?", "rules/hong-kong/payment/#points", "24"),
    ],
)
def test_the_first_result_quotes_the_answer(code, query, place, answer):
    with translation.override(code):
        first = find(query)[0]
    assert first.entry.address == f"/{code}/{place}"
    assert answer in first.excerpt


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_phrase_belongs_to_an_entry(code):
    with translation.override(code):
        entries = {entry.address for entry in chain(book_entries(), site_entries())}
        assert phrases_by_address().keys() - entries == set()


def test_lessons_and_drills_are_found():
    assert "/en/learn/hong-kong/two-minutes/" in addresses("mahjong in two minutes")[:3]
    assert "/en/drills/find-the-waits/" in addresses("drill find the waits")[:3]


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("faan", "glossary/#fan"),
        ("pong", "glossary/#pung"),
        ("pon", "glossary/#pon"),
        ("all pons", "rules/hong-kong/fan/#all-pungs"),
        ("chi", "glossary/#chii"),
        ("立直", "rules/riichi/yaku/#riichi"),
        ("混一色", "rules/hong-kong/fan/#mixed-one-suit"),
        ("tanyao", "rules/riichi/yaku/#tanyao"),
        ("damaten", "glossary/#damaten"),
        ("genbutsu", "glossary/#genbutsu"),
        ("Mah-Jongg", "glossary/#mahjong"),
        ("house rules", "house-rules/"),
        ("kazoe", "rules/riichi/rule-sets/#value"),
        ("kuitan", "rules/riichi/yaku/#tanyao"),
        ("EMA", "rules/riichi/rule-sets/"),
        ("wrc", "rules/riichi/rule-sets/"),
        ("furit", "glossary/#furiten"),
    ],
)
def test_other_names_and_half_typed_words_are_understood(query, page):
    assert f"/en/{page}" in addresses(query)[:5]


@pytest.mark.parametrize("slug", SIMULATORS)
def test_a_simulator_is_found_by_its_title(slug):
    assert f"/en/simulators/{slug}/" in addresses(str(SIMULATORS[slug].title))[:3]


def test_a_whole_phrase_comes_before_its_scattered_words():
    scattered = Entry("/a/", "Wall and back", "", ("Back, back, back. Wall, wall, wall.",))
    whole = Entry("/b/", "Kongs", "", ("Declare it.", "Draw from the back of the wall, and go on."))
    first = Index([scattered, whole], {}).find("back of the wall")[0]
    assert first == (whole, whole.texts[1])


@given(strategies.text(max_size=40))
def test_any_text_can_be_searched_for(query):
    assert len(set(addresses(query))) == len(addresses(query)) <= 12


@pytest.mark.parametrize("code", LANGUAGES)
def test_search_answers_with_a_page_or_with_only_the_results(client, code):
    page = client.get(f"/{code}/search/", {"q": "立直"}).content.decode()
    part = client.get(f"/{code}/search/", {"q": "立直"}, headers={"HX-Request": "true"})
    assert f"/{code}/rules/riichi/yaku/#riichi" in part.content.decode()
    assert part.content.decode().strip() in page
    assert b"<html" not in part.content


def test_a_query_stays_text_and_stays_in_its_field(client):
    response = client.get("/en/search/", {"q": '"><qqq>'})
    assert b'value="&#34;&gt;&lt;qqq&gt;"' in response.content
    assert "Nothing found" in text_of(response)


def test_an_overlong_query_is_explained_and_kept(client):
    query = "pung " * LONGEST_QUERY
    response = client.get("/en/search/", {"q": query})
    assert "too long" in text_of(response)
    assert query.encode() in response.content


def test_an_option_is_quoted_with_its_value():
    quoted = [one.excerpt for one in find("kuikae") if "is allowed" in one.excerpt]
    assert quoted
    assert all(excerpt.endswith("is allowed: No") for excerpt in quoted)
