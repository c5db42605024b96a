"""Finds where a page first uses each glossary term."""

import re

from lessons.book import glossary, library
from lessons.book.inline import BRACES, LINK


def _spelling(term):
    stem = re.escape(term.word.lower().removesuffix("s")).replace(r"\ ", r"\s")
    return rf"(?<![\w-])(?<!hong ){stem}s?(?![\w-])"


def _linkable(block):
    """A fold's title is a button."""
    return block.texts[1:] if block.kind == "mishap" else block.texts


def first_uses(name):
    """For each term of the page's game: the paragraph, and the place in it, of its first use.

    Headings cannot hold links, and the words of a link to elsewhere are explained there.
    """
    game = library.game_of_page(name)
    terms = [
        term
        for term in sorted(glossary.terms(), key=lambda term: -len(term.word))
        if not term.everyday and (not game or game in [one.game.slug for one in term.originals])
    ]
    pattern = re.compile("|".join(f"({_spelling(term)})" for term in terms), re.IGNORECASE)
    page, found = library.document(name), {}
    for text in [page.lead, *(text for block in page.blocks() for text in _linkable(block))]:
        links = list(LINK.finditer(text))
        masked = BRACES.sub(lambda match: " " * len(match[0]), text)
        for link in links:
            kept = f" {link[1]}" if link[2].startswith("@") else ""
            masked = masked[: link.start()] + kept.ljust(len(link[0])) + masked[link.end() :]
        for use in pattern.finditer(masked):
            found.setdefault(terms[use.lastindex - 1].anchor, (text, *use.span()))
    return found
