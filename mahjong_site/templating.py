"""The Jinja environment and the names that every template may use."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from jinja2 import Environment, StrictUndefined

from simulators import addresses, display, explain, option_rows, outcome_entry, taps, words
from simulators.remembering import remembered

from .languages import in_language
from .static_files import files_of

DISPLAY = (
    display.tile,
    display.tiles,
    display.backs,
    display.die,
    display.meld,
    display.hand,
    display.reading,
    display.number,
    display.signed,
    display.listed,
    display.native,
    display.ltr,
    addresses.url,
    addresses.absolute,
    addresses.scorer_link,
    addresses.analyser_link,
    addresses.diagnosis_link,
    remembered,
)


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is walked at every `import`, a tenth of a simulator's update."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    jinja = FlatEnvironment(extensions=["jinja2.ext.i18n"], **options)
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(
        {function.__name__: function for function in DISPLAY},
        static=static if settings.DEBUG else cache(static),
        files_of=files_of,
        words=words,
        explain=explain,
        taps=taps,
        options=option_rows,
        outcome_entry=outcome_entry,
        language=translation.get_language,
        right_to_left=translation.get_language_bidi,
        languages=settings.LANGUAGES,
        in_language=in_language,
    )
    return jinja
