"""Cookies that last as long as browsers allow."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

CORNERS_COOKIE = "corners"
KEPT_SECONDS = 400 * 24 * 3600


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    secure = settings.SECURE_COOKIES
    response.set_cookie(name, value, KEPT_SECONDS, secure=secure, httponly=True, samesite="Lax")


def shows_corners(request: HttpRequest) -> bool:
    """Whether tiles have their number or wind in the corner."""
    return request.COOKIES.get(CORNERS_COOKIE) != "off"
