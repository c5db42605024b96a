"""What every request passes: limits on the way in, the content policy on the way out."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from lessons.progress.limits import TooMany

from . import errors

BODY_STALLED = "mahjong_site.body_stalled"  # a key of `request.META`
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class Guard:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = _past_a_limit(request) or self.get_response(request)
        # Django's debug pages are made of inline styles.
        if not (settings.DEBUG and response.status_code >= 400):
            response["Content-Security-Policy"] = POLICY
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return errors.too_many(request, error) if isinstance(error, TooMany) else None


def _past_a_limit(request: HttpRequest) -> HttpResponse | None:
    if request.META.get(BODY_STALLED):
        return errors.body_stalled(request)
    query = request.META.get("QUERY_STRING", "")
    too_many = query.count("&") >= settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
    if too_many or len(request.path) + len(query) > settings.MAX_ADDRESS_LENGTH:
        return errors.address_too_long(request)
    length = str(request.META.get("CONTENT_LENGTH") or "")
    if length.isdecimal() and int(length[:18]) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return errors.body_too_large(request)
    return None
