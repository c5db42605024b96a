"""Whether search puts a question's answer among its first three results."""

import tomllib

from django.utils import translation

from lessons.book.search.index import find


def questions_in(path):
    """By language: each question, with the places that answer it."""
    return tomllib.loads(path.read_text(encoding="utf-8"))


def finds(code, question, places):
    """A place without an anchor stands for its whole page."""
    with translation.override(code):
        first = [found.entry.address.removeprefix(f"/{code}/") for found in find(question)[:3]]
    return bool(set(places) & {*first, *(address.partition("#")[0] for address in first)})
