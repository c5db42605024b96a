"""The Jinja environment and the names that every template may use."""

from collections.abc import MutableMapping
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from jinja2 import Environment, StrictUndefined

from simulators.display import explain, pictures, words
from simulators.display.numbers import number, signed
from simulators.display.sentences import listed, ltr, native
from simulators.inputs import editor_labels as taps
from simulators.inputs import links, option_rows, outcome_entry
from simulators.web import addresses
from simulators.web.remembering import remembered

from .languages import in_language
from .static_files import files_of

DISPLAY = (
    pictures.tile,
    pictures.tiles,
    pictures.backs,
    pictures.die,
    pictures.meld,
    pictures.hand,
    pictures.reading,
    number,
    signed,
    listed,
    native,
    ltr,
    addresses.url,
    addresses.absolute,
    links.scorer_link,
    links.analyser_link,
    links.diagnosis_link,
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
        static=static,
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
