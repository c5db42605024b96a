"""Addresses of our pages, and query strings."""

from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import urlencode

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.urls import reverse

Pairs = list[tuple[str, str]]


def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def absolute(request: HttpRequest, path: str) -> str:
    try:
        return (settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}") + path
    except DisallowedHost:  # the error page for a wrong host has addresses too
        return path


def query_string(pairs: Iterable[tuple[str, object]]) -> str:
    return urlencode([(name, value) for name, value in pairs if value != ""], safe="(),:")


def fields_query(fields: Mapping[str, Sequence[str]]) -> str:
    """Unlike `query_string`, it keeps the fields that are empty."""
    return urlencode({name: values or [""] for name, values in fields.items()}, True, "(),:")
