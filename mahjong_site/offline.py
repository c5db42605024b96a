"""Installing the site, and reading it without a connection. See docs/offline.md."""

import json
from hashlib import blake2s

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lessons.book.urls import pages_to_read
from simulators.display.games import GAMES
from simulators.engine.cache import cached
from simulators.web.addresses import url
from simulators.web.language import current_language

_PACKAGES = ("mahjong_site", "lessons", "simulators")
ICON_SIZES = (192, 512)


def keepable_pages() -> list[tuple[str, str]]:
    """The address and title of every page that a browser may keep. None is private."""
    own = [(url("about"), _("About this site")), (url("offline"), _("Read without a connection"))]
    return [(url("home"), _("Mahjong School")), *pages_to_read(), *own]


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "site/offline.jinja", {"pages": keepable_pages()})


@require_safe
def unreachable(request: HttpRequest) -> HttpResponse:
    return render(request, "site/unreachable.jinja", {"pages": keepable_pages()})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"site/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    description = {
        "id": "/",
        "name": _("Mahjong School"),
        "description": _("Learn Hong Kong and riichi mahjong"),
        "lang": current_language(),
        "dir": "rtl" if translation.get_language_bidi() else "ltr",
        "start_url": url("home"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#faf7f0",
        "theme_color": "#14594a",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


def release() -> str:
    """Changes whenever any file of the site does, and is the same on every worker."""
    digest = blake2s(digest_size=8)
    for package in _PACKAGES:
        for path in sorted((settings.PACKAGES / package).rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(path.read_bytes())
    return digest.hexdigest()


@cached(1)
def _worker_script() -> str:
    prefix = len(url("home"))
    facts = {
        "release": release(),
        "languages": [code for code, _name in settings.LANGUAGES],
        "pages": [address[prefix:] for address, _title in keepable_pages()],
        "sheets": [url("book:sheet", game)[prefix:] for game in GAMES],
        "unreachable": url("unreachable")[prefix:],
    }
    script = settings.PACKAGES / "mahjong_site/service-worker.js"
    return f"const SITE = {json.dumps(facts)};\n{script.read_text('utf-8')}"


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker rules only the addresses below its own."""
    return HttpResponse(_worker_script(), content_type="text/javascript")
