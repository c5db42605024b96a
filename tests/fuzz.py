"""Coverage-guided fuzzing of everything that decodes a link or a cookie; see docs/testing.md."""

import os
import sys
from contextlib import suppress

import atheris
import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
with atheris.instrument_imports(include=["simulators", "lessons", "mahjong_site"]):
    django.setup()
    from django.test import RequestFactory
    from django.utils import translation

    from lessons.progress import learners
    from mahjong_site.languages import in_language
    from simulators.engine.hands import parse_melds
    from simulators.engine.notation import parse, write
    from simulators.engine.refusals import Refusal
    from simulators.engine.typed_hands import read_hand, read_melds
    from simulators.inputs import house_rules
    from simulators.inputs.whole_numbers import whole_number
    from simulators.pages.catalogue import SIMULATORS
    from simulators.pages.embedding import embed


def notation(text):
    whole_number(text)
    with suppress(Refusal):
        assert parse(write(parse(text))) == parse(text)
    for read in (parse_melds, read_melds, read_hand):
        with suppress(Refusal):
            read(text)


def cookies(text):
    rules = house_rules.decode(text)
    assert house_rules.decode(house_rules.encode(rules)) == rules
    header = f"learner={text}".encode().decode("latin-1")  # as WSGI passes bytes on
    assert len(learners.assign_secret(RequestFactory().get("/", HTTP_COOKIE=header))) == 32
    assert in_language(text, "de").startswith("/de/")


def links(text):
    """The first character picks the simulator, the scorekeeper's rows among them."""
    slugs = list(SIMULATORS)
    embed(slugs[ord(text[:1] or "0") % len(slugs)], text[1:])


if __name__ == "__main__":
    target = {"notation": notation, "cookies": cookies, "links": links}[sys.argv.pop(1)]
    translation.activate("en")
    atheris.Setup(sys.argv, lambda data: target(data.decode(errors="replace")))
    atheris.Fuzz()
