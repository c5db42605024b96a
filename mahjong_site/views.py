"""The pages that belong to no one part of the site."""

from django.conf import settings
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.book import urls as book
from lessons.classes import urls as classes
from lessons.learn import urls as learn
from lessons.play import urls as play
from lessons.positions import urls as positions
from lessons.puzzles import urls as puzzles
from lessons.worksheets import urls as worksheets
from simulators.pages import urls as simulators
from simulators.web.addresses import absolute, url

from . import database
from .languages import in_language
from .own_start import own_start

KEPT_COPY = "X-Kept-Copy"  # sent by service-worker.js


def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


@never_cache
def readiness(request: HttpRequest) -> HttpResponse:
    try:
        database.try_out()
    except Error:
        return HttpResponse("the database is not ready", content_type="text/plain", status=503)
    return HttpResponse("ok", content_type="text/plain")


@require_safe
def front_door(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    patch_vary_headers(response, ["Cookie"])
    return response


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """The copy that a browser keeps for reading offline is a stranger's."""
    own = None if KEPT_COPY in request.headers else own_start(request)
    response = render(request, "site/home.jinja", {"own": own})
    patch_vary_headers(response, ["Cookie", KEPT_COPY])
    if own:
        add_never_cache_headers(response)
    return response


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "site/about.jinja")


@require_safe
def switch_language(request: HttpRequest, code: str) -> HttpResponse:
    if code not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponseRedirect(in_language(request.GET.get("next", ""), code))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def public_paths() -> list[str]:
    """Every public page, in the active language."""
    parts = (simulators, book, learn, puzzles, play, positions, worksheets, classes)
    own = map(url, ("home", "about", "offline"))
    return [*own, *(path for part in parts for path in part.public_paths())]


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    pages = [in_language(path, code) for path in public_paths() for code, _ in settings.LANGUAGES]
    context = {"pages": [absolute(request, page) for page in pages]}
    return render(request, "site/sitemap.jinja", context, content_type="application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", "Disallow: /language/", "Disallow: /api/"]
    lines.append(f"Sitemap: {absolute(request, '/sitemap.xml')}\n")
    return HttpResponse("\n".join(lines), content_type="text/plain")


@require_safe
def icon(request: HttpRequest) -> HttpResponse:
    return HttpResponseRedirect(static("site/icon-180.png"))
