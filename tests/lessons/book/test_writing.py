"""The Markdown format, the inline mark-up and the habits of the prose."""

import re
from collections import Counter

import pytest

from lessons.book import glossary, inline, library
from lessons.book.arguments import Arguments
from lessons.book.inline import marks
from lessons.book.messages import messages
from lessons.book.source import BadSource, parse

from .first_uses import first_uses

OPENING = "# Title\n\nThe answer.\n\n"
PAGES = [name for name in library.names() if name != "glossary"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (OPENING + "::tile 1m", "unknown directive 'tile'"),
        (OPENING + "## No anchor", "has no {#anchor}"),
        (OPENING + "::simulator claims\n\n::simulator claims", "one simulator"),
        (OPENING + "```\ncode\n```", "no use for <code>"),
        ("No title.", "opens with its title"),
    ],
)
def test_a_page_that_breaks_the_format_is_refused(text, complaint):
    with pytest.raises(BadSource, match=re.escape(complaint)):
        parse(text)


def test_a_misspelt_claim_is_refused():
    with pytest.raises(BadSource, match="fann"):
        Arguments(["123m", "fann=4"], "hong-kong")


def test_every_piece_of_prose_is_a_message_in_reading_order():
    page = parse(
        OPENING + "## Part {#part}\n\nTwo\nlines.\n\n- Item\n\n> Note\n\n::tiles 1m\nCaption\n\n"
        "| Head | Other |\n| --- | --- |\n| Row | Cell |"
    )
    assert list(page.texts()) == [
        *("Title", "The answer.", "Part", "Two lines.", "Item", "Note", "Caption"),
        *("Head", "Other", "Row", "Cell"),
    ]


def test_every_file_of_content_is_in_the_book():
    files = {path.relative_to(library.CONTENT).as_posix() for path in library.CONTENT.rglob("*.md")}
    assert {path.removeprefix("lessons/book/content/") for path, _ in messages()} == files


def test_bold_works_next_to_arabic_letters_and_quotation_marks():
    assert inline.html("و**«كان»**و") == "و<b>«كان»</b>و"


def test_a_translation_cannot_bring_in_html():
    assert inline.html("<i> & [<b>](@pung)") == (
        '&lt;i&gt; &amp; <a class="term" href="/en/glossary/#pung">&lt;b&gt;</a>'
    )


def test_a_translation_may_reorder_marks_and_reword_links():
    english = "A **[pung](@pung)** of {777z} costs {stick=1000}."
    assert marks(english) == Counter(["(@pung)", "{777z}", "{stick=1000}"])
    assert marks("{stick=1000} kostet ein {777z}-[Drilling](@pung).") == marks(english)


def test_only_a_figure_of_one_or_two_may_become_a_word():
    assert marks("هان واحد") == marks("{han.riichi=1} han")
    assert marks("eleven han") != marks("{han.sanbaiman=11} han")


@pytest.mark.parametrize(
    "broken", ["[a](@kong) {7z}", "[a] (@pung) {7z}", "[a](@pung) {6z}", "**[a](@pung) {7z}"]
)
def test_damaged_mark_up_changes_the_marks(broken):
    assert marks(broken) != marks("[a](@pung) {7z}")


def test_the_english_has_no_stray_mark_up():
    for path, text in messages():
        strays = {mark for mark in marks(text) if len(mark) == 1}
        assert strays <= ({"|"} if path.endswith("glossary.md") else set()), text
        assert "%" not in text


@pytest.mark.parametrize("name", PAGES)
def test_the_first_use_of_a_term_links_to_the_glossary(name):
    uses = first_uses(name)
    assert uses
    for anchor, (text, _, end) in uses.items():
        assert text[end:].startswith(f"](@{anchor})"), (anchor, text)


def test_hong_kong_pages_use_no_japanese_words():
    japanese = r"\b(riichi|yaku|han|fu|tenpai|noten|ron|tsumo|pon|chii|kan|dora|furiten)\b"
    for path, text in messages():
        assert "/hong-kong/" not in path or not re.search(japanese, text, re.IGNORECASE), text


def test_the_glossary_has_ninety_terms_with_their_original_names():
    terms = glossary.terms()
    assert len({term.word for term in terms}) == len(terms) >= 90
    assert all(term.originals and term.meaning for term in terms)
