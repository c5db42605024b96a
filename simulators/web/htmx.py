"""One address answers with a whole page or, for htmx, with the part that changes."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def wants_fragment(request: HttpRequest) -> bool:
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def page_or_fragment(
    request: HttpRequest, page: str, fragment: str, context: Mapping[str, object], status: int = 200
) -> HttpResponse:
    partial = wants_fragment(request)
    response = render(request, fragment if partial else page, context, status=status)
    if partial:
        response["X-Fragment"] = "1"  # site.js shows it even if the status is an error
    patch_vary_headers(response, ["HX-Request", "HX-History-Restore-Request"])
    return response
