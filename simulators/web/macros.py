"""Jinja macros, called without a page's context."""

from collections.abc import Hashable

from django.template.loader import get_template
from jinja2.runtime import Macro
from markupsafe import Markup

from simulators.engine.cache import cached

from .language import current_language


def macro(template: str, name: str, *arguments: object) -> Markup:
    module = get_template(template).template.module  # type: ignore[attr-defined]
    return Markup(getattr(module, name)(*arguments))


def cached_macro(draw: Macro, *arguments: Hashable) -> Markup:
    """For a macro that was imported without context: it sees only its arguments, which are the key.

    Any other macro is a new object on each page, and so can never give another page its result.
    """
    return _in_language(current_language(), draw, *arguments)


@cached(1024)
def _in_language(language: str, draw: Macro, *arguments: Hashable) -> Markup:
    return Markup(draw(*arguments))
