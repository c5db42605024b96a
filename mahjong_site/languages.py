"""The same page in another language."""

from django.conf import settings
from django.utils.encoding import iri_to_uri


def in_language(address: str, code: str) -> str:
    """Anything but one of our own pages leads home, so the switch cannot send readers away."""
    _, language, rest = [*address.split("/", 2), "", ""][:3]
    ours = address.startswith("/") and language in dict(settings.LANGUAGES)
    fits = address.isprintable() and len(address) <= settings.MAX_ADDRESS_LENGTH
    return iri_to_uri(f"/{code}/{rest}") if ours and fits else f"/{code}/"
