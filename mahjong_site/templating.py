"""The Jinja environment and the names that every template may use."""

from collections.abc import MutableMapping
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from jinja2 import Environment, StrictUndefined

from lessons.learn import answers
from lessons.progress.review_queue import MOST_COUNTED
from simulators.display import (
    coaching,
    explain,
    grading,
    hand_result,
    narration,
    pictures,
    strategy,
    words,
)
from simulators.display.board import Board
from simulators.display.games import GAMES, game_for
from simulators.display.numbers import ago, day, number, percent, signed
from simulators.display.sentences import isolated, listed, ltr, native
from simulators.engine.tiles import SEATS
from simulators.inputs import editor_labels, links
from simulators.inputs.option_rows import option_rows
from simulators.web.addresses import absolute, url
from simulators.web.cookies import shows_corners
from simulators.web.macros import cached_macro

from .languages import in_language
from .static_files import files_of

FUNCTIONS = (
    *(pictures.tile, pictures.tiles, pictures.backs, pictures.die),
    *(pictures.meld, pictures.hand, pictures.reading),
    *(number, percent, signed, day, ago, listed, native, isolated, ltr),
    *(url, absolute, links.scorer_link, links.analyser_link, links.diagnosis_link),
    links.rule_pairs,
    *(option_rows, cached_macro, shows_corners, enumerate, zip, files_of, in_language),
)


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: Jinja would walk its own ChainMap at every `import`."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    jinja = FlatEnvironment(extensions=["jinja2.ext.i18n"], **options)
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(
        {function.__name__: function for function in FUNCTIONS},
        static=static,
        games=GAMES,
        seats=SEATS,
        words=words,
        answers=answers,
        explain=explain,
        narration=narration,
        coaching=coaching,
        grading=grading,
        strategy=strategy,
        hand_result=hand_result,
        Board=Board,
        game_for=game_for,
        most_counted=MOST_COUNTED,
        editor_labels=editor_labels,
        language=translation.get_language,
        right_to_left=translation.get_language_bidi,
        languages=settings.LANGUAGES,
        keeps_pages=not settings.DEBUG,  # a kept file would hide an edit
    )
    return jinja
