"""Jinja macros, called without a page's context."""

from collections.abc import Hashable

from django.template.loader import get_template
from markupsafe import Markup

from simulators.engine.cache import cached

from .language import current_language


def macro(template: str, name: str, *arguments: object) -> Markup:
    module = get_template(template).template.module  # type: ignore[attr-defined]
    return Markup(getattr(module, name)(*arguments))


def cached_macro(template: str, name: str, *arguments: Hashable) -> Markup:
    """The macro sees nothing of the request but its arguments, so they are the whole key."""
    return _in_language(current_language(), template, name, *arguments)


@cached(1024)
def _in_language(language: str, template: str, name: str, *arguments: Hashable) -> Markup:
    return macro(template, name, *arguments)
