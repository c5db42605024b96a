"""Error pages, in the reader's language; the API gets the same words as JSON."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.html import escape
from django.utils.translation import gettext as _
from django_htmx.http import retarget

from lessons.progress.limits import TooMany
from simulators.api.endpoint import refused
from simulators.display.numbers import number
from simulators.display.sentences import problem
from simulators.web.htmx import wants_fragment


def _page(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        found = problem(f"http_{status}", "%(title)s. %(advice)s", title=title, advice=advice)
        return refused([("request", found)], status)
    context = {"heading": title, "advice": advice}
    return HttpResponse(render_to_string("site/error.jinja", context, request), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Check the address, or go back and try again.")
    return _page(request, 400, _("This request could not be read"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("This page belongs to another player or another browser.")
    return _page(request, 403, _("You cannot open this page"), advice)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if wants_fragment(request):
        text = _(
            "Nothing was changed, because your browser did not send this site’s cookie. "
            "Allow cookies, reload the page and try again."
        )
        notice = HttpResponse(escape(text), status=403, headers={"X-Fragment": "1"})
        return retarget(notice, "#trouble")
    advice = _("This step needs cookies. Allow them for this site, go back, reload and try again.")
    return _page(request, 403, _("Nothing was changed"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The address may be mistyped, or the link may have expired.")
    return _page(request, 404, _("There is no page here"), advice)


def address_too_long(request: HttpRequest) -> HttpResponse:
    advice = _("The most that the site reads is %(length)s characters in %(fields)s fields.") % {
        "length": number(settings.MAX_ADDRESS_LENGTH),
        "fields": number(settings.DATA_UPLOAD_MAX_NUMBER_FIELDS),
    }
    request.META["QUERY_STRING"] = ""
    return _page(request, 414, _("This address is too long"), advice)


def body_too_large(request: HttpRequest) -> HttpResponse:
    advice = _("The most that the site accepts is %(size)s KB.") % {
        "size": number(settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024)
    }
    return _page(request, 413, _("Too much was sent"), advice)


def body_stalled(request: HttpRequest) -> HttpResponse:
    advice = _("Only a part of it arrived. Check your connection, go back and try again.")
    response = _page(request, 408, _("This request could not be read"), advice)
    response["Connection"] = "close"
    return response


def too_many(request: HttpRequest, excess: TooMany) -> HttpResponse:
    response = _page(request, 429, _("Please wait a little"), excess.advice)
    response["Retry-After"] = excess.seconds_left
    add_never_cache_headers(response)
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours, not yours. Please try again in a moment.")
    return _page(request, 500, _("Something went wrong"), advice)
