"""The language of the request that is being answered."""

from babel import Locale
from django.conf import settings
from django.utils.translation import get_language, to_locale


def current_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def babel_locale(language: str) -> Locale:
    """Django writes `pt-br` where Babel wants `pt_BR`."""
    return Locale.parse(to_locale(language))
