"""Addresses of our pages, and query strings."""

from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.urls import reverse

Pairs = list[tuple[str, str]]
THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def absolute(request: HttpRequest, path: str) -> str:
    try:
        host = request.get_host()
    except DisallowedHost:  # the error page for a wrong host has addresses too
        return settings.PUBLIC_URL + path
    # A link or QR code that names the teacher's own machine would lead a phone nowhere.
    if settings.CLASSROOM_URL and urlsplit(f"//{host}").hostname in THIS_MACHINE:
        return settings.CLASSROOM_URL + path
    return (settings.PUBLIC_URL or f"{request.scheme}://{host}") + path


def query_string(pairs: Iterable[tuple[str, object]]) -> str:
    return urlencode([(name, value) for name, value in pairs if value != ""], safe="(),:")


def fields_query(fields: Mapping[str, Sequence[str]]) -> str:
    """Unlike `query_string`, it keeps the fields that are empty."""
    return urlencode({name: values or [""] for name, values in fields.items()}, True, "(),:")
