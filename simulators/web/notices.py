"""News of what a form has just done. It is told once: an address would tell it again with Back."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

COOKIE = "notice"
KEPT_SECONDS = 60


def leave(redirect: HttpResponse, notice: str) -> HttpResponse:
    """For the page that `redirect` leads to."""
    secure = settings.SECURE_COOKIES
    redirect.set_cookie(COOKIE, notice, KEPT_SECONDS, secure=secure, httponly=True, samesite="Lax")
    return redirect


def pending(request: HttpRequest) -> str:
    return request.COOKIES.get(COOKIE, "")


def shown(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if pending(request):
        response.delete_cookie(COOKIE, samesite="Lax")
        add_never_cache_headers(response)
    return response
